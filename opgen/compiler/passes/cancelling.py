"""Finds the maxima that no result depends on, such as the one that keeps a softmax from overflowing.

Suppose that a row's maximum came out larger by t. Each later value of the row then moves by a multiple of t, or grows
by a power of exp(t), or changes in some other way. If the first two kinds cancel before they reach a result, and the
third never occurs, the maximum's gradient is zero.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from opgen.compiler.ir import walk
from opgen.compiler.ir.nodes import TRUE, Array, Call, Cast, Const, Expr, Load, Reduce, Select
from opgen.compiler.ir.statements import Assign, Program, Statement, expressions
from opgen.compiler.passes.indexing import by_name, covers, inverse, readers_and_writers, reductions


class _Effect(NamedTuple):
    """A value gains `rate * t`, or a factor of `exp(rate * t)`. `row` says which element of the maximum t is for."""

    kind: Literal["shift", "scale"]
    rate: float
    row: tuple[Expr, ...]


class _Matters(Exception):
    """The maximum may reach a result."""


def cancelled_maxima(program: Program, results: Collection[Array]) -> frozenset[Reduce]:
    """The `max` and `min` reductions of floats that change none of the `results`."""
    places: dict[Reduce, list[int]] = {}
    for position, statement in enumerate(program):
        for node in reductions([statement]):
            if node.reducer in ("max", "min") and node.dtype.kind == "float":
                places.setdefault(node, []).append(position)
    readers, writers = readers_and_writers(program if places else ())

    def cancels(maximum: Reduce) -> bool:
        trace, pending, seen = _Trace(maximum), list(places[maximum]), set(places[maximum])
        while pending:
            try:
                target = trace.follow(program[heapq.heappop(pending)])
            except _Matters:
                return False
            if target is None:
                continue
            if target in results or len(writers[target]) > 1:
                return False
            for position in set(readers[target]) - seen:
                seen.add(position)
                heapq.heappush(pending, position)
        return True

    return frozenset(filter(cancels, places))


class _Trace:
    """The effects of one maximum. A value that it leaves as it is has none."""

    def __init__(self, maximum: Reduce) -> None:
        self._stored: dict[Array, tuple[Assign, _Effect]] = {}
        self._known: dict[Expr, _Effect | None] = {maximum: _Effect("shift", 1, by_name(maximum.free))}

    def follow(self, statement: Statement) -> Array | None:
        """The array that the statement writes, if that changes."""
        effects = {expr: effect for expr in expressions(statement) if (effect := self._effect(expr))}
        if not effects:
            return None
        if not isinstance(statement, Assign) or list(effects) != [statement.value] or not covers(statement):
            raise _Matters
        self._stored[statement.target] = statement, effects[statement.value]
        return statement.target

    def _effect(self, root: Expr) -> _Effect | None:
        for node in walk.nodes(root):
            if node not in self._known:
                parts = [self._known[child] for child in node.children]
                if any(parts):
                    self._known[node] = effect if (effect := _joined(node, parts)).rate else None
                else:
                    self._known[node] = self._read(node) if isinstance(node, Load) else None
        return self._known[root]

    def _read(self, load: Load) -> _Effect | None:
        if load.array not in self._stored:
            return None
        writer, effect = self._stored[load.array]
        solved = inverse(writer.at, load.at)
        if solved is None or effect.kind == "shift" and load.guard is not TRUE:
            raise _Matters
        return effect._replace(row=tuple(walk.substitute(each, solved) for each in effect.row))


def _joined(node: Expr, parts: Sequence[_Effect | None]) -> _Effect:
    """The effect on a node, given those on its children, of which there is at least one."""
    effect = next(filter(None, parts))
    if any(part and (part.kind, part.row) != (effect.kind, effect.row) for part in parts):
        raise _Matters
    rates = [part.rate if part else 0 for part in parts]
    match node, effect.kind:
        case Cast(_, to), _ if to.kind == "float":
            return effect
        case Call("add" | "sub" | "neg" as name), "shift":
            return effect._replace(rate=sum(rates[:-1]) + (rates[-1] if name == "add" else -rates[-1]))
        case Call("mul", (_, Const(number)) | (Const(number), _)), "shift":
            return effect._replace(rate=effect.rate * number)
        case Call("div", (_, Const(number))), "shift" if number:
            return effect._replace(rate=effect.rate / number)
        case Call("mul" | "div" as name), "scale":
            return effect._replace(rate=rates[0] + (rates[1] if name == "mul" else -rates[1]))
        case Call("add" | "sub" | "neg"), "scale" if len(set(rates)) == 1:
            return effect
        case Call("exp"), "shift":
            return effect._replace(kind="scale")
        case Call("log"), "scale":
            return effect._replace(kind="shift")
        case Reduce("sum", indices), "scale" if all(each.free.isdisjoint(indices) for each in effect.row):
            return effect
        case Reduce("max" | "min", indices), _ if all(each.free.isdisjoint(indices) for each in effect.row):
            return effect
        case Select(_, then, otherwise), kind if not parts[0]:
            unmoved = (0,) if kind == "scale" else (math.inf, -math.inf)
            sides = zip((then, otherwise), rates[1:], strict=True)
            if all(rate == effect.rate or isinstance(side, Const) and side.value in unmoved for side, rate in sides):
                return effect
    raise _Matters
