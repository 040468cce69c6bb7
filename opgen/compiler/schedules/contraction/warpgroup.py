"""Tensor cores through Hopper's `wgmma`: each group of four warps multiplies 64 rows straight from local memory.

NVIDIA's OpenCL compiler targets `sm_90`, which lacks the instruction. So it passes through as a comment, and the
driver layer changes the target and uncovers it in the PTX.
"""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Index
from opgen.compiler.schedules.contraction.grid import SPLITS, Grid, best_starts, ceiling
from opgen.compiler.schedules.contraction.product import Product, lower_product
from opgen.compiler.schedules.contraction.swizzled import LINE, Operand, Ring, asm, element_type
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_HIDDEN = "//hopper "
PATCHES = ((".target sm_90", ".target sm_90a"), (_HIDDEN, ""))
_TEAM = 128
# For rows and columns: work-items, stages, the share of the peak speed, and the groups that run at once.
_TILES = {
    (128, 256): (256, 4, 1.0, 1),
    (128, 128): (256, 3, 0.9, 2),
    (256, 64): (256, 2, 0.6, 2),
    (128, 64): (128, 3, 0.62, 3),
    (64, 128): (128, 3, 0.62, 3),
    (64, 64): (128, 3, 0.45, 4),
}


def space(task: Task, target: Target) -> Space | None:
    product = Product.of(task) if "wgmma" in target.features else None
    if product is None or (element := element_type(task, product)) is None:
        return None
    tiles = [(rows, columns, speed, resident) for (rows, columns), (_, _, speed, resident) in _TILES.items()]
    starts = []
    for rows, columns, split in best_starts(
        product, target.compute_units, LINE // element.itemsize, tiles, 400 / element.itemsize
    ):
        threads, stages, _, _ = _TILES[rows, columns]
        tile = {"rows": rows, "columns": columns, "group": threads, "stages": stages}
        starts.append(Choice.of("wgmma", tile | {"split": split, "swap": 0}))
    sizes = (64, 128, 192, 256)
    values = {
        "stages": (2, 3, 4, 5),
        "split": SPLITS,
        "columns": sizes,
        "rows": sizes,
        "group": (128, 256, 384),
        "swap": (0, 1),
    }
    return Space(
        starts[0], values, tuple(starts[1:4]), "It is a sum of products, and the precision allows tensor cores."
    )


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    product = Product.of(task) if "wgmma" in target.features else None
    if product is None or (element := element_type(task, product)) is None:
        raise Unfit
    slab = LINE // element.itemsize

    def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
        return _emit(Grid(code, product, piece, (choice["rows"], choice["columns"], slab)), choice, element)

    return lower_product(task, target, choice, emit, lambda product: ceiling(product.sizes[3], slab))


def _descriptor(operand: Operand, address: str, part: int) -> str:
    """Where part `part` of four along the depth starts, with the strides and the 128-byte swizzle."""
    advance, leading = (16 * LINE, 64 * LINE) if operand.crosswise else (32, 16)
    fields = 1 << 62 | (8 * LINE >> 4) << 32 | (leading >> 4) << 16
    return f'"l"((ulong)((({address} + {operand.offset + part * advance}) & 0x3FFFF) >> 4) | {fields}UL)'


def _emit(grid: Grid, choice: Choice, element: DType) -> Kernel:
    code, rows, columns, threads, stages = (
        grid.code,
        choice["rows"],
        choice["columns"],
        choice["group"],
        choice["stages"],
    )
    bands = rows // 64 // (threads // _TEAM)
    if bands * 64 * threads != rows * _TEAM or bands * columns > 256:
        raise Unfit
    # With four stages or more, one multiplication stays in flight across the barrier.
    in_flight = int(stages >= 4)
    ring = Ring(code, grid, threads, element, stages, stages - 1 - in_flight)
    sums = [[code.let("float", "0", "sum") for _ in range(columns // 2)] for _ in range(bands)]
    registers, count = "{" + ", ".join(f"%{n}" for n in range(columns // 2)) + "}", columns // 2
    if element is DType.bfloat16:
        shape, flags = f"m64n{columns}k16.f32.bf16.bf16", f", {int(ring.left.crosswise)}, {int(ring.right.crosswise)}"
    else:
        shape, flags = f"m64n{columns}k8.f32.tf32.tf32", ""
    first_band = ring.item // _TEAM * bands
    updated = [[f'"+f"({name})' for name in band] for band in sums]

    def multiply(slab: str) -> None:
        asm(code, f"{_HIDDEN}wgmma.fence.sync.aligned;")
        for part in range(4):
            for number, outputs in enumerate(updated):
                band = f"{slab} + {code.value((first_band + number) * 64 * LINE)}"
                instruction = (
                    f"wgmma.mma_async.sync.aligned.{shape} {registers}, %{count}, %{count + 1}, 1, 1, 1{flags};"
                )
                asm(
                    code,
                    _HIDDEN + instruction,
                    outputs,
                    [_descriptor(ring.left, band, part), _descriptor(ring.right, slab, part)],
                )
        asm(code, f"{_HIDDEN}wgmma.commit_group.sync.aligned;")

    def wait(pending: int, outputs: list[str]) -> None:
        asm(code, f"{_HIDDEN}wgmma.wait_group.sync.aligned {pending};", outputs)

    ring.run(multiply, lambda: wait(in_flight, []), " fence.proxy.async.shared::cta;")
    wait(0, [output for band in updated for output in band])
    row, column = ring.item % _TEAM // 32 * 16 + ring.item % 32 // 4, ring.item % 4 * 2
    ring.finish(
        ((first_band + number) * 64 + row + at // 2 % 2 * 8, column + at // 4 * 8, band[at], band[at + 1])
        for number, band in enumerate(sums)
        for at in range(0, count, 2)
    )
    return code.kernel(str(choice), grid.groups, threads, alone=True, patches=PATCHES)
