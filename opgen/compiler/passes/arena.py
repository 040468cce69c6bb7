"""Lays a job's scratch blocks out in one, where the host would else be slow to queue its launches."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate

from opgen.compiler.codegen.arena import UNIT
from opgen.compiler.ir.nodes import Array
from opgen.compiler.passes.batch import Leg
from opgen.compiler.passes.memory import Place
from opgen.compiler.target import Target

# So many buffers cost the host as much as a launch, and a busy host is slower by this margin.
_BUFFERS_IN_LAUNCH, _MARGIN = 10, 2
# An arena costs the device 2 to 3%, and changes every kernel's text, so that all have to be built again.
_FEWEST_SAVED = 32
# Offsets may take more room than the few pointers that they replace. All NVIDIA's GPUs have this much.
_ARGUMENT_BYTES = 4352


def arena_for(
    launches: Sequence[Sequence[Leg]], places: Mapping[Array, Place], sizes: Sequence[int], target: Target
) -> tuple[dict[Array, int], int] | None:
    """The bytes before each scratch array's block, and the size of the whole."""
    if "relay" not in target.features or target.argument_bytes < _ARGUMENT_BYTES:
        return None
    *starts, total = accumulate((-(-size // UNIT) * UNIT for size in sizes), initial=0)
    homes = {array: place.home for array, place in places.items() if isinstance(place.home, int)}
    buffers = saved = length = 0.0
    for legs in launches:
        parts = [part for leg in legs for part in leg]
        arrays = {array for part in parts for role in ("read", "write") for array in part.kernel.arrays(role)}
        buffers += len({homes.get(array, array) for array in arrays})
        saved += len({homes[array] for array in arrays if array in homes}) - 2
        length += sum(part.length(target) for part in parts)
    waits_for_host = length < _MARGIN * (len(launches) + buffers / _BUFFERS_IN_LAUNCH)
    if not waits_for_host or saved < _FEWEST_SAVED or total > target.max_allocation:
        return None
    return {array: starts[home] for array, home in homes.items()}, total
