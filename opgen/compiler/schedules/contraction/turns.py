"""Runs a task's stages on a few samples at a time, so that what passes between the stages stays in the cache."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Array, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import all_nodes, factor, reindex
from opgen.compiler.target import Target
from opgen.compiler.task import Task

# A GPU needs all the samples at once to stay busy.
_CACHE_FOR_UNIT = {"cpu": 2**21, "gpu": 0}
_MOST_TURNS = 64
# In elements: the widest vector.
_ALIGNMENT = 16
# On a CPU, stages that hold more than this at once gain too little for their memory.
_MOST_STAGED = {"cpu": 2**28, "gpu": math.inf}


@dataclass(frozen=True)
class Turns:
    """`task` is the first turn. Each array in `wholes` is the start of a longer one.

    Those in `ragged` have a shift only so that their kernels do not count on aligned vectors.
    """

    task: Task
    count: int
    wholes: Mapping[Array, Array]
    ragged: tuple[Array, ...] = ()

    @staticmethod
    def of(task: Task, index: Index, staged: int, shared: int, target: Target) -> Turns:
        """Turns along the index that divide up `staged` bytes, but not below the `shared` bytes that each reads."""
        room, arrays = _CACHE_FOR_UNIT[target.kind] * target.compute_units, _led_by(task.stores, index)
        counts = [
            count
            for count in range(2, min(index.extent, _MOST_TURNS) + 1)
            if index.extent % count == 0 and staged >= count * shared
        ]
        if not (arrays and counts and 0 < room < staged):
            return Turns(task, 1, {})
        count = next((count for count in counts if staged <= count * room), counts[-1])
        # A prime number of samples leaves only tiny turns, which cost more than somewhat overfilling the cache.
        fewer = max((each for each in counts if each < count), default=1)
        count = fewer if 8 * staged < count * room and staged <= 4 * fewer * room else count
        if count == 1:
            return Turns(task, 1, {})
        few = Index(f"some of {index.name}", index.extent // count)
        parts = {array: Array(array.name, array.dtype, (array.size // count,), array.limit) for array in arrays}
        stores = tuple(_on_parts(reindex(store, {index: affine.combine([(few, 1)])}), parts) for store in task.stores)
        shifts = task.shift_of | {
            array: math.gcd(part.size, task.shift_of[array], _ALIGNMENT)
            for array, part in parts.items()
            if part.size % _ALIGNMENT
        }
        first = replace(
            task,
            stores=stores,
            outer=stores[0].indices,
            arrays=tuple(parts.get(array, array) for array in task.arrays),
            shifts=tuple(shifts[array] for array in task.arrays),
            written=frozenset(parts.get(array, array) for array in task.written),
            densities={parts.get(array, array): share for array, share in task.densities.items()},
            key=f"{task.key} in {count}",
            tallies=None,
        )
        ragged = tuple(part for array, part in parts.items() if shifts[array] and not task.shift_of[array])
        return Turns(first, count, {part: array for array, part in parts.items()}, ragged)

    def are_modest(self, staged: int, target: Target) -> bool:
        return staged / self.count <= _MOST_STAGED[target.kind]

    def concern(self, arrays: Iterable[Array]) -> bool:
        return not self.wholes.keys().isdisjoint(arrays)

    def all(self, kernels: Sequence[Kernel]) -> list[Kernel]:
        """The first turn's kernels for every turn. Their text stays the same."""
        kernels = [kernel.shifted_by(dict.fromkeys(self.ragged, 0)) for kernel in kernels]
        return [
            kernel.starting_at({part: turn * part.size for part in self.wholes}, as_arguments=True).within(self.wholes)
            for turn in range(self.count)
            for kernel in kernels
        ]


def _led_by(stores: Sequence[Statement], index: Index) -> list[Array]:
    """The arrays that the index subscripts, if it is the slowest axis of each and has no other use."""
    places = [(store.target, store.at[0]) for store in stores if isinstance(store, Assign)]
    places += [(node.array, node.at[0]) for node in all_nodes(stores) if isinstance(node, Load)]
    led = dict.fromkeys(array for array, position in places if index in position.free)
    if any((factor(position, index) or 0) * index.extent != array.size for array, position in places if array in led):
        return []
    seen = {expr for store in stores if isinstance(store, Assign) for expr in (store.value, store.where)}
    pending = list(seen)
    while pending:
        node = pending.pop()
        pending += (fresh := {*([node.guard] if isinstance(node, Load) else node.children)} - seen)
        seen |= fresh
    return [] if index in seen else list(led)


def _on_parts(store: Statement, parts: Mapping[Array, Array]) -> Statement:
    def rule(node: Expr) -> Expr:
        return make.load(parts.get(node.array, node.array), node.at, node.guard) if isinstance(node, Load) else node

    assert isinstance(store, Assign)
    return replace(walk.map_expressions(store, walk.rewriter(rule)), target=parts.get(store.target, store.target))
