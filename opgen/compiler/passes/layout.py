"""Chooses the order of axes in memory for the arrays that the compiler owns.

An axis that a window slides over is spatial, and so is any axis that shares an index with one. Windows never read
neighbours along the axis in front of those, so that one goes last: for images this is the channels-last layout.
Any other array keeps its order, unless another spares its statements a transpose.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Expr, Load, Reduce
from opgen.compiler.ir.statements import Assign, Check, Origin, Program, Recurrence, Statement, reads
from opgen.compiler.passes.crossing import uncrossed_orders
from opgen.compiler.passes.indexing import Names, all_nodes, digits, points, reductions
from opgen.compiler.passes.narrow import NARROWED_SIZE
from opgen.compiler.passes.structure import contraction

_LONGEST_WINDOW, _FEWEST_TAPS = 1024, 9
_DWARFS = 4
_FEWEST_CHANNELS = 8


def stage_operands(program: Program, external: Collection[Array], names: Names, mixed: Collection[int]) -> Program:
    """Gives contractions copies of the caller's arrays, where a copy gets a better layout or a narrower type.

    `mixed` holds the numbers of the steps that run in mixed precision.
    """
    spatial = _spatial_axes(program)
    # A copy that is made in mixed precision may be narrowed, so the other steps have copies of their own.
    kinds: dict[bool, tuple[dict[Array, Array], dict[Array, Array]]] = {False: ({}, {}), True: ({}, {})}
    result: list[Statement] = []

    def rule(node: Expr) -> Expr:
        return (
            make.load(copies[node.array], node.at, node.guard)
            if isinstance(node, Load) and node.array in copies
            else node
        )

    for statement in program:
        copies, turned = kinds[statement.origin.step in mixed]
        # A recurrence reads what it has itself just written, which a copy would lack.
        given = {array for array in reads(statement) if array in external}
        given -= {statement.target} if isinstance(statement, Recurrence) else set()
        for node in reductions([statement]):
            if (weights := _weights_by_channel(node, spatial, external)) is not None and weights.array in given:
                array = weights.array
                if array not in turned:
                    turned[array] = make.array(names.fresh(), array.dtype, (*array.shape[1:], array.shape[0]))
                    result.append(_copy(array, turned[array], 1, names, statement.origin))
                load = make.load(turned[array], (*weights.at[1:], weights.at[0]), weights.guard)
                statement = walk.map_expressions(statement, walk.replacer(dict[Expr, Expr]({weights: load}).get))
        for product in [node for node in reductions([statement]) if contraction(node)]:
            for array in sorted(product.arrays.intersection(given).difference(copies), key=lambda array: array.name):
                moves = array in spatial and _channels_last(array, spatial[array]) is not None
                narrows = (
                    statement.origin.step in mixed and array.dtype is DType.float32 and array.size >= NARROWED_SIZE
                )
                read = max(points(load.free) for load in walk.loads(product) if load.array is array)
                if (moves or narrows) and 4 * read >= array.size:
                    copies[array] = make.array(names.fresh(), array.dtype, array.shape)
                    result.append(_copy(array, copies[array], 0, names, statement.origin))
            staged = walk.rewriter(rule)(product)
            # A copy that dwarfs the result is made again, not kept for the backward pass.
            limit = _DWARFS * max(statement.target.size if isinstance(statement, Assign) else 0, 2**18)
            for array in [each for each in product.arrays if each in spatial and each.size > limit]:
                copies.pop(array, None)
            statement = walk.map_expressions(statement, walk.replacer(dict[Expr, Expr]({product: staged}).get))
        result.append(statement)
        if not isinstance(statement, Check):
            for made in itertools.chain(*kinds.values()):
                made.pop(statement.target, None)
    return tuple(result)


def _copy(source: Array, target: Array, moved: int, names: Names, origin: Origin) -> Assign:
    """The target has the source's first `moved` axes last."""
    axes = [names.index(size) for size in source.shape]
    at = tuple(affine.combine([(axis, 1)]) for axis in axes)
    loops = tuple(axis for axis in axes if axis.extent > 1)
    return Assign(target, loops, at[moved:] + at[:moved], make.load(source, at), origin)


def _weights_by_channel(node: Reduce, spatial: Mapping[Array, set[int]], external: Collection[Array]) -> Load | None:
    """The read of a window's weights in a sum that keeps channels apart, if the image's channels come last."""
    loads = [load for load in walk.loads(node.body) if len(load.at) > 2]
    if node.reducer != "sum" or len(loads) != 2 or contraction(node) or points(node.indices) > _LONGEST_WINDOW:
        return None
    weights, image = sorted(loads, key=lambda load: load.array.size)
    channel, reused = weights.at[0], 16 * weights.array.size <= image.array.size
    order = _channels_last(image.array, spatial[image.array]) if image.array in spatial else None
    last = image.at[-1 if order is None or image.array in external else order[-1]]
    return weights if reused and weights.array.shape[0] >= 16 and channel is last else None


def choose_layouts(program: Program, external: Collection[Array]) -> Program:
    spatial = _spatial_axes(program)
    fixed = {*external, *_flattened_for_larger(program), *_filtered_planes(program, spatial)}
    orders = {
        array: order
        for array, axes in spatial.items()
        if array not in fixed and (order := _channels_last(array, axes)) is not None
    }
    program = _reordered(program, orders)
    settled = {*external, *(_permuted(array, orders[array]) if array in orders else array for array in spatial)}
    return _reordered(program, uncrossed_orders(program, settled))


def _flattened_for_larger(program: Program) -> set[Array]:
    """Arrays that products sum over whole, in the order of larger weights, and that no window slides over."""
    found: set[Array] = set()
    windowed: set[Array] = set()
    for node in reductions(program):
        loads = walk.loads(node)
        windowed.update(load.array for load in loads if points(load.free) > load.array.size)
        for image, weights in itertools.permutations(loads, 2) if contraction(node) else ():
            flat = affine.flatten(image.at[1:], image.array.shape[1:])
            if len(image.at) > 2 and flat in weights.at and weights.array.size >= image.array.size // 2:
                found.add(image.array)
    return found - windowed


def _filtered_planes(program: Program, spatial: Mapping[Array, set[int]]) -> set[Array]:
    """Images whose few channels a window keeps apart, as a blur does, and their like. Only rows fill a vector there."""
    shapes: set[tuple[int, ...]] = set()
    multiplied: set[Array] = set()
    for statement in program:
        for node in reductions([statement]):
            images = [load for load in walk.loads(node) if load.array in spatial]
            if contraction(node):
                multiplied.update(load.array for load in images)
            elif isinstance(statement, Assign) and any(
                points(load.free) >= _FEWEST_TAPS * load.array.size // 2 for load in images
            ):
                shapes.update([statement.target.shape, *(load.array.shape for load in images)])
    planes = (array for array in spatial if array.shape in shapes and array not in multiplied)
    return {array for array in planes if math.prod(array.shape[1 : min(spatial[array])]) < _FEWEST_CHANNELS}


def _permuted(array: Array, order: tuple[int, ...]) -> Array:
    return Array(array.name, array.dtype, tuple(array.shape[axis] for axis in order), array.limit)


def _reordered(program: Program, orders: Mapping[Array, tuple[int, ...]]) -> Program:
    moved = {array: _permuted(array, order) for array, order in orders.items()}

    def rule(node: Expr) -> Expr:
        if isinstance(node, Load) and node.array in orders:
            return make.load(moved[node.array], [node.at[axis] for axis in orders[node.array]], node.guard)
        return node

    def rewrite(statement: Statement) -> Statement:
        statement = walk.map_expressions(statement, walk.rewriter(rule))
        if isinstance(statement, Check) or statement.target not in orders:
            return statement
        at = tuple(statement.at[axis] for axis in orders[statement.target])
        return replace(statement, target=moved[statement.target], at=at)

    return tuple(map(rewrite, program)) if orders else program


def _accesses(statement: Statement) -> Iterator[tuple[Array, tuple[Expr, ...]]]:
    yield from ((node.array, node.at) for node in all_nodes([statement]) if isinstance(node, Load))
    if not isinstance(statement, Check):
        yield statement.target, statement.at


def _spatial_axes(program: Program) -> dict[Array, set[int]]:
    neighbours: dict[object, list[object]] = defaultdict(list)
    pending: list[object] = []
    for number, statement in enumerate(program):
        bound = {index for node in reductions([statement]) for index in node.indices}
        for array, at in _accesses(statement):
            for axis, position in enumerate(at):
                indices = [term for term in affine.split(position)[0] if not term.arrays]
                slides = any(term in bound for term in indices) and not position.free <= bound
                # Without overlap it is a split axis, such as one of heads.
                if slides and axis >= 2 and digits(position, position) is None:
                    pending.append((array, axis))
                # Flattening mixes channels into a position, which must not make them spatial.
                if axis >= 2:
                    for index in (index for term in indices for index in term.free):
                        neighbours[array, axis].append((number, index))
                        neighbours[number, index].append((array, axis))
    seen = set(pending)
    while pending:
        fresh = [other for other in neighbours[pending.pop()] if other not in seen]
        seen.update(fresh)
        pending += fresh
    found: dict[Array, set[int]] = defaultdict(set)
    for item in seen:
        if isinstance(item, tuple) and isinstance(item[0], Array):
            found[item[0]].add(item[1])
    return found


def _channels_last(array: Array, spatial: set[int]) -> tuple[int, ...] | None:
    channels = [axis for axis in range(1, min(spatial)) if array.shape[axis] > 1]
    if not channels or any(size > 1 for size in array.shape[max(spatial) + 1 :]):
        return None
    # A short axis of channels is the end of a longer one that a view has split.
    last = channels[-1 if array.shape[channels[-1]] >= _FEWEST_CHANNELS else -2 :]
    return (*(axis for axis in range(len(array.shape)) if axis not in last), *last)
