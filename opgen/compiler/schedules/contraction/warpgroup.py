"""Tensor cores through Hopper's `wgmma`: each group of four warps multiplies 64 rows straight from local memory.

NVIDIA's OpenCL compiler targets `sm_90`, which lacks the instruction. So it passes through as a comment, and the
driver layer changes the target and uncovers it in the PTX.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.schedules.contraction.aligned import ALIGNMENTS, as_aligned
from opgen.compiler.schedules.contraction.grid import Grid, best_starts, ceiling, groups_at, kept_resident, splits
from opgen.compiler.schedules.contraction.product import Product, element_type, lower_product
from opgen.compiler.schedules.contraction.swizzled import (
    LINE,
    REASON,
    Operand,
    Ring,
    aligns,
    asm,
    fewest_flops,
    is_copied_whole,
    stages_for,
)
from opgen.compiler.schedules.contraction.tile import Pair
from opgen.compiler.schedules.contraction.warp import fragments
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

HIDDEN = "//hopper "
PATCHES = ((".target sm_90", ".target sm_90a"), (HIDDEN, ""))
TEAM = 128
_SHORT_DEPTH = 1280
# What a compute unit has, and what a work-item needs beside its sums.
REGISTERS, SPARE_REGISTERS = 2**16, 32
# Below this many operations, `mma.sync` is done before an operand has been turned.
_WORTH_TURNING = 2**32
# For rows and columns: work-items, stages, the share of the peak speed, and the groups that run at once.
_TILES = {
    (128, 256): (256, 4, 1.0, 1),
    (128, 192): (256, 4, 1.0, 1),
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
    swap, turn = _orientation(product) if element is DType.float32 else (0, 0)
    tiles = [(rows, columns, speed, resident) for (rows, columns), (_, _, speed, resident) in _TILES.items()]
    slab, overhead, starts = LINE // element.itemsize, 400 / element.itemsize, []
    oriented = product.transposed() if swap else product
    turns_in_registers = element is DType.float32 and (not turn and oriented.right_is_crosswise or bool(swap))
    align = aligns(task, product)
    oriented = as_aligned(oriented, task.precision == "bf16", align)
    # Any other operand needs registers, which one team with all of a large tile's sums cannot spare.
    lean = is_copied_whole(oriented.left, oriented.rows[-1], oriented.depth[-1], element) and (
        bool(turn) or is_copied_whole(oriented.right, oriented.columns[-1], oriented.depth[-1], element)
    )
    for start in best_starts(oriented, target.compute_units, slab, tiles, overhead):
        threads, stages, _, _ = _TILES[start["rows"], start["columns"]]
        team = {"group": threads, "stages": stages_for(oriented, start, target, stages)}
        # Short sums are mostly start and epilogue, which a third group on the unit overlaps better than a third stage.
        short = start["split"] == 1 and oriented.sizes[3] <= _SHORT_DEPTH and lean and not turns_in_registers
        if short and start["rows"] == start["columns"] == 128 and groups_at(oriented, start) > 2 * target.compute_units:
            team = {"group": TEAM, "stages": 2}
        starts.append(Choice.of("wgmma", start | team | {"swap": swap, "turn": turn, "align": align}))
    worth = _WORTH_TURNING if element is DType.float32 and oriented.right_is_crosswise else fewest_flops(product)
    sizes = (64, 128, 192, 256)
    values = {
        "stages": (2, 3, 4, 5, 6),
        "split": splits(starts),
        "columns": sizes,
        "rows": sizes,
        "group": (128, 256, 384),
    }
    values |= {"swap": (0, 1), "align": ALIGNMENTS} | ({"turn": (0, 1)} if element is DType.float32 else {})
    return Space(starts[0], product.phase_values | values, tuple(starts[1:4]), REASON, task.flops >= worth)


def _orientation(product: Product) -> tuple[int, int]:
    """Whether to swap the operands, and whether to turn the right one beforehand: tf32 needs it along the depth."""
    _, rows, columns, depth = product.sizes
    if not product.right_is_crosswise:
        return 0, 0
    other = product.transposed()
    if (
        depth >= 2048
        and not product.phases
        and other.can_turn_right
        and (not product.can_turn_right or 2 * rows <= columns)
    ):
        return 1, int(other.right_is_crosswise)
    return 0, int(rows >= 384)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    product = Product.of(task) if "wgmma" in target.features else None
    if product is None or (element := element_type(task, product)) is None:
        raise Unfit
    slab = LINE // element.itemsize

    def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
        return _emit(Grid(code, product, piece, (choice["rows"], choice["columns"], slab)), choice, element)

    return lower_product(task, target, choice, emit, lambda each: ceiling(each.sizes[3], slab))


def descriptor(crosswise: bool, address: str, depth: int = 64) -> str:
    """An operand in local memory, with its strides and the 128-byte swizzle. Adding 1 moves it by 16 bytes."""
    leading = depth * LINE if crosswise else 16
    fields = 1 << 62 | (8 * LINE >> 4) << 32 | (leading >> 4) << 16
    return f"(ulong)((({address}) & 0x3FFFF) >> 4) | {fields}UL"


def quarter_bytes(crosswise: bool) -> int:
    """How far apart the four parts of a slab's depth lie."""
    return 16 * LINE if crosswise else 32


def _descriptor(operand: Operand, address: str, part: int) -> str:
    start = f"{address} + {operand.offset + part * quarter_bytes(operand.crosswise)}"
    return descriptor(operand.crosswise, start)


def multiply(
    code: Code,
    sums: Sequence[str],
    left: str | Sequence[str],
    right: str,
    crosswise: tuple[bool, bool],
    adds: bool = True,
    element: DType = DType.bfloat16,
) -> None:
    """Starts a product 32 bytes deep. `right` is a descriptor, and `left` is one too or else four words."""
    given = [f'"l"({left})'] if isinstance(left, str) else [f'"r"({word})' for word in left]
    *places, last = (f"%{len(sums) + number}" for number in range(len(given) + 1))
    source, turnable = (places[0], crosswise) if isinstance(left, str) else (f"{{{', '.join(places)}}}", crosswise[1:])
    kind, turns = ("k16.f32.bf16.bf16", turnable) if element is DType.bfloat16 else ("k8.f32.tf32.tf32", ())
    registers, flags = (
        ", ".join(f"%{n}" for n in range(len(sums))),
        ", ".join(str(int(n)) for n in (adds, 1, 1, *turns)),
    )
    instruction = f"wgmma.mma_async.sync.aligned.m64n{2 * len(sums)}{kind} {{{registers}}}, {source}, {last}, {flags};"
    asm(code, HIDDEN + instruction, [f'"{"+" if adds else "="}f"({name})' for name in sums], [*given, f'"l"({right})'])


def resident_groups(target: Target, threads: int, registers: int, local_bytes: int) -> int:
    """Held to too few registers, the assembler spills sums that are in flight, and the kernel is slow or faults."""
    return kept_resident(target, min(target.local_limit // local_bytes, REGISTERS // threads // registers, 4))


def place_of(item: Expr, at: Expr | int) -> tuple[Expr, Expr]:
    """The row within a team's 64, and the column, of a work-item's sum number `at`."""
    return item % TEAM // 32 * 16 + item % 32 // 4 + at // 2 % 2 * 8, item % 4 * 2 + at // 4 * 8 + at % 2


def pairs_of(item: Expr, band: Expr, sums: Sequence[str]) -> Iterator[Pair]:
    for at in range(0, len(sums), 2):
        row, column = place_of(item, at)
        yield band * 64 + row, column, sums[at], sums[at + 1]


def _emit(grid: Grid, choice: Choice, element: DType) -> Kernel:
    code, (rows, columns, threads, stages) = grid.code, (choice[n] for n in ("rows", "columns", "group", "stages"))
    bands = rows // 64 // (threads // TEAM)
    if bands * 64 * threads != rows * TEAM or bands * columns > 256:
        raise Unfit
    # A crosswise tf32 operand on the left goes through registers, which have to be free again for the next slab.
    from_registers = element is DType.float32 and grid.left.along_own
    # With four stages or more, one multiplication stays in flight across the barrier.
    in_flight = int(stages >= 4 and not from_registers)
    ring = Ring(code, grid, threads, element, stages, stages - 1 - in_flight, element is DType.float32)
    sums = [[code.let("float", "0", "sum") for _ in range(columns // 2)] for _ in range(bands)]
    turns = ring.left.crosswise, ring.right.crosswise
    first_band = ring.item // TEAM * bands

    def left_operand(slab: str, band: Expr, part: int) -> str | list[str]:
        if not from_registers:
            return _descriptor(ring.left, f"{slab} + {code.value(band * 64 * LINE)}", part)
        start = band * 64 + ring.item % TEAM // 32 * 16
        return fragments(ring.left, slab, ring.item % 32, start, 2 * part, True)

    def multiply_slab(slab: str) -> None:
        lefts = {(part, n): left_operand(slab, first_band + n, part) for part in range(4) for n in range(bands)}
        asm(code, f"{HIDDEN}wgmma.fence.sync.aligned;")
        for (part, number), left in lefts.items():
            multiply(code, sums[number], left, _descriptor(ring.right, slab, part), turns, element=element)
        asm(code, f"{HIDDEN}wgmma.commit_group.sync.aligned;")

    def wait(pending: int, outputs: list[str]) -> None:
        asm(code, f"{HIDDEN}wgmma.wait_group.sync.aligned {pending};", outputs)

    ring.run(multiply_slab, lambda: wait(in_flight, []), " fence.proxy.async.shared::cta;")
    wait(0, [f'"+f"({name})' for band in sums for name in band])
    ring.finish(pair for number, band in enumerate(sums) for pair in pairs_of(ring.item, first_band + number, band))
    needed = bands * columns // 2 + ring.left.registers + ring.right.registers + SPARE_REGISTERS
    resident = resident_groups(code.target, threads, needed, ring.bytes)
    return code.kernel(str(choice), grid.groups, threads, alone=True, resident=resident, patches=PATCHES)
