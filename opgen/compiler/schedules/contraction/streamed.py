"""The CPU's schedule for a few rows times a large matrix, which is used too seldom to pay for a copy of it."""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.nodes import Index
from opgen.compiler.passes.indexing import factor
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.packing import is_stored, lanes, left_stride, registers, slabs
from opgen.compiler.schedules.contraction.product import Product, contiguous, lower_product
from opgen.compiler.schedules.contraction.streaming import AlongColumns, AlongDepth, Streaming
from opgen.compiler.schedules.loops import power_below
from opgen.compiler.schedules.prefetching import FAR_BYTES
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_FEWEST_COLUMNS = 64
# Adding up a vector's lanes, or storing them one by one, takes as long as some dozens of terms.
_LEAST_DEPTH = 128
# A slab of the left operand stays near the core.
_LEFT_BYTES = 2**16


def _writer(product: Product) -> type[Streaming] | None:
    """What can read the right operand in place, if it is a plain matrix."""
    right = product.right
    if not is_stored(right, product):
        return None
    if product.phases or len(product.columns + product.depth) > 2 or product.columns[0].extent < _FEWEST_COLUMNS:
        return None
    across, down = (factor(right.at[0], index) for index in (*product.columns, *product.depth))
    return AlongColumns if across == 1 and down else AlongDepth if down == 1 and across else None


def _pays(product: Product, target: Target) -> bool:
    writer, (_, rows, columns, depth) = _writer(product), product.sizes
    # With narrow vectors the arithmetic soon outweighs the copy.
    if writer is None or rows > (32 if target.vector_width >= 16 else 8):
        return False
    long = depth >= max(_LEAST_DEPTH, 16 * rows) and columns >= 16 * rows
    if writer is AlongDepth and not (long and contiguous(product.left, product.depth[0])):
        return False
    # Rows that nearly fill a vector and are neighbours in the output make good columns for `packed`.
    few = 4 * rows <= 3 * lanes(product, target)
    return product.writes_along(product.columns[0]) or (few and depth >= _LEAST_DEPTH)


def _start(product: Product, target: Target, swap: int) -> Choice:
    (batch, rows, columns, depth), size, units = product.sizes, product.dtype.itemsize, target.compute_units
    along_columns, room = _writer(product) is AlongColumns, registers(target)
    height = ceiling(rows, ceiling(rows, 8 if along_columns and room == 32 else 4))
    tile = {"height": height, "vectors": min((room - 1) // (height + 1), 4), "fma": 0, "swap": swap}
    # Narrow blocks make short runs, so a long depth is cut instead.
    deep = depth >= 2048 and batch * columns < 128 * units
    block = 512 if deep else max(min(power_below(batch * columns / (2 * units)), 512), 64)
    blocks = {"rows": rows, "columns": block, "depth": 64 if along_columns else power_below(_LEFT_BYTES / size / rows)}
    blocks["split"] = ceiling(2 * units, batch * ceiling(columns, block)) if deep else 1
    ahead, direct = batch * columns * depth * size >= FAR_BYTES, along_columns and left_stride(product) is not None
    return Choice.of("streamed", tile | blocks | {"ahead": int(ahead), "direct": int(direct)})


def space(task: Task, target: Target) -> Space | None:
    product = Product.of(task) if target.kind == "cpu" and not task.general else None
    if product is None:
        return None
    swap = int(product.sizes[2] < product.sizes[1])
    product = product.transposed() if swap else product
    if not _pays(product, target):
        return None
    values = {
        "ahead": (0, 1),
        "depth": (16, 32, 64, 128, 256, 512, 1024, 2048),
        "columns": (64, 128, 256, 512, 1024),
        "height": (2, 3, 4, 5, 6, 8),
        "vectors": (2, 3, 4),
        "direct": (0, 1),
        "split": (1, 2, 4, 8, 16),
        "fma": (0, 1),
    }
    return Space(_start(product, target, swap), values, reason="It multiplies a large matrix by a few rows.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
        if task.general or (writer := _writer(product)) is None:
            raise Unfit
        return writer(product, code, choice).emit(piece)

    return lower_product(task, target, choice, emit, lambda product: slabs(product, choice, task.general).blocks)
