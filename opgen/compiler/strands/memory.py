"""Places the arrays of a strand's steps. Groups run at their own pace, so the plan's usual sharing would be unsafe."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from opgen.compiler.ir.nodes import Array, Scalar
from opgen.compiler.strands.shares import row_strides
from opgen.compiler.target import Target
from opgen.compiler.task import Work

# An array that more of a strand's works use is a stack or a weight, and stays by itself.
_MOST_USES = 8
# Arrays that last for more works would break the pattern that the loop's turns repeat.
_SHORT_LIFE = 12
_ALIGNMENT = 64


def _users(works: Sequence[Work], numbers: range) -> dict[Array, list[int]]:
    users = defaultdict(list)
    for number in numbers:
        for array in works[number].arrays:
            users[array].append(number)
    return users


def reuse(works: Sequence[Work], runs: Sequence[range], external: Collection[Array]) -> list[Work]:
    """Lets the arrays that pass from step to step follow each other in memory, where each share has the same rows."""
    uses = Counter(array for work in works for array in work.arrays)
    homes: dict[Array | Scalar, Array | Scalar] = {}
    for run in runs:
        last_uses: dict[object, dict[Array, int]] = defaultdict(dict)
        for array, users in _users(works, run).items():
            first, last = users[0], users[-1]
            if last - first <= _SHORT_LIFE and len(users) == uses[array] and array not in external:
                alike = last_uses[array.dtype, array.size, row_strides(works[first], works[first].task.shares)[array]]
                homes[array] = home = next((home for home, end in alike.items() if end < first), array)
                alike[home] = last
    return [replace(work, subjects={own: homes.get(it, it) for own, it in work.subjects.items()}) for work in works]


def pack(
    works: Sequence[Work], runs: Sequence[range], external: Collection[Array], target: Target
) -> tuple[dict[Array, Array], dict[Array, int]]:
    """Lays each step's arrays out in the order of their use, so that they move by equal strides from turn to turn."""
    wholes: dict[Array, Array] = {}
    offsets: dict[Array, int] = {}
    uses = Counter(array for work in works for array in work.arrays)
    for run in runs:
        kinds: dict[tuple[object, bool], list[Array]] = defaultdict(list)
        for array, users in _users(works, run).items():
            if len(users) <= _MOST_USES and array not in external and array not in wholes:
                # What nothing else uses is kept apart, as its memory is free again after the strand.
                kinds[array.dtype, len(users) == uses[array]].append(array)
        for arrays in kinds.values():
            for starts, size in _side_by_side(arrays, target.max_allocation // arrays[0].dtype.itemsize):
                wholes |= dict.fromkeys(starts, Array(f"whole {len(offsets)}", arrays[0].dtype, (size,), None))
                offsets |= starts
    return wholes, offsets


def _side_by_side(arrays: Sequence[Array], limit: int) -> Iterator[tuple[dict[Array, int], int]]:
    """For each whole of at most `limit` elements, where its arrays start, and its size."""
    starts, end = dict[Array, int](), 0
    for array in arrays:
        start = end + -end % _ALIGNMENT
        if starts and start + array.size > limit:
            yield starts, end
            starts, start = {}, 0
        starts[array], end = start, start + array.size
    yield starts, end
