"""Cuts a task's first loop into shares of the samples: how many, at what cost, and which elements each touches."""

from __future__ import annotations

from functools import lru_cache

from opgen.compiler.ir import affine, walk
from opgen.compiler.ir.nodes import Array, Index, Load
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.indexing import all_nodes, factor, points
from opgen.compiler.schedules.loops import only_assigns
from opgen.compiler.target import Target
from opgen.compiler.task import Task, Work

# The bytes that a GPU's compute unit may read for one task. It is measured on NVIDIA's only.
_MOST_BYTES = 5 * 2**16
# A group with less to read only waits longer.
_FEWEST_BYTES = 2**14
# For a CPU's core: what it does in the time of a launch, beside what a launch hardly counts, and what its cache holds.
_FLOPS_IN_LAUNCH, _MOST_FLOPS, _CACHE_BYTES = 2**19, 2**23, 5 * 2**17


def shares_of(samples: int, target: Target) -> int:
    """A GPU's group takes one sample, and a CPU's core an equal block of them."""
    if target.kind == "gpu":
        return samples
    return max(count for count in range(1, target.compute_units + 1) if samples % count == 0)


@lru_cache(maxsize=1024)
def gains(task: Task, shares: int, target: Target) -> bool:
    """Whether the task can be cut so, and then loses less than a launch costs."""
    divides = shares == 1 or bool(task.outer) and task.outer[0].extent % shares == 0
    if not (divides and only_assigns(task) and task.arrays and points(task.outer)) or task.tallies:
        return False
    if target.kind == "cpu":
        idle = task.flops / shares - task.flops / target.compute_units
        for_all = {array for array, stride, *_ in _accesses(task, shares) if not stride}
        cached = min(sum(array.nbytes for array in for_all), task.traffic) <= _CACHE_BYTES
        return idle <= _FLOPS_IN_LAUNCH and task.flops <= _MOST_FLOPS * shares and cached
    # Each multiply-add reads a weight of its own.
    itemsize = max(task.arrays, key=lambda array: array.nbytes).dtype.itemsize
    for_share = max(task.flops // 2 * itemsize // shares, task.traffic // shares, _FEWEST_BYTES)
    return for_share * -(-shares // target.compute_units) <= _MOST_BYTES


def row_strides(work: Work, shares: int) -> dict[Array, int]:
    """For each array, the stride with which only share `position // stride % shares` touches an element, or else 0."""
    strides: dict[Array, int] = {}
    for array, stride, low, high in _accesses(work.task, shares):
        first, last = (work.starts.get(array, 0) + end for end in (low, high))
        own = stride > 0 and first // stride == last // stride and first // stride % shares == 0
        stride, subject = 1 if shares == 1 else stride * own, work.array_for(array)
        strides[subject] = stride if strides.get(subject, stride) == stride else 0
    return strides


@lru_cache(maxsize=1024)
def _accesses(task: Task, shares: int) -> list[tuple[Array, int, int, int]]:
    """Each access's array, its step from share to share, and the first and last position for share 0."""
    places = [(node.array, node.at[0]) for node in all_nodes(task.stores) if isinstance(node, Load)]
    places += [(store.target, store.at[0]) for store in task.stores if isinstance(store, Assign)]
    share, found = Index("share", shares), []
    rest = {index: Index("within share", index.extent // shares) for index in task.outer[:1]}
    for array, position in places:
        position = walk.substitute(position, {index: share * own.extent + own for index, own in rest.items()})
        ends = affine.interval(walk.substitute(position, {share: affine.integer(0)}))
        found.append((array, factor(position, share) or 0, *ends))
    return found
