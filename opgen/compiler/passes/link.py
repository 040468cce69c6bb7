"""Joins a job's steps into one program over its buffers.

From here on a read is in range wherever its guard holds, so later passes and kernels test the guard alone.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Call, Expr, Index, Load, Scalar
from opgen.compiler.ir.statements import Assign, Check, Origin, Program, Recurrence, Scan, Scatter, Statement, reads
from opgen.compiler.job import Argument, Job, Step, View
from opgen.compiler.passes.gather import gather
from opgen.compiler.passes.indexing import Names, all_indices, points, reductions, reindex
from opgen.compiler.target import PRECISIONS, Precision, Target

# A scatter on data runs its points in order. Private copies of the target shorten that serial part, until each
# compute unit has its lanes busy and no sum is long.
_SHORTEST_SERIAL, _LONGEST_SERIAL = 128, 4096
_SHORTEST_ROW = 8
LANES = {"cpu": 128, "gpu": 256}
# Clearing and adding up copies soon costs more than it saves, for a table with this many elements for each lane.
_LARGE_TABLE, _TERMS_FOR_COPY = 4, 32
# From this many points in order, a GPU lists those of each row instead.
FEWEST_LISTED = 256


@dataclass
class Linked:
    """`external` gives the buffer number of each array that the caller owns. Scalars are named by their number."""

    program: Program = ()
    external: dict[Array, int] = field(default_factory=dict)
    precision: dict[Origin, Precision] = field(default_factory=dict)

    def precision_of(self, origin: Origin) -> Precision:
        return self.precision[replace(origin, fused=())]

    def finest(self, origins: Sequence[Origin]) -> Origin:
        """The first of those that allow the least rounding, which a kernel that does the work of all must keep to."""
        return min(origins, key=lambda origin: PRECISIONS.index(self.precision_of(origin)))


def link(job: Job, names: Names, target: Target) -> Linked:
    limits = {
        view.buffer: statement.target.limit
        for step in job.steps
        for statement in step.program
        if not isinstance(statement, Check) and (view := step.views.get(statement.target.name)) is not None
    }
    shapes = _shapes(job)
    arrays = [
        Array(f"$buffer{number}", buffer.dtype, shapes[number], None if buffer.external else limits.get(number))
        for number, buffer in enumerate(job.buffers)
    ]
    linked = Linked(external={array: number for number, array in enumerate(arrays) if job.buffers[number].external})
    program: list[Statement] = []
    lanes = LANES["gpu"] * 16 if job.style == "portable" else LANES[target.kind] * target.compute_units
    lists = target.kind == "gpu" and job.style in ("auto", "special")
    on_cpu = target.kind == "cpu" and job.style != "portable"
    for number, step in enumerate(job.steps):
        linker = _Linker(step, number, arrays, names)
        for original in step.program:
            # The step's number keeps origins apart, so each has one precision.
            origin = replace(original.origin, step=number)
            linked.precision[origin] = step.precision
            for statement in _without_scatters(replace(original, origin=origin), names, lanes, lists, on_cpu):
                if points(statement.indices) and (isinstance(statement, Check) or statement.target.size):
                    program.append(linker.statement(statement))
    linked.program = tuple(program)
    return linked


def _shapes(job: Job) -> list[tuple[int, ...]]:
    """Each buffer's own shape, unless a view cuts across its axes. Then it is one that all the views respect."""
    seen: list[dict[tuple[View, tuple[int, ...]], None]] = [{} for _ in job.buffers]
    for step in job.steps:
        for statement in step.program:
            for array in {*reads(statement), *([] if isinstance(statement, Check) else [statement.target])}:
                if (view := step.views.get(array.name)) is not None and array.size:
                    seen[view.buffer][view, array.shape] = None
    shapes = []
    for buffer, views in zip(job.buffers, seen, strict=True):
        size = math.prod(buffer.shape)
        if not any(_cuts_across(*each, buffer.shape) for each in views):
            shapes.append(buffer.shape)
            continue
        offers = sorted({_implied_shape(*each, size) for each in views})
        fitting = (offer for offer in offers if not any(_cuts_across(*each, offer) for each in views))
        shapes.append(next(fitting, (size,)))
    return shapes


def _implied_shape(view: View, shape: Sequence[int], size: int) -> tuple[int, ...]:
    """The shape of a row-major buffer that has the view's strides, as far as they divide each other."""
    extents = []
    for stride in sorted({abs(step) for step, n in zip(view.strides, shape, strict=True) if n > 1}, reverse=True):
        if 1 < stride < size and size % stride == 0:
            extents.append(size // stride)
            size = stride
    return (*extents, size)


@lru_cache(maxsize=4096)
def _coordinates(
    strides: tuple[int, ...], offset: int, shape: tuple[int, ...], within: tuple[int, ...]
) -> tuple[list[Index], Sequence[Expr]]:
    """Dividing up positions that are known to be in range leaves the simplest coordinates."""
    axes = [Index(f"axis {axis}", size) for axis, size in enumerate(shape)]
    return axes, affine.unflatten(affine.combine(zip(axes, strides, strict=True), offset), within)


def _cuts_across(view: View, shape: tuple[int, ...], within: tuple[int, ...]) -> bool:
    _, coordinates = _coordinates(view.strides, view.offset, shape, within)
    return any(isinstance(node, Call) and len(node.free) > 1 for node in walk.nodes(*coordinates))


def _without_scatters(statement: Statement, names: Names, lanes: int, lists: bool, on_cpu: bool) -> list[Statement]:
    """Leaves only those scatters that depend on data, each into a temporary that sums in full precision."""
    if isinstance(statement, Scan) and statement.along.extent == 1:
        value = make.identity(statement.fold, statement.value.dtype) if statement.exclusive else statement.value
        value = affine.integer(0) if statement.reducer == "argsort" else value
        return [Assign(statement.target, statement.indices, statement.at, value, statement.origin)]
    if not isinstance(statement, Scatter):
        return [statement]
    if (assignment := gather(statement, on_cpu=on_cpu)) is not None:
        return [assignment]
    target, origin = statement.target, statement.origin
    owners = tuple(index for index in statement.indices if index in statement.at and index.extent > 1)
    if statement.owners and not on_cpu:
        whole = make.array(names.fresh(), target.dtype.compute, target.shape)
        axes = tuple(map(names.index, target.shape))
        return [replace(statement, target=whole), Assign(target, axes, axes, make.load(whole, axes), origin)]
    serial = [index for index in statement.indices if index not in owners]
    longest = max(serial, key=lambda index: index.extent)
    copies = max(min(_copies_wanted(statement, points(owners), lanes, lists), longest.extent), 1)
    copy, within = names.index(copies), names.index(math.ceil(longest.extent / copies))
    inside = make.call("lt", copy * within.extent + within, longest.extent)
    split = reindex(statement, {longest: copy * within.extent + within})
    order = _rows_last(statement, owners)
    partial = make.array(names.fresh(), target.dtype.compute, (copies, *(target.shape[axis] for axis in order)))
    value = make.select(inside, split.value, make.const(0, split.value.dtype))
    coordinates = tuple(map(names.index, target.shape))
    total = make.reduce("sum", [copy], make.load(partial, (copy, *(coordinates[axis] for axis in order))))
    return [
        replace(
            split, target=partial, at=(copy, *(split.at[axis] for axis in order)), value=value, owners=(copy, *owners)
        ),
        Assign(target, coordinates, coordinates, total, origin),
    ]


def _copies_wanted(scatter: Scatter, owners: int, lanes: int, lists: bool) -> int:
    serial, terms = points(scatter.indices) // owners, points(scatter.indices) / scatter.target.size
    busy, short = math.ceil(lanes / owners), serial // _LONGEST_SERIAL
    if scatter.target.size >= _LARGE_TABLE * lanes:
        listed = lists and serial >= FEWEST_LISTED and scatter.value.dtype.kind == "float" and busy > 2
        busy, short = 1 if listed else math.ceil(busy / _LARGE_TABLE), min(short, int(terms / _TERMS_FOR_COPY))
    return min(max(busy, short), int(4 * terms), serial // _SHORTEST_SERIAL)


def _rows_last(scatter: Scatter, owners: Sequence[Index]) -> list[int]:
    """An order of the target's axes that ends with one whose points all go to one place, as an image's channels do."""
    axes = list(range(len(scatter.at)))
    placing = frozenset[Index]().union(*(position.free for position in scatter.at if position not in owners))
    rows = [a for a in axes if scatter.at[a] in set(owners) - placing and scatter.target.shape[a] >= _SHORTEST_ROW]
    if not rows or scatter.at[-1] in owners:
        return axes
    return [*(axis for axis in axes if axis != rows[-1]), rows[-1]]


def _independent_axes(store: Recurrence) -> tuple[Index, ...]:
    """The indices of the axes along which it reads its target only in its own place."""
    own = [load for load in walk.loads(store.value) if load.array is store.target]
    hidden = {index for node in reductions([store]) for index in node.indices}
    axes = ((axis, at) for axis, at in enumerate(store.at) if isinstance(at, Index) and at not in hidden)
    return tuple(at for axis, at in axes if at is not store.along and all(load.at[axis] is at for load in own))


class _Linker:
    def __init__(self, step: Step, number: int, arrays: Sequence[Array], names: Names) -> None:
        self.step, self.number, self.arrays, self.names = step, number, arrays, names
        self.change = walk.rewriter(self._node)

    def statement(self, statement: Statement) -> Statement:
        along = statement.along if isinstance(statement, Scan | Recurrence) else None
        units: dict[Index, Expr] = {
            index: affine.integer(0) for index in all_indices([statement]) if index.extent == 1 and index is not along
        }
        if isinstance(statement, Recurrence):
            statement = replace(statement, owners=_independent_axes(statement))
        statement = walk.map_expressions(reindex(statement, units) if units else statement, self.change)
        if isinstance(statement, Check):
            return statement
        if isinstance(statement, Assign):
            statement = replace(
                statement, where=make.all_of([statement.where, make.in_range(statement.at, statement.target.shape)])
            )
        target, at = self._locate(statement.target, statement.at)
        return replace(statement, target=target, at=at)

    def _node(self, node: Expr) -> Expr:
        if isinstance(node, Load):
            guard = make.all_of([node.guard, make.in_range(node.at, node.array.shape)])
            return make.load(*self._locate(node.array, node.at), guard)
        if isinstance(node, Scalar):
            source = self.step.scalars[node.name]
            if isinstance(source, Argument):
                return Scalar(str(source.number), node.dtype)
            if isinstance(source, View):
                array = self.arrays[source.buffer]
                return make.cast(make.load(array, affine.unflatten(make.const(source.offset), array.shape)), node.dtype)
            return make.rounded(make.const(source, node.dtype))
        return node

    def _locate(self, array: Array, at: Sequence[Expr]) -> tuple[Array, tuple[Expr, ...]]:
        view = self.step.views.get(array.name)
        if view is None:
            return Array(f"{array.name}#{self.number}", _narrowest(array), array.shape, array.limit), tuple(at)
        buffer = self.arrays[view.buffer]
        axes, coordinates = _coordinates(view.strides, view.offset, array.shape, buffer.shape)
        return buffer, tuple(map(walk.substituter(dict(zip(axes, at, strict=True))), coordinates))


def _narrowest(array: Array) -> DType:
    if array.limit is None or array.dtype.kind != "int" or array.limit > 2**31:
        return array.dtype
    return DType.uint8 if array.limit <= 256 else DType.int32
