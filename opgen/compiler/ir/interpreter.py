"""The oracle: statements run by NumPy, in blocks of bounded size.

Every float computes in float64 and every integer in int64. A store or a cast to a narrower type rounds or wraps,
except to float32, which stands for the exact value that kernels are held to.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.make import identity
from opgen.compiler.ir.nodes import TRUE, Affine, Call, Cast, Const, Expr, Index, Load, Number, Reduce, Scalar, Select
from opgen.compiler.ir.statements import Assign, Check, Program, Recurrence, Scan, Scatter, Statement
from opgen.errors import InternalError, OutOfRangeError

Values = NDArray[Any]
Observer = Callable[[Expr, "Scope"], None]

BLOCK = 2**17
_WIDE: dict[str, Any] = {"bool": np.bool_, "int": np.int64, "float": np.float64}
_FOLDS: dict[str, np.ufunc] = {"sum": np.add, "prod": np.multiply, "max": np.maximum, "min": np.minimum}


def widen(values: ArrayLike, dtype: DType) -> Values:
    """The values in the type that the interpreter computes `dtype` in."""
    return np.asarray(values).astype(_WIDE[dtype.kind], copy=False)


def stored(values: ArrayLike, dtype: DType) -> Values:
    """The values after a store as `dtype` and a load."""
    values = np.asarray(values)
    wide = _saturated(values) if dtype.kind == "int" and values.dtype.kind == "f" else widen(values, dtype)
    return wide if dtype.compute is dtype else widen(wide.astype(dtype.numpy), dtype)


def _saturated(floats: Values) -> Values:
    """As kernels convert. What NumPy makes of NaN and of values beyond int64 depends on the host."""
    floats, limits = floats.astype(np.float64), np.iinfo(np.int64)
    whole = np.where(np.abs(floats) < 2.0**63, floats, 0).astype(np.int64)
    return np.where(floats >= 2.0**63, limits.max, np.where(floats <= -(2.0**63), limits.min, whole))


class Scope:
    """Values for some indices, on `rank` axes. An inner scope puts its axes first, so outer values broadcast as is."""

    def __init__(
        self, arrays: Mapping[str, Values], scalars: Mapping[str, Number], observer: Observer | None = None
    ) -> None:
        self.arrays, self.scalars, self.observer = arrays, scalars, observer
        self.parent: Scope | None = None
        self.rank = 0
        self.shape: tuple[int, ...] = ()
        self.bound: frozenset[Index] = frozenset()
        self.known: dict[Expr, Values] = {}

    def bind(self, values: Mapping[Index, Values], shape: tuple[int, ...]) -> Scope:
        """A scope inside this one, whose indices take `values` on new axes of `shape`."""
        inner = Scope(self.arrays, self.scalars, self.observer)
        inner.parent, inner.rank, inner.shape, inner.bound = self, self.rank + len(shape), shape, frozenset(values)
        inner.known = {index: value.reshape(value.shape + (1,) * self.rank) for index, value in values.items()}
        return inner

    def blocks(self, indices: Sequence[Index], limit: int = BLOCK) -> Iterator[Scope]:
        """Scopes of at most `limit` points that cover the indices in row-major order."""
        if any(index.extent == 0 for index in indices):
            return
        pieces: list[list[range]] = []
        for index in reversed(indices):
            step = max(min(limit, index.extent), 1)
            limit //= index.extent
            pieces.insert(0, [range(at, min(at + step, index.extent)) for at in range(0, index.extent, step)])
        for ranges in itertools.product(*pieces):
            yield self.bind(
                dict(zip(indices, np.ix_(*(np.arange(r.start, r.stop) for r in ranges)), strict=True)),
                tuple(map(len, ranges)),
            )

    def __call__(self, expr: Expr) -> Values:
        value = self.known.get(expr)
        if value is None:
            if self.parent is not None and self.bound.isdisjoint(expr.free):
                return self.parent(expr)
            value = self.known[expr] = np.asarray(self._compute(expr))
            if self.observer is not None:
                self.observer(expr, self)
        return value

    def everywhere(self, expr: Expr) -> Values:
        """The value at every point of an outermost block."""
        return np.broadcast_to(self(expr), self.shape)

    def _compute(self, expr: Expr) -> Any:
        match expr:
            case Call(name, args):
                return widen(BUILTINS[name].numpy(*map(self, args)), expr.dtype)
            case Load():
                return self._load(expr)
            case Affine(terms, constant):
                return sum((self(term) * np.int64(factor) for term, factor in terms), np.int64(constant))
            case Const(value):
                return widen(value, expr.dtype)
            case Scalar(name):
                return widen(self.scalars[name], expr.dtype)
            case Select(condition, then, otherwise):
                return np.where(self(condition), self(then), self(otherwise))
            case Cast(value, to):
                return stored(self(value), to)
            case Reduce():
                return self._reduce(expr)
        raise InternalError(f"{expr} has no value here.")

    def _load(self, load: Load) -> Values:
        if load.array.size == 0:
            return widen(0, load.dtype)
        at, inside = [], None if load.guard is TRUE else self(load.guard)
        for expr, size in zip(load.at, load.array.shape, strict=True):
            index = self(expr)
            if not (isinstance(expr, Index) and expr.extent <= size):
                fits = (index >= 0) & (index < size)
                index, inside = index * fits, fits if inside is None else inside & fits
            at.append(index)
        values = widen(self.arrays[load.array.name][tuple(at)], load.dtype)
        return values if inside is None else np.where(inside, values, widen(0, load.dtype))

    def _reduce(self, expr: Reduce) -> Values:
        outer = np.broadcast_shapes((1,) * self.rank, *(self(index).shape for index in expr.free))
        extreme = expr.reducer.removeprefix("arg")
        best = np.broadcast_to(self(identity(expr.reducer, expr.body.dtype)), outer)
        position, passed = np.zeros(outer, np.int64), 0
        for block in self.blocks(expr.indices, BLOCK // max(math.prod(outer), 1)):
            count = math.prod(block.shape)
            terms = np.broadcast_to(block(expr.body), block.shape + outer).reshape(count, *outer)
            part = _FOLDS[extreme].reduce(terms, axis=0)
            if extreme != expr.reducer:
                wins = ((part > best) if extreme == "max" else (part < best)) | ((part != part) & (best == best))
                position = np.where(wins, getattr(terms, expr.reducer)(axis=0) + passed, position)
            best, passed = _FOLDS[extreme](best, part), passed + count
        return best if extreme == expr.reducer else position


def evaluate(
    expr: Expr, indices: Mapping[Index, ArrayLike], arrays: Mapping[str, Values], scalars: Mapping[str, Number]
) -> Values:
    """The expression at the given points, which broadcast together. Arrays may have any dtype and strides."""
    points = {index: np.asarray(values, np.int64) for index, values in indices.items()}
    shape = np.broadcast_shapes(*(values.shape for values in points.values()))
    with np.errstate(all="ignore"):
        return Scope(arrays, scalars).bind(points, shape).everywhere(expr).copy()


def run(
    program: Program,
    arrays: Mapping[str, Values],
    scalars: Mapping[str, Number],
    observer: Observer | None = None,
) -> dict[str, Values]:
    """The given arrays and all that the program writes, by name. The given ones are left unchanged.

    `observer` is shown each expression, with the scope that has just computed it.
    """
    memory = dict(arrays)
    with np.errstate(all="ignore"):
        for statement in program:
            _execute(statement, memory, lambda: Scope(memory, scalars, observer))
    return memory


def _execute(statement: Statement, memory: dict[str, Values], new_scope: Callable[[], Scope]) -> None:
    if isinstance(statement, Check):
        for block in new_scope().blocks(statement.indices):
            if (bad := block.everywhere(statement.value)[~block.everywhere(statement.holds)]).size:
                raise OutOfRangeError(statement.message.replace("{}", str(bad[0])))
        return
    target = statement.target
    keeps = target.name in memory and not isinstance(statement, Scatter)
    result = widen(memory[target.name] if keeps else np.zeros(target.shape), target.dtype).copy()
    flat = result.reshape(-1)
    if isinstance(statement, Recurrence):
        memory[target.name] = result
    for block, values in _points(statement, new_scope):
        inside = block.everywhere(statement.where if isinstance(statement, Assign) else TRUE)
        position = np.zeros(block.shape, np.int64)
        for index, size in zip(map(block, statement.at), target.shape, strict=True):
            inside, position = inside & (index >= 0) & (index < size), position * size + index
        if isinstance(statement, Scatter):
            np.add.at(flat, position[inside], widen(values[inside], target.dtype))
        else:
            flat[position[inside]] = stored(values[inside], target.dtype)
    memory[target.name] = stored(result, target.dtype)


def _points(
    statement: Assign | Scatter | Scan | Recurrence, new_scope: Callable[[], Scope]
) -> Iterator[tuple[Scope, Values]]:
    """Blocks of a statement's points with the values to store, in an order that respects what it reads."""
    if isinstance(statement, Assign | Scatter):
        for block in new_scope().blocks(statement.indices):
            yield block, block.everywhere(statement.value)
        return
    along, across = statement.along, [index for index in statement.indices if index is not statement.along]
    direction = -1 if statement.reverse else 1
    if isinstance(statement, Recurrence):
        for step in range(along.extent)[::direction]:
            for block in new_scope().bind({along: np.asarray(step)}, ()).blocks(across):
                yield block, block.everywhere(statement.value)
        return
    for block in new_scope().blocks([*across, along], max(BLOCK, along.extent)):
        terms = block.everywhere(statement.value)[..., ::direction]
        if statement.reducer == "argsort":
            # Read backwards on both sides, a stable sort keeps equal values in their order.
            steps = np.arange(along.extent)[::direction]
            yield block, steps[np.argsort(terms, axis=-1, kind="stable")][..., ::direction]
            continue
        if statement.exclusive:
            start = block(identity(statement.reducer, statement.value.dtype))
            terms = np.concatenate([np.broadcast_to(start, (*terms.shape[:-1], 1)), terms[..., :-1]], axis=-1)
        yield block, _FOLDS[statement.reducer].accumulate(terms, axis=-1)[..., ::direction]
