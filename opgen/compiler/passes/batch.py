"""Puts small kernels that do not depend on each other into one launch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.render import shared_group_size
from opgen.compiler.ir.nodes import Array
from opgen.compiler.target import Target

# Beyond these a launch costs little beside its work, and the joined source takes long to build.
_SMALL_TRAFFIC = 2**23
_MAX_PARTS = 48
_MAX_TEXT = 60_000
_LOOKBACK = 64
_SMALLEST_GROUP = 64
# A part may wait for the end of the job if it keeps no more scratch alive than this.
_HELD_BYTES = 2**21


@dataclass(frozen=True)
class Part:
    """A kernel on a job's own arrays, with what a profile says about it."""

    kernel: Kernel
    ops: tuple[str, ...]
    flops: int
    traffic: int

    @property
    def joinable(self) -> bool:
        return not (self.kernel.alone or self.kernel.any_group_size) and self.traffic <= _SMALL_TRAFFIC


def batch(parts: Sequence[Part], target: Target, external: Collection[Array]) -> list[list[Part]]:
    """Small parts that nothing waits for, such as updates of parameters, go last, where they fill launches together."""
    prompt: list[Part] = []
    late: list[Part] = []
    read_later: set[Array] = set()
    written_later: set[Array] = set()
    for part in reversed(parts):
        reads, writes = part.kernel.arrays("read"), part.kernel.arrays("write")
        held = sum(array.nbytes for array in reads if array not in external)
        free = read_later.isdisjoint(writes) and written_later.isdisjoint(reads + writes)
        if free and part.joinable and held <= _HELD_BYTES and target.kind == "gpu":
            late.append(part)
        else:
            prompt.append(part)
            read_later.update(reads)
            written_later.update(writes)
    launches = _Launches(target)
    for part in reversed(prompt):
        launches.add(part, earliest=None)
    end = max(len(launches.launches) - 2, 0)
    for part in reversed(late):
        launches.add(part, earliest=end)
    return launches.launches


class _Launches:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.launches: list[list[Part]] = []
        self.written: dict[Array, int] = defaultdict(lambda: -1)
        self.used: dict[Array, int] = defaultdict(lambda: -1)

    def add(self, part: Part, earliest: int | None) -> None:
        """Joins the first launch with room from `earliest` on, or else the latest, after all that the part needs."""
        reads, writes, count = part.kernel.arrays("read"), part.kernel.arrays("write"), len(self.launches)
        after = max([-1, *(self.written[array] for array in reads), *(self.used[array] for array in writes)])
        candidates = range(max(after + 1, earliest or 0, count - _LOOKBACK), count) if part.joinable else range(0)
        ordered = reversed(candidates) if earliest is None else candidates
        home = next((number for number in ordered if self._has_room(self.launches[number], part)), count)
        if home == count:
            self.launches.append([])
        self.launches[home].append(part)
        self.written.update(dict.fromkeys(writes, home))
        self.used.update({array: max(self.used[array], home) for array in (*reads, *writes)})

    def _has_room(self, launch: Sequence[Part], part: Part) -> bool:
        kernels = [each.kernel for each in (*launch, part)]
        size = shared_group_size(kernels)
        if not launch[0].joinable or len(kernels) > _MAX_PARTS or size is None:
            return False
        # A part whose work-items cooperate in tiny groups would leave most of a GPU idle during the others.
        if size < min(max(kernel.group_size for kernel in kernels), _SMALLEST_GROUP):
            return False
        # A CPU's driver is slow to build barriers under branches, and its launches are cheap beside its kernels.
        if self.target.kind == "cpu" and any(kernel.cooperates for kernel in kernels):
            return False
        arguments = sum(len(kernel.parameters) for kernel in kernels)
        text = sum(map(len, {kernel.body for kernel in kernels}))
        return 8 * arguments <= min(self.target.argument_bytes, 2048) and text <= _MAX_TEXT
