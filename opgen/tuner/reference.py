"""The interpreter's answer at a sample of a task's outputs, edges included, for a cost that does not grow with it."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen.compiler.ir import interpreter, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index, Load, Number, Reduce
from opgen.compiler.ir.statements import Assign, Check, Statement, Write, expressions
from opgen.compiler.passes.indexing import inverse, points
from opgen.compiler.passes.structure import contraction
from opgen.compiler.target import Precision
from opgen.compiler.task import Task
from opgen.tuner import inputs

Values = NDArray[Any]
_FEWEST, _MOST = 8, 384
# Work is counted in elements that the interpreter loads. Four that it computes count as one.
_USUAL_WORK, _MOST_WORK = 3_000_000, 80_000_000
# The most that rounding moves a sum, as a share of its own size and its terms' norm.
_ROUNDING = {"fp32": 2**-21, "tf32": 2**-9, "bf16": 2**-7}


@dataclass(frozen=True)
class Expected:
    """Flat positions in each written array, and the values there. Without `values`, the portable kernel decides."""

    positive: bool
    positions: Mapping[str, Values]
    values: Mapping[str, Values] | None


class _TooCostly(Exception):
    pass


class _Evaluator:
    def __init__(self, scalars: Mapping[str, Number]) -> None:
        self.scalars, self.work = scalars, 0

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > _MOST_WORK:
            raise _TooCostly

    def observe(self, expr: Expr, scope: interpreter.Scope) -> None:
        self.spend(scope.known[expr].size // (1 if isinstance(expr, Load) else 4))

    def at(self, memory: Mapping[str, Any], indices: Mapping[Index, Values], count: int) -> interpreter.Scope:
        return interpreter.Scope(memory, self.scalars, self.observe).bind(indices, (count,))


class _Written:
    """An array after one statement. Elements are computed when they are first read."""

    def __init__(self, statement: Write, memory: Mapping[str, Any], evaluator: _Evaluator) -> None:
        self.statement, self.memory, self.evaluator = statement, dict(memory), evaluator
        target = self.target = statement.target
        self.axes = [Index(f"axis {number}", size) for number, size in enumerate(target.shape)]
        self.solved = inverse(statement.at, self.axes) if isinstance(statement, Assign) else None
        # The elements that are known, by rising position. The host may have no room for all of them.
        self.known = np.zeros(0, np.int64)
        self.values = np.zeros(0, interpreter.widen(0, target.dtype).dtype)

    def __getitem__(self, at: tuple[Values, ...]) -> Values:
        return self.take(np.asarray(np.ravel_multi_index(at, self.target.shape) if at else 0))

    def take(self, positions: Values) -> Values:
        if self.solved is None and not self.known.size:
            self._compute_all()
        if self.known.size == self.target.size:
            return np.asarray(self.values[positions])
        missing = np.setdiff1d(positions, self.known)
        if missing.size:
            parts = (missing[at : at + interpreter.BLOCK] for at in range(0, missing.size, interpreter.BLOCK))
            found, places = np.concatenate(list(map(self._compute, parts))), np.searchsorted(self.known, missing)
            self.known, self.values = np.insert(self.known, places, missing), np.insert(self.values, places, found)
        return np.asarray(self.values[np.searchsorted(self.known, positions)])

    def whole(self) -> Values:
        self.evaluator.spend(self.target.size)
        return self.take(np.arange(self.target.size)).reshape(self.target.shape)

    def _compute(self, positions: Values) -> Values:
        statement, count = self.statement, positions.size
        values = np.zeros(count, self.values.dtype)
        assert isinstance(statement, Assign) and self.solved is not None
        coordinates = np.unravel_index(positions, self.target.shape) if self.axes else ()
        place = self.evaluator.at({}, dict(zip(self.axes, coordinates, strict=True)), count)
        indices = {index: np.zeros(count, np.int64) for index in statement.indices}
        indices |= {index: place.everywhere(expr) % index.extent for index, expr in self.solved.items()}
        scope = self.evaluator.at(self.memory, indices, count)
        hit = scope.everywhere(statement.where)
        for expr, coordinate in zip(statement.at, coordinates, strict=True):
            hit = hit & (scope.everywhere(expr) == coordinate)
        if hit.any():
            scope = self.evaluator.at(self.memory, {index: v[hit] for index, v in indices.items()}, int(hit.sum()))
            values[hit] = interpreter.stored(scope.everywhere(statement.value), self.target.dtype)
        if not hit.all() and self.target.name in self.memory:
            values[~hit] = self.memory[self.target.name][tuple(axis[~hit] for axis in coordinates)]
        return values

    def _compute_all(self) -> None:
        statement, name = self.statement, self.target.name
        self.evaluator.spend(
            points(statement.indices) * (1 + len(walk.loads(*expressions(statement)))) + self.target.size
        )
        memory = self.memory | ({name: self.memory[name].whole()} if name in self.memory else {})
        result = interpreter.run((statement,), memory, self.evaluator.scalars, self.evaluator.observe)
        self.values, self.known = result[name].reshape(-1), np.arange(self.target.size)


def expect(task: Task) -> Expected:
    """Signed inputs show a lost term best. Where they give NaN, as under a root or a logarithm, positive ones serve."""
    with np.errstate(all="ignore"):
        expected = _expect(task, positive=False)
        values = (expected.values or {}).values()
        return _expect(task, positive=True) if any(np.isnan(part).any() for part in values) else expected


def _written(task: Task, statements: Iterable[Statement], positive: bool, evaluator: _Evaluator) -> list[_Written]:
    """The writes to the task's results, in order."""
    memory: dict[str, Any] = dict(inputs.patterns(task, positive))
    writes = []
    for statement in statements:
        if not isinstance(statement, Check) and statement.target.size and points(statement.indices):
            memory[statement.target.name] = written = _Written(statement, memory, evaluator)
            if statement.target in task.written:
                writes.append(written)
    return writes


def _expect(task: Task, positive: bool) -> Expected:
    evaluator = _Evaluator(inputs.scalars(task))
    writes = _written(task, task.statements, positive, evaluator)
    memory = {written.target.name: written for written in writes}
    count, found = _FEWEST, None
    try:
        for _ in range(2):
            positions = _sample(writes, count)
            found = Expected(positive, positions, {name: memory[name].take(at) for name, at in positions.items()})
            whole = all(written.solved is None for written in writes)
            count = _MOST if whole else min(_MOST, _FEWEST * _USUAL_WORK // max(evaluator.work, 1))
            if count <= _FEWEST:
                break
    except _TooCostly:
        pass
    return found or Expected(positive, _sample(writes, _MOST), None)


def sensitivity(task: Task, expected: Expected) -> Mapping[str, Values]:
    """How far each expected value moves if the sums round up or down. It is far where terms cancel, and at a jump."""
    assert expected.values is not None
    moves = {name: np.zeros(values.shape) for name, values in expected.values.items()}
    # Sums round apart, and errors that all go one way can make up for each other.
    for signs in ((1,), (-1,), (1, -1), (1, 1, -1, -1)):
        nudge = walk.rewriter(partial(_rounded, signs=itertools.cycle(signs), precision=task.precision))
        statements = [walk.map_expressions(statement, nudge) for statement in task.statements]
        writes = _written(task, statements, expected.positive, _Evaluator(inputs.scalars(task)))
        with np.errstate(all="ignore"), contextlib.suppress(_TooCostly):
            for name, written in {written.target.name: written for written in writes}.items():
                moved = written.take(expected.positions[name]).astype(float) - expected.values[name]
                moves[name] = np.maximum(moves[name], np.where(np.isfinite(moved), np.abs(moved), 0))
    return moves


def _rounded(node: Expr, signs: Iterator[int], precision: Precision) -> Expr:
    if not (isinstance(node, Reduce) and node.reducer == "sum" and node.dtype is DType.float32):
        return node
    size = make.call("abs", node) + make.call("sqrt", Reduce("sum", node.indices, node.body * node.body))
    return node + size * (next(signs) * _ROUNDING[precision if contraction(node) else "fp32"])


def with_tallies_of(task: Task, expected: Expected, results: Mapping[str, Any]) -> Mapping[str, Values]:
    """The expected values, but with tallies that sum a kernel's own `results`, where one rounding counts many times."""
    assert task.tallies is not None and expected.values is not None
    memory, evaluator = inputs.patterns(task, expected.positive) | dict(results), _Evaluator({})
    sums = (_Written(each, memory, evaluator) for each in task.tallies.statements if isinstance(each, Assign))
    return {**expected.values, **{each.target.name: each.take(expected.positions[each.target.name]) for each in sums}}


def _sample(writes: list[_Written], count: int) -> dict[str, Values]:
    """Positions that are written: the first and last points, points on edges, and points anywhere."""
    generator = np.random.default_rng(0)
    found: dict[str, list[Values]] = {}
    for written in writes:
        statement, target = written.statement, written.target
        indices: dict[Index, Values]
        if written.solved is None:
            indices = {Index("position", target.size): np.zeros(0)}
        else:
            indices = dict.fromkeys(statement.indices, np.zeros(0))
        for index in indices:
            edges = generator.choice([0, index.extent - 1, max(index.extent - 2, 0)], count)
            on_edge = (generator.random(count) < 0.5) & (np.arange(count) % 2 == 0)
            indices[index] = np.where(on_edge, edges, generator.integers(0, index.extent, count))
            indices[index][:2] = 0, index.extent - 1
        if written.solved is None:
            (positions,) = indices.values()
        else:
            at = [np.broadcast_to(interpreter.evaluate(expr, indices, {}, {}), count) for expr in statement.at]
            positions = np.ravel_multi_index(at, target.shape, mode="clip") if at else np.zeros(1, np.int64)
        found.setdefault(target.name, []).append(positions)
    return {name: np.unique(np.concatenate(parts)) for name, parts in found.items()}
