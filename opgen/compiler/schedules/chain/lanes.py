"""The chain schedule for vector units: its tiles on CPUs and on GPUs."""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.passes.chains import Chain
from opgen.compiler.schedules.chain.paired import PairedLanes, can_pair
from opgen.compiler.schedules.chain.sweep import REASON
from opgen.compiler.schedules.chain.vectors import Lanes
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.loops import power_above, power_below
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

# Down, vectors, across and steps, for ever less local memory and ever smaller groups.
_GPU_TILES = ((8, 2, 16, 4), (8, 2, 16, 2), (8, 1, 8, 4), (8, 1, 8, 2), (4, 1, 8, 1), (2, 1, 4, 1), (1, 1, 1, 2))
# The same where a unit holds only one or two groups, which then need more work-items for their local memory.
_LIGHT_TILES = ((8, 1, 16, 4), (8, 1, 16, 2), *_GPU_TILES[3:])
# With so many rows, what smaller tiles leave out along the edge of a mask outweighs their lower speed.
_FEW_ROWS = range(128, 513)


def _cpu_tile(chain: Chain, target: Target, general: bool) -> dict[str, int]:
    """Vectors of rows, and steps, that leave the last tiles nearly full and waste little along the edge of a mask."""
    vectors, steps, direct = 2 if target.vector_width == 8 else 4, 64, False
    if not general:
        rows, sweep = ceiling(chain.row.extent, min(power_below(target.vector_width), 16)), chain.sweep[-1].extent
        vectors = min(range(vectors, 1, -1), key=lambda n: ceiling(rows, n) * (n + 0.4))
        steps = min(range(steps, 31, -8), key=lambda n: ceiling(sweep, n) * (n + 4))
        direct = target.vector_width >= 8
        if direct and chain.necessary and chain.row.extent in _FEW_ROWS:
            vectors, steps = 2, 32
    height = 8 if vectors < 3 and target.vector_width > 8 else 4
    return {"vectors": vectors, "steps": steps, "height": height, "direct": int(direct)}


def space(task: Task, target: Target) -> Space | None:
    chain = Chain.of(task.stores, task.outer)
    if chain is None:
        return None
    if target.kind == "cpu":
        default = {"down": 1, "across": 1} | _cpu_tile(chain, target, task.general)
        values = {"vectors": (1, 2, 3, 4), "steps": (16, 32, 64, 128), "height": (4, 8), "direct": (0, 1)}
        start = Choice.of("chain", default | ({"pairs": 1} if can_pair(task, chain, target) else {}))
        return Space(start, values, (start.changed(vectors=2, height=8), start.changed(direct=1)), REASON)
    most = power_above(max(right.along.extent for right in chain.rights) / 4)
    starts = [
        Choice.of("chain", {"down": down, "vectors": n, "across": min(across, most), "steps": steps, "height": 8})
        for down, n, across, steps in (_LIGHT_TILES if target.few_registers else _GPU_TILES)
    ]
    values = {"steps": (1, 2, 4, 8), "across": (4, 8, 16, 32), "down": (4, 8, 16, 32), "vectors": (1, 2)}
    return Space(starts[0], values, tuple(starts[1:]), REASON)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    chain = Chain.of(task.stores, task.outer)
    if chain is None or choice.get("pairs", 0) and not can_pair(task, chain, target):
        raise Unfit
    return [(PairedLanes if choice.get("pairs", 0) else Lanes)(Code(task, target), chain, choice).emit()]
