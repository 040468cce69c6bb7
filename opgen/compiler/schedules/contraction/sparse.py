"""The CPU's schedule for products with a factor that is largely zeros, such as a ReLU's result or its gradient."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Index
from opgen.compiler.passes.zeros import DENSEST, density
from opgen.compiler.schedules.contraction import packed
from opgen.compiler.schedules.contraction.blocks import Axis
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.packing import lanes
from opgen.compiler.schedules.contraction.paired import can_pair
from opgen.compiler.schedules.contraction.product import Product, lower_product
from opgen.compiler.schedules.contraction.runs import with_longer_runs
from opgen.compiler.schedules.contraction.skipping import MASK_BITS, Skipping, short_slabs
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

NAME = "sparse"
_FEWEST_FLOPS = 2**22
# The estimated time over that of `packed` below which it is the default, and below which the tuner gets to try it.
_WORTH, _HOPEFUL = 0.85, 1.1
# A panel has to stay in the first cache, and a block's sums in the second.
_PANEL_BYTES, _SUMS_BYTES = 26 * 2**10, 320 * 2**10
# In cycles: a turn waits so long for the one before, and a row loses so much where its loop ends.
_LATENCY, _ROW = 4, 20
# The sparse factor decides the orientation, so the results may have to be turned over, far from the cache.
_TURNING = 5
_VECTORS = (6, 7, 8, 9, 10, 11, 12, 13)


def _starts(product: Product, target: Target, share: float, general: bool) -> Iterator[tuple[float, dict[str, int]]]:
    """Blocks for one orientation, each with the rough cycles that the busiest core takes."""
    (batch, rows, _, depth), width, units = product.sizes, lanes(product, target), target.compute_units
    left_cost, right_cost, result_cost = packed.copying_costs(product, target)
    for vectors, panels, tall in itertools.product(_VECTORS, (1, 2, 3, 4, 6, 8), (64, 128, 256)):
        panel = vectors * width
        deep = min(_PANEL_BYTES // (4 * panel) // 16 * 16, MASK_BITS)
        down = Axis.cut(product.rows, tall, 16, general=general)
        across = Axis.cut(product.columns, panels * panel, panel, width, general=general)
        slabs, panels_in_block = short_slabs(product, deep, general), ceiling(across.length, panel)
        if 4 * down.reserved * across.reserved > _SUMS_BYTES:
            continue
        items, height = batch * down.blocks * across.blocks, min(down.length, rows)
        split = ceiling(2 * units, items) if items < 2 * units and depth >= 2048 else 1
        tile = depth * share * max((vectors + 1) / 2, _LATENCY) + slabs.blocks * (_ROW + vectors)
        copying = depth * (height * (left_cost + 1 / width) + panels_in_block * panel * (right_cost + 0.5 / width))
        finishing = height * across.length * (_TURNING * result_cost + 2 / width * (split > 1)) * split
        item = (height * panels_in_block * tile + copying + finishing) / split
        blocks = {"vectors": vectors, "columns": panels * panel, "rows": tall, "depth": deep, "split": split}
        yield ceiling(items * split, units) * item, blocks


@lru_cache(maxsize=256)
def _best(task: Task, target: Target) -> list[tuple[float, Choice]]:
    """A start for each factor that is sparse, with its time over that of `packed`, the fastest first."""
    product = Product.of(task) if target.kind == "cpu" and target.vector_width >= 4 else None
    if product is None or product.phases or product.dtype is not DType.float32 or task.flops < _FEWEST_FLOPS:
        return []
    product, found = with_longer_runs(product), []
    sides = product, product.transposed()
    dense = min(packed.cost(side, target) for side in sides) * product.sizes[0] / target.compute_units
    dense /= 2 if can_pair(task, product, target) else 1
    for swap, side in enumerate(sides):
        if (share := density(side.left, task.densities)) <= DENSEST and lanes(side, target) >= 4:
            with suppress(Unfit):
                cycles, blocks = min(_starts(side, target, share, task.general), key=lambda start: start[0])
                found.append((cycles / dense, Choice.of(NAME, blocks | {"swap": swap, "height": 1, "fma": 0})))
    return sorted(found, key=lambda start: start[0])


def speedup(task: Task, target: Target) -> float:
    """How many times as fast as by `packed` the task's product would run by default."""
    cost = min((cost for cost, _ in _best(task, target)), default=1)
    # A tile needs a read for each multiply-add, and CPUs with vectors of four tend to manage fewer.
    return 1 / cost if cost < _WORTH and target.vector_width >= 8 else 1


def space(task: Task, target: Target) -> Space | None:
    found = [start for start in _best(task, target) if start[0] < _HOPEFUL]
    if not found:
        return None
    (_, default), *others = found
    values = {
        "vectors": _VECTORS,
        "columns": tuple(sorted({default["columns"], 64, 128, 192, 288, 384, 512})),
        "rows": (64, 128, 256, 384),
        "depth": (16, 32, 48, 64),
        "split": (1, 2, 4, 8, 16),
        "fma": (0, 1),
    }
    reason = "It is a sum of products in which one factor is often zero, so those terms are skipped."
    return Space(default, values, tuple(choice for _, choice in others), reason, speedup(task, target) > 1)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
        if product.dtype is not DType.float32:
            raise Unfit
        return Skipping(product, code, choice).emit(piece)

    return lower_product(task, target, choice, emit, lambda p: short_slabs(p, choice["depth"], task.general).blocks)
