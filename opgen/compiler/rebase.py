"""Lets works that differ only in the slices that they touch, as the steps of a loop do, share one kernel."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Array, Expr, Load
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.flatten import make_task
from opgen.compiler.passes.indexing import all_nodes
from opgen.compiler.schedules.loops import only_assigns
from opgen.compiler.task import Task, Work

_FEWEST_ALIKE = 4
_ALIGNMENT = 16


def rebase(works: Sequence[Work]) -> list[Work]:
    kinds: dict[object, set[str]] = defaultdict(set)
    for work in works:
        kinds[work.task.family, work.task.sizes].add(work.task.key)
    return [
        _on_slices(work) if len(kinds[work.task.family, work.task.sizes]) >= _FEWEST_ALIKE else work for work in works
    ]


def _slices(task: Task) -> dict[Array, tuple[int, int]]:
    """The start and the length of what the task touches, for each array of which that is only a part."""
    places = [(node.array, node.at[0]) for node in all_nodes(task.stores) if isinstance(node, Load)]
    places += [(store.target, store.at[0]) for store in task.stores if isinstance(store, Assign)]
    bounds: dict[Array, list[int]] = defaultdict(list)
    for array, position in places:
        bounds[array] += affine.interval(position)
    spans = {array: (min(ends), max(ends) + 1 - min(ends)) for array, ends in bounds.items()}
    return {
        array: (start, length)
        for array, (start, length) in spans.items()
        if 0 <= start <= array.size - length and length < array.size and not task.shift_of[array]
    }


def _on_slices(work: Work) -> Work:
    task = work.task
    slices = _slices(task) if only_assigns(task) and not task.tallies else {}
    if not slices:
        return work
    parts = {
        array: Array(f"part of {array.name}", array.dtype, (size,), array.limit) for array, (_, size) in slices.items()
    }

    def rule(node: Expr) -> Expr:
        if isinstance(node, Load) and node.array in parts:
            return make.load(parts[node.array], [node.at[0] - slices[node.array][0]], node.guard)
        return node

    stores = [walk.map_expressions(store, walk.rewriter(rule)) for store in task.stores]
    for number, store in enumerate(stores):
        if isinstance(store, Assign) and store.target in parts:
            stores[number] = replace(store, target=parts[store.target], at=(store.at[0] - slices[store.target][0],))
    shifts = task.shift_of | {parts[array]: math.gcd(start, _ALIGNMENT) for array, (start, _) in slices.items()}
    densities = {parts.get(array, array): share for array, share in task.densities.items()}
    new, standing = make_task(stores, task.outer, task.precision, shifts=shifts, densities=densities)
    wholes = {part: array for array, part in parts.items()}
    old = {own: wholes.get(theirs, theirs) if isinstance(theirs, Array) else theirs for own, theirs in standing.items()}
    starts = {own: slices[array][0] for own, array in old.items() if isinstance(own, Array) and array in slices}
    return replace(work, task=new, subjects={own: work.subjects[each] for own, each in old.items()}, starts=starts)
