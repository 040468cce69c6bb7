"""Products with all of float32's digits on Hopper's tensor cores.

A float32 value is exactly the sum of three bfloat16 values. Of the nine products of such thirds, the six largest are
taken: the others are below float32's own rounding. Tensor cores cut their sums off, so they add only one slab of the
depth, the small terms first, and the ordinary adder takes it from there.

The thirds of an infinity would make a NaN. So a sum that comes out as NaN is made again by a plain loop.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import vector
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index, Load
from opgen.compiler.passes.indexing import guarded
from opgen.compiler.schedules.contraction.grid import Grid, Side, best_starts, ceiling, splits
from opgen.compiler.schedules.contraction.product import Product, element_type, lower_product
from opgen.compiler.schedules.contraction.swizzled import CHUNKS, LINE, asm
from opgen.compiler.schedules.contraction.tile import Tile
from opgen.compiler.schedules.contraction.warpgroup import (
    HIDDEN,
    PATCHES,
    TEAM,
    descriptor,
    pairs_of,
    place_of,
    quarter_bytes,
)
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

NAME = "wgmma_fp32"
_SLAB, _LANES, THIRDS = 64, 4, 3
# Which third of each operand, from the smallest product to the largest.
TERMS = ((2, 0), (0, 2), (1, 1), (1, 0), (0, 1), (0, 0))
# Where tiles are badly filled, plain multiply-adds are below their peak too.
FEWEST_FLOPS, _LEAST_GAIN = 2**28, 0.8
# For rows and columns: the speed over that of plain multiply-adds, and the groups that run at once.
_TILES = {(128, 128): (2.3, 1), (128, 64): (1.75, 1), (64, 64): (1.25, 2)}
# The depth that takes as long as a tile's start and its epilogue.
_OVERHEAD = 48
# Multiplications that are started before the next slab is cut up, so that the tensor cores do not wait for that.
_HEAD_START = 7


def _product(task: Task, target: Target) -> Product | None:
    product = Product.of(task) if "wgmma" in target.features else None
    return product if product and product.dtype is DType.float32 and element_type(task, product) is None else None


def space(task: Task, target: Target) -> Space | None:
    product = _product(task, target)
    if product is None:
        return None
    tiles = [(*tile, speed / _TILES[128, 128][0], resident) for tile, (speed, resident) in _TILES.items()]
    starts = [
        Choice.of(NAME, start | {"swap": 0, "align": 0})
        for start in best_starts(product, target.compute_units, _SLAB, tiles, _OVERHEAD)
    ]
    values = {"split": splits(starts), "rows": (64, 128), "columns": (64, 128), "swap": (0, 1), "align": (0, 1)}
    reason = "It is a sum of float32 products, which tensor cores make exactly from thirds of each factor."
    promising = task.flops >= FEWEST_FLOPS and gain(product, starts[0]) > _LEAST_GAIN
    return Space(starts[0], product.phase_values | values, tuple(starts[1:]), reason, promising)


def speedup(task: Task, target: Target) -> float:
    """How many times as fast as plain multiply-adds the task's product would run by default."""
    found, product = space(task, target), Product.of(task)
    return max(gain(product, found.default), 1) if product and found and found.promising else 1


def gain(product: Product, choice: Choice) -> float:
    """The expected speed over the peak of plain multiply-adds."""
    _, rows, columns, depth = product.sizes if choice.get("together", 0) else product.phase_sizes
    steps = ((rows, choice["rows"]), (columns, choice["columns"]), (depth, _SLAB))
    filled = math.prod(size / (ceiling(size, step) * step) for size, step in steps)
    return _TILES[choice["rows"], choice["columns"]][0] * filled * depth / (depth + _OVERHEAD * choice["split"])


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if _product(task, target) is None or (choice["rows"], choice["columns"]) not in _TILES:
        raise Unfit

    def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
        return _emit(Grid(code, product, piece, (choice["rows"], choice["columns"], _SLAB)), choice)

    return lower_product(task, target, choice, emit, lambda each: ceiling(each.sizes[3], _SLAB))


class _Share:
    """Four neighbouring elements of each slab of an operand, which wait in registers until they are cut up."""

    def __init__(self, grid: Grid, side: Side, number: Expr, offset: int) -> None:
        self.code, self.grid, self.side = grid.code, grid, side
        line, start = number // (_SLAB // _LANES), number % (_SLAB // _LANES) * _LANES
        self.within, self.k = (line // _SLAB * _SLAB + start, line % _SLAB) if side.along_own else (line, start)
        self.address = line * LINE + make.call("bitwise_xor", start // 8, line % CHUNKS) * 16 + start % 8 * 2 + offset
        self.held = self.code.let("float4", "0", "next")
        self.is_plain = isinstance(self._read(Index("any step", grid.steps)), Load)

    def _read(self, step: Expr) -> Expr:
        k = self.grid.depth_at(step) + self.k
        value = self.side.read(self.within, k, _LANES, self.side.along_own)
        return guarded(value, make.call("lt", step, self.grid.steps))

    def fetch(self, step: Expr) -> None:
        self.code.line(f"{self.held} = {self.code.as_type(self._read(step), 'float', _LANES)};")

    def publish(self, slab: str) -> None:
        code = self.code
        for third, bits in enumerate(thirds_of(code, self.held, _LANES)):
            to = f'"r"({slab} + {code.value(self.address + third * self.side.length * LINE)})'
            asm(code, "st.shared.v2.b32 [%0], {%1, %2};", (), [to, f'"r"({bits}.x)', f'"r"({bits}.y)'])


def thirds_of(code: Code, floats: str, width: int) -> Iterator[str]:
    """Each third of a vector, the largest first, as words that hold two lanes."""
    words = vector("uint", width // 2)
    for third in range(THIRDS):
        yield (bits := code.let(words, f"as_{words}({memory.bfloat16_bits(code, floats, width)})"))
        if third < THIRDS - 1:
            floats = code.let(f"const float{width}", f"{floats} - {memory.widen_bfloat16(code, bits, width)}")


def _refill(shares: Sequence[_Share], slab: str, step: Expr) -> Iterator[None]:
    """Fills the slab, and fetches the one for `step`. Pauses after each share, so that other work can come between."""
    for share in shares:
        share.publish(slab)
        if share.is_plain:
            share.fetch(step)
        yield
    # Arithmetic on what is read has to wait for it, so these wait together.
    for share in shares:
        if not share.is_plain:
            share.fetch(step)


def _multiply(grid: Grid, places: Sequence[str], sums: Sequence[str], meanwhile: Iterator[None]) -> None:
    """Sets the sums to the products of one slab, whose two operands start at the local addresses in `places`."""
    code, sides, count = grid.code, (grid.left, grid.right), len(sums)
    starts = [code.let("const ulong", descriptor(side.along_own, at)) for side, at in zip(sides, places, strict=True)]
    updated, registers = [f'"+f"({name})' for name in sums], ", ".join(f"%{n}" for n in range(count))
    head = f"{HIDDEN}wgmma.mma_async.sync.aligned.m64n{2 * count}k16.f32.bf16.bf16 {{{registers}}}"
    turned = ", ".join(str(int(side.along_own)) for side in sides)
    asm(code, "fence.proxy.async.shared::cta;")
    code.barrier()
    asm(code, f"{HIDDEN}wgmma.fence.sync.aligned;", updated)
    for number, (thirds, part) in enumerate(itertools.product(TERMS, range(4))):
        inputs = [
            f'"l"({start} + {(third * side.length * LINE + part * quarter_bytes(side.along_own)) // 16})'
            for start, side, third in zip(starts, sides, thirds, strict=True)
        ]
        asm(code, f"{head}, %{count}, %{count + 1}, {int(number > 0)}, 1, 1, {turned};", updated, inputs)
        if number >= _HEAD_START:
            next(meanwhile, None)
    asm(code, f"{HIDDEN}wgmma.commit_group.sync.aligned;")
    list(meanwhile)
    asm(code, f"{HIDDEN}wgmma.wait_group.sync.aligned 0;", updated)


def _emit(grid: Grid, choice: Choice) -> Kernel:
    code, rows, columns = grid.code, choice["rows"], choice["columns"]
    threads, slab_bytes = rows // 64 * TEAM, THIRDS * (rows + columns) * LINE
    tile = Tile(code, grid, threads, 2 * slab_bytes)
    band, right_offset = tile.item // TEAM, THIRDS * rows * LINE
    shares = [
        _Share(grid, side, tile.item + turn * threads, offset)
        for side, offset in ((grid.left, 0), (grid.right, right_offset))
        for turn in range(side.length * _SLAB // _LANES // threads)
    ]
    totals, sums = ([code.let("float", "0", name) for _ in range(columns // 2)] for name in ("total", "sum"))
    for share in shares:
        share.fetch(make.const(0))
    list(_refill(shares, tile.base, make.const(1)))
    with code.loop(grid.steps, unroll=1) as step:
        now, coming = (code.let("uint", f"{tile.base} + {code.value(at % 2 * slab_bytes)}") for at in (step, step + 1))
        places = f"{now} + {code.value(band * 64 * LINE)}", f"{now} + {right_offset}"
        _multiply(grid, places, sums, _refill(shares, coming, step + 2))
        for total, name in zip(totals, sums, strict=True):
            code.line(f"{total} += {name};")
    tile.finish(pairs_of(tile.item, band, totals), lambda: _sum_again(tile, band, totals))
    return code.kernel(str(choice), grid.groups, threads, alone=True, resident=1, patches=PATCHES)


def _sum_again(tile: Tile, band: Expr, totals: list[str]) -> None:
    """Replaces this work-item's NaNs by plain sums, which end at their first NaN."""
    code, grid = tile.code, tile.grid
    with code.block(f"if (isnan({' + '.join(totals)}))"), code.loop(len(totals), unroll=1) as at:
        row, column = place_of(tile.item, at)
        stored = f"({tile.floats})[{code.value((band * 64 + row) * tile.pitch + column)}]"
        with code.block(f"if (isnan({stored}))"):
            total = code.let("float", "0", "again")
            with code.loop(grid.steps * _SLAB, unroll=1) as term:
                k = grid.depth_at(make.const(0)) + term
                left, right = grid.left.read(band * 64 + row, k, 1, False), grid.right.read(column, k, 1, False)
                code.line(f"{total} += {code.as_type(left, 'float', 1)} * {code.as_type(right, 'float', 1)};")
                code.line(f"if (isnan({total})) break;")
            code.line(f"{stored} = {total};")
