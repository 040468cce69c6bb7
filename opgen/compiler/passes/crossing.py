"""Finds arrays whose statements would run across their memory, and the axis that should go last instead.

Two arrays cross where one statement steps along the last axis of each with a different index, which is a transpose.
A product takes rows, columns or depth last equally well, but its batch index there leaves it no neighbours to use.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Array, Index, Load
from opgen.compiler.ir.statements import Assign, Check, Program, reads
from opgen.compiler.passes.chains import is_chained
from opgen.compiler.passes.indexing import points, reductions
from opgen.compiler.passes.structure import contraction

_SMALLEST, _SHORTEST_AXIS = 2**14, 16
# What a batch index in the last place costs, in transposes.
_SCATTERED = 3


class _Use(NamedTuple):
    """A read or a write, the others that the same loops make, and the batch indices of its product."""

    access: Load
    beside: tuple[Load, ...]
    batch: frozenset[Index]


def uncrossed_orders(program: Program, fixed: Collection[Array]) -> dict[Array, tuple[int, ...]]:
    """New orders of axes, for arrays that are not `fixed`."""
    uses: dict[Array, list[_Use]] = defaultdict(list)
    kept = set(fixed)
    for statement in program:
        if isinstance(statement, Assign) and not is_chained([statement]):
            for use in _uses(statement):
                uses[use.access.array].append(use)
        elif not isinstance(statement, Check):
            kept.update(reads(statement), [statement.target])
    # A filter's result is priced beside it even if it has no use of its own.
    arrays = {load.array for found in uses.values() for use in found for load in (use.access, *use.beside)}
    last = {array: max(axis for axis, size in enumerate(array.shape) if size > 1) for array in arrays}

    def price(array: Array, axis: int) -> float:
        total = 0.0
        for access, beside, batch in uses[array]:
            own, others = access.at[axis].free, [each for each in beside if each.array is not array]
            crossed = sum(own.isdisjoint(each.at[last[each.array]].free) for each in others) / max(len(others), 1)
            total += points(access.free) * (crossed + _SCATTERED * (own <= batch))
        return total

    orders = {}
    for array in (array for array in uses if array not in kept):
        axes = [last[array], *(axis for axis, size in enumerate(array.shape) if size >= _SHORTEST_AXIS)]
        prices = [price(array, axis) for axis in axes]
        if (best := axes[prices.index(min(prices))]) != last[array]:
            last[array], orders[array] = best, (*(axis for axis in range(len(array.shape)) if axis != best), best)
    return orders


def _uses(statement: Assign) -> list[_Use]:
    products = [(node, shape) for node in reductions([statement]) if (shape := contraction(node))]
    batch = frozenset(index for _, shape in products for index in shape.batch)
    operands = walk.loads(*(node for node, _ in products))
    written = walk.loads(make.load(statement.target, statement.at))[:1]
    plain = [load for load in (*written, *walk.loads(statement.value)) if load not in operands]
    least = max([_SMALLEST, *(points(load.free) // 2 for load in plain)])
    beside = tuple(load for load in plain if min(points(load.free), load.array.size) >= least)
    alone = (load for load in operands if min(points(load.free), load.array.size) >= _SMALLEST)
    # A filter is much smaller than its result, but all of that reads it.
    folded = (load for load in walk.loads(*reductions([statement])) if load in plain)
    filters = (load for load in folded if _SMALLEST <= load.array.size <= statement.target.size // _SHORTEST_AXIS)
    groups = ((beside, beside), (alone, ()), (filters, tuple(written)))
    return [_Use(load, others, batch) for loads, others in groups for load in loads]
