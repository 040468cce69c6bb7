"""The contraction schedule for GPUs, in plain OpenCL C: its choices. `tiling.py` writes the kernel."""

from __future__ import annotations

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.schedules.contraction.grid import best_starts, ceiling, groups_at, splits
from opgen.compiler.schedules.contraction.product import Product, contiguous, lower_product
from opgen.compiler.schedules.contraction.tiling import can_fetch, emit, slab_bytes
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task

_USUAL_TILE = 32 * 32
# Neighbouring work-items that read for themselves want neighbouring columns. So many rows repay a copy in that order.
_ROWS_FOR_TURNING = 64
# One accumulator adds at most this many terms: a deeper sum is split, so that small terms are not rounded away.
MAX_DEPTH = 2**14
# For a work-group's rows and columns: a work-item's, the share of the peak speed, and the groups that run at once.
_TILES = {
    (128, 128): (8, 8, 1.0, 2),
    (128, 64): (8, 8, 0.92, 3),
    (64, 128): (8, 8, 0.92, 3),
    (64, 64): (8, 4, 0.88, 4),
    (128, 32): (8, 4, 0.72, 4),
    (32, 128): (4, 8, 0.72, 4),
    (64, 32): (4, 4, 0.6, 4),
    (32, 64): (4, 4, 0.6, 4),
    (128, 16): (4, 4, 0.45, 4),
    (16, 128): (4, 4, 0.45, 4),
    (32, 32): (4, 4, 0.42, 8),
    (16, 16): (4, 4, 0.1, 8),
    (4, 4): (4, 4, 0.01, 8),
}
# Work-items that read for themselves gain nothing from large groups, which Mali's GPUs refuse to all but light kernels.
_DIRECT_TILES = dict.fromkeys(((64, 16), (16, 64)), (4, 4, 0.4, 8)) | {
    tile: _TILES[tile] for tile in ((32, 32), (16, 16), (4, 4))
}


def _tiles(product: Product, target: Target) -> dict[tuple[int, int], tuple[int, int, float, int]]:
    """Where the compiler can be held to a number of registers, four half tiles run at once."""
    if target.local_is_global:
        return _DIRECT_TILES
    speed = 1.01 if contiguous(product.left, product.depth[-1]) else 0.95
    return _TILES | (
        {(128, 64): (8, 8, speed, 4), (64, 128): (8, 8, speed - 0.05, 4)} if "ptx" in target.features else {}
    )


def _start(product: Product, target: Target, start: dict[str, int]) -> Choice:
    rows, columns, direct, capped = start["rows"], start["columns"], target.local_is_global, "ptx" in target.features
    height, width, _, resident = _tiles(product, target)[rows, columns]
    heavy, threads = height * width == 64, rows * columns // (height * width)
    # Reading early holds a second set of operands beside the sums.
    early = heavy and not target.few_registers
    # With few groups to switch between, a slab has to last as long as fetching the next one takes.
    few = 2 * groups_at(product, start) <= resident * target.compute_units
    depth = (8 if heavy else 16) * (2 if (few or early) and product.sizes[3] > 32 else 1)
    local = slab_bytes(rows, columns, depth, product.dtype.itemsize)
    depth = depth if local <= target.local_share and can_fetch(rows, columns, depth, threads) else 8
    turns = contiguous(product.left, product.depth[-1])
    if capped and (rows, columns) == (128, 128) and not turns and product.right_is_crosswise:
        height, depth = 16, 8
    own = {"height": height, "width": width, "depth": 4 if direct else depth, "early": early, "snake": capped and heavy}
    if direct:
        can_turn = product.can_turn_right and not product.right_is_crosswise
        own["turn"] = can_turn and product.sizes[1] >= _ROWS_FOR_TURNING
    return Choice.of(
        "tiled",
        start | {name: int(value) for name, value in own.items()} | {"direct": int(direct), "swap": 0, "align": 0},
    )


def space(task: Task, target: Target) -> Space | None:
    product = Product.of(task) if target.kind == "gpu" else None
    if product is None:
        return None
    direct, wide = int(target.local_is_global), product.dtype.itemsize > 4
    tiles = [
        (rows, columns, speed, resident)
        for (rows, columns), (height, width, speed, resident) in _tiles(product, target).items()
        if rows * columns // (height * width) <= target.group_limit and not (wide and height * width > 16)
    ]
    # The tiniest tiles are only for devices that allow no others: their groups are too small to hide any latency.
    tiles = [tile for tile in tiles if tile[0] * tile[1] >= _USUAL_TILE] or tiles
    starts = [_start(product, target, start) for start in best_starts(product, target.compute_units, 8, tiles, 16)]
    sizes = (16, 32, 64, 128, 256)
    values = product.phase_values | {
        "early": (0, 1),
        "depth": (4, 8, 16, 32),
        "split": splits(starts),
        "rows": sizes,
        "columns": sizes,
        "height": (4, 8, 16),
        "width": (4, 8),
    }
    values |= {"snake": (0, 1), "align": (0, 1), "swap": (0, 1), "direct": (0,)}
    values |= {"direct": (0, 1), "turn": (0, 1)} if direct else {}
    return Space(starts[0], values, tuple(starts[1:5]), "It is a sum of products in which both factors are reused.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if (product := Product.of(task)) is not None:
        choice = choice.changed(split=max(choice["split"], ceiling(product.sizes[3], MAX_DEPTH)))
    return lower_product(task, target, choice, emit, lambda each: ceiling(each.sizes[3], choice["depth"]), "columns")
