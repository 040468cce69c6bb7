"""Puts small kernels that do not depend on each other into one launch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.nodes import Array
from opgen.compiler.target import Target

# Beyond these a launch costs little beside its work, and the joined source takes long to build.
_SMALL_TRAFFIC = 2**23
_MAX_PARTS = 32
_MAX_TEXT = 40_000
_LOOKBACK = 64


@dataclass(frozen=True)
class Part:
    """A kernel on a job's own arrays, with what a profile says about it."""

    kernel: Kernel
    ops: tuple[str, ...]
    flops: int
    traffic: int

    @property
    def joinable(self) -> bool:
        return self.kernel.independent and self.traffic <= _SMALL_TRAFFIC


def batch(parts: Sequence[Part], target: Target) -> list[list[Part]]:
    """Each small part joins the latest launch that has room for it, among those after all that it depends on."""
    launches: list[list[Part]] = []
    written: dict[Array, int] = defaultdict(lambda: -1)
    used: dict[Array, int] = defaultdict(lambda: -1)
    for part in parts:
        reads, writes = part.kernel.arrays("read"), part.kernel.arrays("write")
        after = max([-1, *(written[array] for array in reads), *(used[array] for array in writes)])
        candidates = range(len(launches) - 1, max(after, len(launches) - _LOOKBACK), -1) if part.joinable else ()
        home = next((number for number in candidates if _has_room(launches[number], part, target)), len(launches))
        if home == len(launches):
            launches.append([])
        launches[home].append(part)
        written.update(dict.fromkeys(writes, home))
        used.update({array: max(used[array], home) for array in (*reads, *writes)})
    return launches


def _has_room(launch: Sequence[Part], part: Part, target: Target) -> bool:
    first, kernels = launch[0].kernel, [each.kernel for each in (*launch, part)]
    alike = (first.group_size, first.any_group_size) == (part.kernel.group_size, part.kernel.any_group_size)
    if not alike or not launch[0].joinable or first.any_group_size or len(kernels) > _MAX_PARTS:
        return False
    arguments = sum(len(kernel.parameters) for kernel in kernels)
    return 8 * arguments <= min(target.argument_bytes, 2048) and sum(len(k.body) for k in kernels) <= _MAX_TEXT
