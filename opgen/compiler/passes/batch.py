"""Puts small kernels that do not depend on each other into one launch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.render import shared_group_size
from opgen.compiler.ir.nodes import Array
from opgen.compiler.plan import MAIN
from opgen.compiler.target import Target

# Beyond these a launch costs little beside its work, and the joined source takes long to build.
_SMALL_TRAFFIC = 2**23
_MAX_PARTS = 48
_MAX_TEXT = 60_000
_REACH = 64
_SMALLEST_GROUP = 64
# A part may wait for the end of the job if it keeps no more scratch alive than this.
_HELD_BYTES = 2**21
# What a compute unit gets through in the host's time for a launch: bytes, or operations of a product.
_BYTES_IN_LAUNCH, _FLOPS_IN_LAUNCH = 2**18, 2**23


def length_of(flops: int, traffic: int, target: Target) -> float:
    """The work's time on the device, roughly, in launches."""
    return max(traffic / _BYTES_IN_LAUNCH, flops / _FLOPS_IN_LAUNCH) / target.compute_units


@dataclass(frozen=True)
class Part:
    """A kernel on a job's own arrays, with what a profile says about it.

    What it `reads` and `writes` may be only pieces of the kernel's arrays.
    """

    kernel: Kernel
    ops: tuple[str, ...]
    flops: int
    traffic: int
    reads: Sequence[Array]
    writes: Sequence[Array]
    lane: int = MAIN

    def length(self, target: Target) -> float:
        return length_of(self.flops, self.traffic, target)

    @property
    def joinable(self) -> bool:
        return not (self.kernel.alone or self.kernel.any_group_size) and self.traffic <= _SMALL_TRAFFIC


Leg = Sequence[Part]


def batch(parts: Sequence[Part], target: Target, external: Collection[Array]) -> list[list[Part]]:
    """Small parts that nothing waits for, such as updates of parameters, go last, where they fill launches together."""
    prompt: list[Part] = []
    late: list[Part] = []
    read_later: set[Array] = set()
    written_later: set[Array] = set()
    for part in reversed(parts):
        reads, writes = part.reads, part.writes
        held = sum(array.nbytes for array in reads if array not in external)
        free = read_later.isdisjoint(writes) and written_later.isdisjoint([*reads, *writes])
        if free and part.joinable and held <= _HELD_BYTES and target.kind == "gpu":
            late.append(part)
        else:
            prompt.append(part)
            read_later.update(reads)
            written_later.update(writes)
    queue = Queue(partial(_has_room, target))
    for part in reversed(prompt):
        queue.add_late(part)
    end = max(len(queue.launches) - 2, 0)
    for part in reversed(late):
        queue.add_early(part, max(end, len(queue.launches) - _REACH))
    return queue.launches


class Queue:
    """Launches in order. A part joins one that has room and comes after all that the part needs, or starts its own."""

    def __init__(self, has_room: Callable[[Sequence[Part], Part], bool]) -> None:
        self.has_room = has_room
        self.launches: list[list[Part]] = []
        self.written: dict[Array, int] = defaultdict(lambda: -1)
        self.used: dict[Array, int] = defaultdict(lambda: -1)

    def add_early(self, part: Part, earliest: int = 0) -> None:
        self._add(part, range(max(self._ready(part), earliest), len(self.launches))[:_REACH])

    def add_late(self, part: Part) -> None:
        self._add(part, range(self._ready(part), len(self.launches))[::-1][:_REACH])

    def _ready(self, part: Part) -> int:
        return 1 + max([-1, *(self.written[array] for array in part.reads), *(self.used[a] for a in part.writes)])

    def _add(self, part: Part, candidates: range) -> None:
        reads, writes, count = part.reads, part.writes, len(self.launches)
        home = next((number for number in candidates if self.has_room(self.launches[number], part)), count)
        if home == count:
            self.launches.append([])
        self.launches[home].append(part)
        self.written.update(dict.fromkeys(writes, home))
        self.used.update({array: max(self.used[array], home) for array in (*reads, *writes)})


def _has_room(target: Target, launch: Sequence[Part], part: Part) -> bool:
    # Strands mostly wait, so they gain by running side by side however long they are.
    if not (part.joinable and launch[0].joinable or part.kernel.joined and launch[0].kernel.joined):
        return False
    if part.lane != launch[0].lane:
        return False
    kernels = [each.kernel for each in (*launch, part)]
    size = shared_group_size(kernels)
    if len(kernels) > _MAX_PARTS or size is None:
        return False
    # A part whose work-items cooperate in tiny groups would leave most of a GPU idle during the others.
    if size < min(max(kernel.group_size for kernel in kernels), _SMALLEST_GROUP):
        return False
    # A CPU's driver is slow to build barriers under branches, and its launches are cheap beside its kernels.
    # PoCL 3 also gets them wrong, which shows when it stands in for a GPU.
    if (target.kind == "cpu" or target.on_pocl) and any(kernel.cooperates for kernel in kernels):
        return False
    # A general kernel's groups, and where they end in the launch, are arguments too.
    arguments = sum(len(kernel.parameters) + 2 * kernel.general for kernel in kernels)
    text = sum(map(len, {kernel.body for kernel in kernels}))
    return 8 * arguments <= min(target.argument_bytes, 2048) and text <= _MAX_TEXT
