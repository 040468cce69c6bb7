"""Products over short sliding windows, with fewer multiplications (Winograd's minimal filtering).

Along each axis, `sum[o, k](y[o] * w[k] * x[o + k])` over a tile equals the sum of `(A y) * (G w) * (B x)` over a few
points. Two of the three factors are the operands, and the third stands for the result. So a convolution and both its
gradients each become two transforms, a batch of plain products, and a transform back.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Expr, Index, Scalar
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.flatten import make_task
from opgen.compiler.passes.indexing import by_name, guarded, points
from opgen.compiler.passes.structure import scaled
from opgen.compiler.schedules.contraction import sparse
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.product import Product, contiguous
from opgen.compiler.schedules.contraction.thirds import speedup
from opgen.compiler.schedules.contraction.toom_cook import Matrix, matrices, transposed
from opgen.compiler.schedules.contraction.turns import Turns
from opgen.compiler.schedules.contraction.windows import (
    FEWEST_FLOPS,
    cost_of_stages,
    is_narrow,
    plain_choice,
    plain_space,
    slides,
    taps_apart,
    undilated,
)
from opgen.compiler.schedules.loops import placed
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_POINTS = (6, 4)
_RESULT = Scalar("result", DType.float32)
Grid = dict[tuple[int, ...], Expr]


@dataclass(frozen=True)
class _Axis:
    """A slide of the window, and the number of points to use for it."""

    place: Index
    tap: Index
    backward: bool
    points: int

    @property
    def span(self) -> int:
        return self.points - self.tap.extent + 1

    @property
    def tile(self) -> Index:
        return Index(f"tile of {self.place.name}", ceiling(self.place.extent, self.span))

    def factor(self, index: Index) -> tuple[Matrix, list[Expr]]:
        """The matrix for the tensor that `index` subscripts, and the index at each of its columns."""
        places, taps, _ = matrices(self.span, self.tap.extent)
        if index is self.place:
            return places, [self.tile * self.span + step for step in range(self.span)]
        return taps, list[Expr](map(make.const, range(index.extent)))[:: -1 if self.backward else 1]


def _apply(matrix: Matrix, values: Sequence[Expr]) -> list[Expr]:
    """Rows for opposite points share the sums of their even and of their odd terms."""

    def total(terms: Sequence[tuple[float, Expr]]) -> Expr:
        first, *rest = [value * weight for weight, value in terms if weight] or [make.const(0, DType.float32)]
        return sum(rest, first)

    results = []
    for row in matrix:
        terms = list(zip(row, values, strict=True))
        sign = math.copysign(1, next(filter(None, row[1::2]), 1))
        even, odd = total(terms[::2]), total([(weight * sign, value) for weight, value in terms[1::2]])
        results.append(even + odd if sign > 0 else even - odd)
    return results


def _transform(grid: Grid, each_axis: Sequence[Matrix]) -> Grid:
    for axis, matrix in enumerate(each_axis):
        lines: dict[tuple[int, ...], list[Expr]] = {}
        for spot, value in sorted(grid.items(), key=lambda item: item[0]):
            lines.setdefault(spot[:axis] + spot[axis + 1 :], []).append(value)
        grid = {
            (*rest[:axis], at, *rest[axis:]): value
            for rest, line in lines.items()
            for at, value in enumerate(_apply(matrix, line))
        }
    return grid


def _spots(lengths: Sequence[int]) -> list[tuple[int, ...]]:
    return list(itertools.product(*map(range, lengths)))


@dataclass(frozen=True)
class _Spectrum:
    """A tensor at the points. They lie just outside its fastest loop, so a tile's values are near each other."""

    array: Array
    loops: tuple[Index, ...]
    point: Index

    @staticmethod
    def of(name: str, loops: Sequence[Index], point: Index) -> _Spectrum:
        return _Spectrum(make.array(name, DType.float32, [points([*loops, point])]), tuple(loops), point)

    def at(self, point: Expr | int) -> Expr:
        *leading, last = self.loops
        return (position_in(leading) * self.point.extent + point) * last.extent + last

    def read(self, point: Expr | int) -> Expr:
        return make.load(self.array, [self.at(point)])


class _Stages:
    """The task as statements for each stage. `product` has the window operand on its left."""

    def __init__(self, task: Task, product: Product, axes: Sequence[_Axis]) -> None:
        self.product, self.axes, self.origin = product, axes, product.stores[0].origin
        self.point = Index("point", math.prod(axis.points for axis in axes))
        self.summed = [axis.place if axis.place in product.depth else axis.tap for axis in axes]
        self.kept = [axis.tap if axis.place in product.depth else axis.place for axis in axes]
        operand_loops = (*product.batch, *product.rows, *product.columns, *product.depth)
        self.window = self._spectrum("window", operand_loops, product.left)
        self.other = self._spectrum("other", operand_loops, product.right)
        # The transforms' lanes run along a loop that is not tiled.
        self.fastest = next(index for index in reversed(task.outer) if index not in self.kept)
        self.order = (*(index for index in task.outer if index is not self.fastest), self.fastest)
        self.sums = _Spectrum.of("sums", self._tiled(self.order), self.point)
        self.depth = self._tiled(product.depth)
        term = self.window.read(self.point) * self.other.read(self.point)
        self.loops = (*self.sums.loops[:-1], self.point, self.sums.loops[-1])
        total = make.reduce("sum", self.depth, term)
        self.multiply = Assign(self.sums.array, self.loops, (self.sums.at(self.point),), total, self.origin)

    def _tiled(self, indices: Sequence[Index]) -> list[Index]:
        tiles, taps = {axis.place: axis.tile for axis in self.axes}, {axis.tap for axis in self.axes}
        return [tiles.get(index, index) for index in indices if index not in taps]

    def _spectrum(self, name: str, indices: Sequence[Index], operand: Expr) -> _Spectrum:
        loops = self._tiled([index for index in indices if index in operand.free])
        return _Spectrum.of(name, sorted(loops, key=lambda index: contiguous(operand, index)), self.point)

    def _stored(self, spectrum: _Spectrum, grid: Grid) -> list[Statement]:
        values = (grid[spot] for spot in sorted(grid))
        return [Assign(spectrum.array, spectrum.loops, (spectrum.at(n),), v, self.origin) for n, v in enumerate(values)]

    def window_stage(self) -> list[Statement]:
        grid = {}
        for spot in _spots([axis.points for axis in self.axes]):
            values: dict[Index, Expr] = {}
            exists = []
            for axis, step in zip(self.axes, spot, strict=True):
                values[axis.place] = axis.tile * axis.span + step
                values[axis.tap] = make.const((axis.tap.extent - 1) * axis.backward)
                exists.append(make.call("lt", values[axis.place], axis.place.extent + axis.tap.extent - 1))
            grid[spot] = guarded(walk.substitute(self.product.left, values), make.all_of(exists))
        return self._stored(self.window, _transform(grid, [matrices(a.span, a.tap.extent)[2] for a in self.axes]))

    def _factors(self, indices: Sequence[Index]) -> tuple[list[Matrix], dict[tuple[int, ...], dict[Index, Expr]]]:
        found = [axis.factor(index) for axis, index in zip(self.axes, indices, strict=True)]
        places = {
            spot: {index: values[at] for index, (_, values), at in zip(indices, found, spot, strict=True)}
            for spot in _spots([len(values) for _, values in found])
        }
        return [matrix for matrix, _ in found], places

    def other_stage(self) -> list[Statement]:
        each_axis, places = self._factors(self.summed)
        grid = {
            spot: guarded(
                walk.substitute(self.product.right, place),
                make.all_of(make.call("lt", value, index.extent) for index, value in place.items()),
            )
            for spot, place in places.items()
        }
        return self._stored(self.other, _transform(grid, each_axis))

    def result_stage(self, stores: Sequence[Statement]) -> list[Statement]:
        """`stores` at every point of a tile. They read the sum as `_RESULT`."""
        each_axis, places = self._factors(self.kept)
        sums = {spot: self.sums.read(n) for n, spot in enumerate(_spots([axis.points for axis in self.axes]))}
        results = _transform(sums, list(map(transposed, each_axis)))
        return [
            walk.map_expressions(placed(store, place), walk.replacer(dict[Expr, Expr]({_RESULT: results[spot]}).get))
            for spot, place in places.items()
            for store in stores
        ]

    @property
    def is_balanced(self) -> bool:
        """Whether there are enough tiles to be worth the time and the memory that the transformed weights take."""
        return 3 * self.bytes(tiled=True) > self.bytes(tiled=False)

    def bytes(self, tiled: bool) -> int:
        """Of the transformed images, or of the transformed weights."""
        spectra = (self.window, self.other, self.sums)
        return sum(each.array.nbytes for each in spectra if (self.axes[0].tile in each.loops) == tiled)

    def turns(self, task: Task, target: Target) -> Turns:
        images = self.product.depth if self.axes[0].place in self.product.depth else self.product.rows
        return Turns.of(task, images[0], self.bytes(tiled=True), self.bytes(tiled=False), target)

    def cost(self, target: Target) -> float:
        """In plain operations of a product."""
        stored = self.window.array.size + self.other.array.size + self.sums.array.size
        product = 2 * points([*self.loops, *self.depth]) / speedup(make_task([self.multiply], self.loops)[0], target)
        return product + cost_of_stages(3, stored, target.kind)


@lru_cache(maxsize=256)
def _stages(task: Task, count: int) -> _Stages | None:
    product = Product.of(task) if not task.general else None
    if product is None or product.dtype is not DType.float32 or any(a.dtype.itemsize < 4 for a in product.node.arrays):
        return None
    for side in (product, product.transposed()):
        apart = taps_apart(side.left, side.rows, side.depth)
        change = walk.substituter(apart)
        depth = tuple(index for each in side.depth for index in by_name(apart.get(each, each).free))
        side = replace(side, left=change(side.left), right=change(side.right), depth=depth)
        found = (_Axis(*slide, count) for slide in slides(side.left, side.rows, side.depth))
        # A third axis would multiply the stages' size more than it saves, so it stays a plain window.
        axes = [axis for axis in found if axis.tap.extent > 2 and axis.span > 1][-2:]
        if axes and len(side.rows) + len(side.depth) > 2 * len(axes):
            return _Stages(task, side, axes)
    return None


def space(task: Task, target: Target) -> Space | None:
    # Beside tensor cores, the traffic of the transforms never pays.
    if task.flops < FEWEST_FLOPS or is_narrow(task, target) or Product.of(task) is None:
        return None
    plain, task = task, undilated(task)
    found = [(n, stages) for n in _POINTS if (stages := _stages(task, n)) is not None and stages.is_balanced]
    found.sort(key=lambda each: each[1].cost(target))
    if not found:
        return None
    best = found[0][1]
    cost, direct = best.cost(target), task.flops * best.product.density / speedup(plain, target)
    direct /= sparse.speedup(plain, target)
    if cost > 1.5 * direct:
        return None
    starts, values = [], {}
    for count, stages in found:
        turn = _stages(stages.turns(task, target).task, count)
        inner = plain_space(turn.multiply, target) if turn else None
        if inner is None:
            return None
        starts.append(
            [Choice("winograd", each.changed(points=count).parameters) for each in (inner.default, *inner.seeds[:2])]
        )
        values = dict(inner.values)
    seeds = (*(each[0] for each in starts[1:]), *starts[0][1:])
    modest = best.turns(task, target).are_modest(best.bytes(tiled=True), target)
    reason = "It sums over short sliding windows, which a change of basis does with fewer multiplications."
    return Space(starts[0][0], values, seeds, reason, promising=cost < 0.9 * direct and modest)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    task = undilated(task) if Product.of(task) else task
    whole = _stages(task, choice["points"]) if choice["points"] in _POINTS else None
    if whole is None:
        raise Unfit
    turns = whole.turns(task, target)
    task, stages = turns.task, _stages(turns.task, choice["points"])
    if stages is None:
        raise Unfit
    if max(each.array.nbytes for each in (stages.window, stages.other, stages.sums)) > target.max_allocation:
        raise Unfit
    multiply, sums = stages.multiply, stages.sums.array
    before, each, after = list[Kernel](), list[Kernel](), list[Kernel]()
    other = lower_stage(stages.other_stage(), stages.other.loops, task, target)
    (each if turns.concern(stages.product.right.arrays) else before).extend(other)
    each += lower_stage(stages.window_stage(), stages.window.loops, task, target)
    adds_up = turns.count > 1 and not turns.concern(task.written)
    if adds_up:
        before += lower_stage([replace(multiply, value=make.const(0, sums.dtype))], stages.loops, task, target)
        multiply = replace(multiply, value=make.load(sums, multiply.at) + multiply.value)
    each += lower_stage([multiply], stages.loops, task, target, plain_choice(choice, target))
    (after if adds_up else each).extend(_transform_back(stages, task, target))
    return [*before, *turns.all(each), *after]


def _transform_back(stages: _Stages, task: Task, target: Target) -> list[Kernel]:
    product = stages.product

    def finishing(total: Expr) -> list[Statement]:
        change = walk.replacer(dict[Expr, Expr]({product.node: scaled(total, product.scale)}).get)
        return [walk.map_expressions(store, change) for store in product.stores]

    if product.writes_along(stages.fastest):
        return lower_stage(stages.result_stage(finishing(_RESULT)), stages.sums.loops, task, target)
    # The transform's lanes would scatter, so it writes in its own order, and a map turns that.
    loops = stages.order
    plain = make.array("plain", DType.float32, [points(loops)])
    store = Assign(plain, loops, (position_in(loops),), _RESULT, stages.origin)
    kernels = lower_stage(stages.result_stage([store]), stages.sums.loops, task, target)
    return kernels + lower_stage(finishing(make.load(plain, [position_in(loops)])), task.outer, task, target)
