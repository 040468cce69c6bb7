"""The contraction schedule for CPUs: its tiles and blocks, and which operand goes on which side."""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.nodes import Index
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.packing import (
    STRIP,
    Packing,
    is_by_rows,
    lanes,
    left_stride,
    registers,
    slabs,
)
from opgen.compiler.schedules.contraction.paired import Paired, can_pair
from opgen.compiler.schedules.contraction.product import Product, contiguous, lower_product
from opgen.compiler.schedules.contraction.runs import with_longer_runs
from opgen.compiler.schedules.prefetching import FAR_BYTES
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

# Rows that lie a multiple of this many bytes apart compete for one set of the first cache, which holds about eight.
_CACHE_WAY = 4096
_SHALLOW = 2**12
# A product waits for memory if it has fewer operations than this for each byte and each lane of a vector.
_FLOPS_IN_LANE = 3


def copying_costs(product: Product, target: Target) -> tuple[float, float, float]:
    """Rough cycles for an element of the left operand, of the right one, and of a result that has to be scattered."""
    width, last = lanes(product, target), product.columns[-1]
    right = (
        1 / width if contiguous(product.right, last) else 0.4 if contiguous(product.right, product.depth[-1]) else 1.5
    )
    runs = [index.extent for index in (product.rows[-1], product.depth[-1]) if contiguous(product.left, index)]
    left = 2 / min(max(runs), width) if runs else 1.5
    return left, 2 * right, 0 if product.writes_along(last) else 2


def cost(product: Product, target: Target) -> float:
    """Rough cycles for one orientation: multiply-adds in whole vectors, plus copying."""
    (_, rows, columns, depth), last = product.sizes, product.columns[-1]
    vectors = columns // last.extent * -(-last.extent // lanes(product, target))
    multiply = max(rows, 4) * vectors * depth / 2 * (1.6 if vectors == 1 else 1)
    left, right, result = copying_costs(product, target)
    copying = depth * (right * columns * -(-rows // 256) + left * rows * -(-columns // 256))
    return multiply + copying + rows * columns * result


def _start(task: Task, product: Product, target: Target, swap: int) -> Choice:
    product = product.transposed() if swap else product
    # Phases with too few channels for a tile run as one product.
    together = product.can_join_phases and min(product.phase_sizes[1:3]) < 8
    batch, rows, columns, depth = product.sizes if together else product.phase_sizes
    width, last, many = lanes(product, target), product.columns[-1].extent, registers(target) == 32
    available = max(columns // last, 1) * -(-last // width)
    most = 4 if many else 3 if available == 3 else 2
    vectors = min(range(min(most, available), 0, -1), key=lambda n: -(-available // n) * (n + 0.5))
    height = min({4: 6, 3: 8, 2: 12, 1: 12}[vectors] if many else {3: 4, 2: 6, 1: 10}[vectors], rows)
    height = -(-rows // -(-rows // height)) if rows < 4 * height else height
    block_rows, block_columns, units = (
        (256, 256, target.compute_units) if width > 4 else (128, 128, target.compute_units)
    )
    # A shallow product's block would be over before it had paid for copying the right operand.
    block_rows *= 4 if depth * columns <= _SHALLOW and rows >= 64 * block_rows * units else 1

    def items() -> int:
        # A block is made of whole strips, and takes all the columns if few would be left over.
        strip = ceiling(min(STRIP, block_rows), height) * height
        across = 1 if available * width <= block_columns * 5 // 4 else ceiling(available * width, block_columns)
        return batch * ceiling(rows, ceiling(block_rows, strip) * strip) * across

    # Cutting the depth keeps blocks large, and is cheap while the output is small beside it.
    split = -(-2 * units // items()) if items() < 2 * units and depth >= 2048 else 1
    while items() * split < 4 * units and (items() * split) % units and max(block_rows, block_columns) > 64:
        if min(block_rows, rows) >= min(block_columns, columns) and block_rows > 16:
            block_rows //= 2
        else:
            block_columns //= 2
    tile = {"height": height, "vectors": vectors, "fma": 0, "swap": swap, "split": split}
    stride = left_stride(product)
    tile["direct"] = int(stride is not None and (height <= 8 or stride * product.dtype.itemsize % _CACHE_WAY > 0))
    tile["ahead"] = int(task.traffic >= FAR_BYTES and task.flops < _FLOPS_IN_LANE * width * task.traffic)
    tile |= {"together": int(together)} if product.can_join_phases else {}
    blocks = {"rows": block_rows, "columns": block_columns, "depth": 256 if width > 4 else 128}
    if not many and is_by_rows(product):  # Each step of the depth takes a line of the first cache.
        blocks["depth"] = 128
    if can_pair(task, product, target):
        blocks |= {"pairs": 1, "direct": 0, "depth": 512}
    return Choice.of("packed", tile | blocks)


def space(task: Task, target: Target) -> Space | None:
    product = Product.of(task) if target.kind == "cpu" else None
    if product is None:
        return None
    product = product if product.phases else with_longer_runs(product)
    swap = int(cost(product.transposed(), target) < cost(product, target))
    values = product.phase_values | {
        "fma": (0, 1),
        "direct": (0, 1),
        "ahead": (0, 1),
        "depth": (64, 128, 192, 256, 384, 512),
        "rows": (32, 64, 96, 128, 192, 256, 384, 512, 1024),
        "columns": (64, 128, 192, 256, 384, 512),
        "height": (2, 3, 4, 5, 6, 7, 8, 10, 12, 14),
        "vectors": (1, 2, 3, 4),
        "split": (1, 2, 4, 8, 16),
        "swap": (0, 1),
    }
    default = _start(task, product, target, swap)
    seeds = (_start(task, product, target, 1 - swap), default.changed(rows=64, columns=64, depth=128))
    return Space(default, values, seeds, "It is a sum of products in which both factors are reused.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
        if choice.get("pairs", 0) and not can_pair(task, product, target):
            raise Unfit
        return (Paired if choice.get("pairs", 0) else Packing)(product, code, choice).emit(piece)

    return lower_product(task, target, choice, emit, lambda product: slabs(product, choice, task.general).blocks)
