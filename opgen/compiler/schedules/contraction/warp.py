"""Tensor cores through `mma.sync`, from Ampere on: each warp loads fragments with `ldmatrix` and multiplies them."""

from __future__ import annotations

from collections.abc import Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.schedules.contraction.aligned import ALIGNMENTS, as_aligned
from opgen.compiler.schedules.contraction.grid import Grid, best_starts, ceiling, splits
from opgen.compiler.schedules.contraction.product import Product, element_type, lower_product
from opgen.compiler.schedules.contraction.swizzled import (
    LINE,
    REASON,
    Operand,
    Ring,
    aligns,
    asm,
    fewest_flops,
    stages_for,
)
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

# For rows and columns: work-items, the share of the peak speed, and the groups that run at once.
_TILES = {(128, 128): (256, 1.0, 2), (128, 64): (128, 0.85, 3), (64, 128): (128, 0.85, 3), (64, 64): (128, 0.6, 4)}


def space(task: Task, target: Target) -> Space | None:
    product = Product.of(task) if "mma" in target.features else None
    if product is None or (element := element_type(task, product)) is None:
        return None
    tiles = [
        (*tile, speed, resident)
        for tile, (_, speed, resident) in _TILES.items()
        if 2 * sum(tile) * LINE <= target.local_limit
    ]
    starts, align = [], aligns(task, product)
    padded = as_aligned(product, task.precision == "bf16", align)
    for start in best_starts(padded, target.compute_units, LINE // element.itemsize, tiles, 200 / element.itemsize):
        threads, stages = _TILES[start["rows"], start["columns"]][0], stages_for(padded, start, target, 3)
        own = {"group": threads, "stages": stages, "swap": 0, "align": align}
        starts.append(Choice.of("mma", start | own))
    sizes = (64, 128, 256)
    values = {
        "stages": (2, 3, 4, 6),
        "split": splits(starts),
        "columns": sizes,
        "rows": sizes,
        "group": (64, 128, 256),
        "swap": (0, 1),
        "align": ALIGNMENTS,
    }
    return Space(
        starts[0], product.phase_values | values, tuple(starts[1:3]), REASON, task.flops >= fewest_flops(product)
    )


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    product = Product.of(task) if "mma" in target.features else None
    if product is None or (element := element_type(task, product)) is None:
        raise Unfit
    slab = LINE // element.itemsize

    def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
        return _emit(Grid(code, product, piece, (choice["rows"], choice["columns"], slab)), choice, element)

    return lower_product(task, target, choice, emit, lambda product: ceiling(product.sizes[3], slab))


def fragments(operand: Operand, slab: str, member: Expr, start: Expr, first_chunk: int, left: bool) -> list[str]:
    """This lane's words of four matrices of 8 lines by a chunk: 16 rows or columns from `start`, two chunks deep."""
    code, line = operand.code, member % 8
    if operand.by_words:
        order = [(0, 0), (8, 0), (0, 1), (8, 1)] if left else [(0, 0), (0, 1), (8, 0), (8, 1)]
        return [operand.word(slab, start + member // 4 + at, (first_chunk + n) * 4 + member % 4) for at, n in order]
    low, high = member // 8 % 2, member // 16
    own, chunk = start + (low if left else high) * 8, first_chunk + (high if left else low)
    if operand.crosswise:
        address = operand.address(own // 64 * 64 + chunk * 8 + line, own % 64 // 8)
    else:
        address = operand.address(own + line, chunk)
    return load_matrices(code, f"{slab} + {code.value(address)}", operand.crosswise)


def load_matrices(code: Code, address: str, transposed: bool) -> list[str]:
    """Each lane gives the local address of one of 32 chunks, and gets a word from each run of eight."""
    names, turn = [code.name("fragment") for _ in range(4)], ".trans" * transposed
    code.line(f"uint {', '.join(names)};")
    instruction = f"ldmatrix.sync.aligned.m8n8.x4{turn}.shared.b16 {{%0, %1, %2, %3}}, [%4];"
    asm(code, instruction, [f'"=r"({name})' for name in names], [f'"r"({address})'])
    return names


def multiply_fragments(
    code: Code, element: DType, sums: Sequence[str], left: Sequence[str], right: Sequence[str]
) -> None:
    shape = "m16n8k16.row.col.f32.bf16.bf16.f32" if element is DType.bfloat16 else "m16n8k8.row.col.f32.tf32.tf32.f32"
    instruction = f"mma.sync.aligned.{shape} {{%0, %1, %2, %3}}, {{%4, %5, %6, %7}}, {{%8, %9}}, {{%0, %1, %2, %3}};"
    asm(code, instruction, [f'"+f"({name})' for name in sums], [f'"r"({name})' for name in (*left, *right)])


def _emit(grid: Grid, choice: Choice, element: DType) -> Kernel:
    code, threads = grid.code, choice["group"]
    across = 2 if choice["rows"] >= choice["columns"] else threads // 64
    down = threads // 32 // across
    height, width = choice["rows"] // down, choice["columns"] // across
    if height % 16 or width % 16 or height * width > 4096:
        raise Unfit
    ring = Ring(code, grid, threads, element, choice["stages"], choice["stages"] - 1)
    warp, member = ring.item // 32, ring.item % 32
    top, start = warp // across * height, warp % across * width
    sums = {
        (row, column): [code.let("float", "0", "sum") for _ in range(4)]
        for row in range(0, height, 16)
        for column in range(0, width, 8)
    }

    def multiply(slab: str) -> None:
        for chunk in range(0, 8, 2):
            left = {r: fragments(ring.left, slab, member, top + r, chunk, True) for r in range(0, height, 16)}
            right = {c: fragments(ring.right, slab, member, start + c, chunk, False) for c in range(0, width, 16)}
            for (row, column), names in sums.items():
                multiply_fragments(code, element, names, left[row], right[column // 16 * 16][column % 16 // 4 :][:2])

    ring.run(multiply, lambda: None)
    ring.finish(
        (top + row + member // 4 + half * 4, start + column + member % 4 * 2, names[half], names[half + 1])
        for (row, column), names in sums.items()
        for half in (0, 2)
    )
    return code.kernel(str(choice), grid.groups, threads, alone=True)
