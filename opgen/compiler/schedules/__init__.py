"""The ways to run a task. Each module offers a `space` of choices for the tasks that it suits, and can `lower` one."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from types import ModuleType

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.passes.chains import Chain
from opgen.compiler.schedules import (
    collecting,
    listing,
    mapping,
    ordered,
    pairs,
    portable,
    recurrence,
    reduction,
    strand,
)
from opgen.compiler.schedules.chain import lanes, warpgroups, warps
from opgen.compiler.schedules.contraction import (
    diagonal,
    packed,
    sparse,
    spread,
    streamed,
    thirds,
    tiled,
    warp,
    warpgroup,
    winograd,
)
from opgen.compiler.schedules.sorting import network, radix
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Space, Task, Unfit
from opgen.errors import InternalError

# In order of preference.
SCHEDULES: dict[str, ModuleType] = {
    strand.NAME: strand,
    warpgroups.NAME: warpgroups,
    "chain_mma": warps,
    "chain": lanes,
    diagonal.NAME: diagonal,
    "winograd": winograd,
    "spread": spread,
    "wgmma": warpgroup,
    "mma": warp,
    thirds.NAME: thirds,
    "streamed": streamed,
    sparse.NAME: sparse,
    "packed": packed,
    "tiled": tiled,
    "collect": collecting,
    "list": listing,
    network.NAME: network,
    radix.NAME: radix,
    recurrence.NAME: recurrence,
    "ordered": ordered,
    "pairs": pairs,
    "map": mapping,
    "reduction": reduction,
    "portable": portable,
}


def options(task: Task, target: Target) -> list[Space]:
    """The spaces that suit the task, best first. The portable one is always there, and last."""
    # The other schedules would make a chain's inner products again for every column.
    usual = (warpgroups, warps, lanes, portable) if Chain.of(task.stores, task.outer) else SCHEDULES.values()
    modules = (strand, portable) if task.shares else usual
    *spaces, last = (space for module in modules if (space := module.space(task, target)) is not None)
    return [*sorted(spaces, key=lambda space: not space.promising), last]


@lru_cache(maxsize=1024)
def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if choice.schedule not in SCHEDULES:
        raise Unfit
    kernels: list[Kernel] = SCHEDULES[choice.schedule].lower(task, target, choice)
    if task.tallies and task.tallies.terms[0][0] not in kernels[-1].arrays("write"):
        own = PORTABLE if choice == PORTABLE else None
        return kernels + lower_stage(task.tallies.statements, task.tallies.outer, task, target, own)
    return kernels


def default_choice(task: Task, target: Target) -> Choice:
    return lower_default(task, target)[0]


@lru_cache(maxsize=2048)
def lower_default(task: Task, target: Target) -> tuple[Choice, list[Kernel]]:
    """The first starting point that fits the device, with its kernels."""
    for choice in (choice for space in options(task, target) for choice in (space.default, *space.seeds)):
        with suppress(Unfit):
            return choice, lower(task, target, choice)
    raise InternalError("No schedule fits this device, not even the portable one.")
