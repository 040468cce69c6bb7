"""Writes the kernel of the `packed` schedule.

One work-item owns a block of the output. For each slab of the depth it copies the right operand into contiguous private
memory. It then takes its rows a strip at a time: copies the left operand, sweeps a tile of vector accumulators over
both, and after the last slab runs the epilogue. The copies absorb strides, windows and padding. With `direct`, a left
operand that has none of those is read where it lies.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeGuard

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.memory import at_lane
from opgen.compiler.codegen.spelling import STORAGE, lane, vector
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import TRUE, Expr, Index, Load
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.indexing import factor, points
from opgen.compiler.schedules.contraction.blocks import Axis, Block, Turn, overread
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.lookahead import Lookahead, Side
from opgen.compiler.schedules.contraction.product import Product, contiguous
from opgen.compiler.schedules.loops import bind_digits, large_loads, power_above, power_below
from opgen.compiler.schedules.prefetching import can_prefetch, prefetch, wants_prefetches
from opgen.compiler.schedules.stretches import add_tallies
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Unfit

# Private memory lies on a thread's stack.
_STACK_BYTES = 2**20
# The rows of a strip, which is about as large as the first cache.
STRIP = 48
# Runs are too short for the processor to see a stream in them, so each asks for the one that comes this much later.
_AHEAD = 4
# Runs that start fewer elements apart than this form one stream.
_STREAM = 256


def lanes(product: Product, target: Target) -> int:
    most = min(power_below(target.vector_width), 16) * 4 // product.dtype.itemsize
    return max(min(most, power_above(product.columns[-1].extent)), 2)


def registers(target: Target) -> int:
    """AVX2 has 16 vector registers. AVX-512 and NEON have 32."""
    return 16 if target.vector_width == 8 else 32


def slabs(product: Product, choice: Choice, general: bool) -> Axis:
    together = 1 + choice.get("pairs", 0)
    return Axis.cut(product.depth, choice["depth"], 16 * together, together, general=general)


def is_stored(operand: Expr, product: Product) -> TypeGuard[Load]:
    """Whether the operand lies in memory as the product needs it: with no padding, conversion or other arithmetic."""
    return isinstance(operand, Load) and operand.guard is TRUE and operand.array.dtype is product.dtype


def is_by_rows(product: Product) -> bool:
    """Whether the left operand, and so its copy, has its rows as neighbours."""
    return contiguous(product.left, product.rows[-1]) and not contiguous(product.left, product.depth[-1])


def left_stride(product: Product) -> int | None:
    """The distance between rows of the left operand, if it is a plain matrix that is contiguous along the depth."""
    left = product.left
    if not is_stored(left, product):
        return None
    plain = len(product.rows) == len(product.depth) == 1 and factor(left.at[0], product.depth[0]) == 1
    return factor(left.at[0], product.rows[0]) if plain else None


class Packing:
    """`base` is the type of the sums, and `word` that of the copies, whose rows are `deep` of those long."""

    def __init__(self, product: Product, code: Code, choice: Choice) -> None:
        self.product, self.code, self.choice = product, code, choice
        self.width, self.height = lanes(product, code.target), choice["height"]
        self.base = self.word = STORAGE[product.dtype]
        self.ctype, self.panel = vector(self.base, self.width), self.width * choice["vectors"]
        self.tile = list(itertools.product(range(self.height), range(choice["vectors"])))
        if (self.height + (self.height > 1)) * choice["vectors"] >= registers(code.target):
            raise Unfit
        general = code.task.general
        self.rows = self._strips(general)
        self.columns = Axis.cut(product.columns, choice["columns"], self.panel, self.width, general=general)
        self.depth = self._slabs(general)
        self.tall = ceiling(self.rows.reserved, self.height) * self.height
        self.wide = ceiling(self.columns.reserved, self.panel) * self.panel
        # Copies run over by up to a vector. An odd number of cache lines spreads rows over the cache's sets.
        self.deep = (ceiling(self.depth.reserved, 16) + 1 | 1) * 16
        self.by_rows = is_by_rows(product)
        self.row_pitch = (ceiling(self.tall, 16) + bool(self.rows.runs > 1 or self.rows.capacity) | 1) * 16
        self.stride = left_stride(product) if choice.get("direct", 0) else None

    def _strips(self, general: bool) -> Axis:
        """The shortest strips of rows that leave few tiles partly empty."""
        least = ceiling(min(STRIP, self.choice["rows"]), self.height) * self.height
        sizes = [least] if general else range(least, 4 * least + 1, self.height)
        cuts = [Axis.cut(self.product.rows, size, self.height, even=False, general=general) for size in sizes]
        return min(cuts, key=lambda cut: cut.room(self.height) * (1 + cut.length / 2000))

    def _slabs(self, general: bool) -> Axis:
        return slabs(self.product, self.choice, general)

    def _strips_in_block(self) -> int:
        return ceiling(self.choice["rows"], self.rows.reserved)

    def _row_blocks(self, strips: int, others: int) -> int:
        """How many share the rows, with at most so many strips each. One more may keep all cores busy to the end."""
        count, units = ceiling(self.rows.blocks, strips), self.code.target.compute_units
        uneven = count * others < 4 * units and count * others % units and not (count + 1) * others % units
        return count + (bool(uneven) and 1 < count < self.rows.blocks and not self.code.task.general)

    def emit(self, piece: Index) -> Kernel:
        code, product, general = self.code, self.product, self.code.task.general
        steps, strips = ceiling(self.depth.blocks, piece.extent), self._strips_in_block()
        column_block = Index("columns", self.columns.blocks)
        row_block = Index("rows", self._row_blocks(strips, points([*product.batch, piece, column_block])))
        strips = strips if general else ceiling(self.rows.blocks, row_block.extent)
        # A strip needs sums of its own only if they wait for another slab.
        strip_step = self.tall * self.wide if steps > 1 or general else 0
        sizes = self._room(self.tall * self.wide + strip_step * (strips - 1))
        if sum(sizes.values()) * product.dtype.itemsize > _STACK_BYTES * (2 if code.target.vector_width > 4 else 1):
            raise Unfit
        for name, size in sizes.items():
            code.line(f"{self.base if name == 'block' else self.word} {name}[{size}] __attribute__((aligned(128)));")
        grid = [*product.batch, piece, row_block, column_block]
        bind_digits(code, code.index(points(grid), "group"), grid)
        columns = self.columns.block(code, column_block)
        self._clear_last_tiles(columns, sizes)
        with self._share(piece, steps, self.depth) as slab:
            self._copy_right(columns, slab.block)
            with self._share(row_block, strips, self.rows) as strip:
                code.line(f"{self.base}* sums = block + {code.value(strip.own)} * {strip_step};")
                if self.stride is None:
                    self._copy_left(strip.block, slab.block)
                self._multiply(strip, columns, slab)
                with code.block(f"if ({slab.last})"):
                    self._finish(strip.block, columns)
                    add_tallies(code, self._stretch, strip.number, columns)
        return code.kernel(str(self.choice), points(grid), 1, alone=True, hint=self.ctype, stretch=self._stretch)

    def _room(self, sums: int) -> dict[str, int]:
        """The elements of each private array."""
        left = {"left": self.deep * (self.row_pitch if self.by_rows else self.tall)} if self.stride is None else {}
        return {"right": self.wide * self.deep, "block": sums} | left

    @property
    def _stretch(self) -> int:
        """The elements in each strip's rows, if the strips follow each other through the task's own results."""
        rows, product = self.rows, self.product
        even = not rows.leading or rows.last.extent % rows.chunk == 0
        plain = even and len(product.columns) == 1 and product.stores_matrices(self.code.task)
        return rows.runs * rows.chunk * self.columns.last.extent if plain else 0

    @contextmanager
    def _share(self, owner: Index, count: int, axis: Axis) -> Iterator[Turn]:
        """Loops over the owner's share of the blocks, which is at most `count`."""
        code, name = self.code, self.code.name("turn")
        if code.task.general:  # An even share's formula simplifies by the sizes, and each form would be a new kernel.
            first, end = owner * count, code.value(make.call("min", axis.blocks - owner * count, count))
        else:
            first, after = ((owner + n) * axis.blocks // owner.extent for n in range(2))
            end = code.value(after - first)
        code.keep_scalar()
        with code.block(f"for (int {name} = 0; {name} < {end}; {name}++)"):
            turn = code.index(count, name)
            number = code.index(axis.blocks, code.value(first + turn))
            yield Turn(turn, number, axis.block(code, number), f"{name} == 0", f"{name} + 1 == {end}")

    def _clear_last_tiles(self, columns: Block, sizes: Mapping[str, int]) -> None:
        """What the copies leave untouched is still multiplied, and stale bits there could be slow denormals."""
        code, count, panel, left = self.code, columns.count, self.panel, sizes.get("left", 0)
        if left and (self.rows.ragged(self.height) or code.task.general):
            code.line(f"for (int at = 0; at < {left}; at++) left[at] = 0;")
        if "right" in sizes and (self.columns.ragged(panel) or code.task.general):
            at = f"{count} / {panel} * {panel * self.deep} + at"
            code.line(f"if ({count} % {panel}) for (int at = 0; at < {panel * self.deep}; at++) right[{at}] = 0;")

    def _read(self, operand: Expr, place: Mapping[Index, Expr], along: Index, width: int) -> str:
        return self.code.as_type(overread(operand, place, along), self.base, width)

    def _ask_ahead(self, loads: Sequence[Load], place: Mapping[Index, Expr], slow: Index, runs: int = _AHEAD) -> None:
        """Prefetches what the loads will read so many steps of `slow` later, unless that is the same stream."""
        code = self.code
        for load in loads if can_prefetch(code.target) else ():
            step, position = factor(load.at[0], slow) or 0, at_lane(walk.substitute(load.at[0], place), 0)
            if abs(step) >= _STREAM and load.array.dtype.itemsize >= 4 and not position.arrays:
                code.line(prefetch(code, load.array, code.value(position + step * runs), near=True))

    def _copy_left(self, rows: Block, depth: Block) -> None:
        code, left = self.code, self.product.left
        slow, fast, pitch = (depth, rows, self.row_pitch) if self.by_rows else (rows, depth, self.deep)
        most = min(power_below(code.target.vector_width), 16) if contiguous(left, fast.axis.last) else 1
        width = min(most, power_above(fast.axis.chunk))
        with slow.each(code) as (line, slow_place), fast.each(code, width) as (at, fast_place):
            place, offset = slow_place | fast_place, f"{line} * {pitch} + {at}"
            self._ask_ahead(large_loads([left]) if width > 1 else [], place, slow.axis.last)
            value = self._read(left, place, fast.axis.last, width)
            code.line(f"left[{offset}] = {value};" if width == 1 else f"vstore{width}({value}, 0, left + {offset});")

    def _right_at(self, k: str, column: str) -> str:
        offset = f"({column} / {self.panel} * {self.deep} + {k}) * {self.panel} + {column} % {self.panel}"
        return f"*({self.word}{self.width}*)(right + {offset})"

    @property
    def _turns_right(self) -> bool:
        """Whether the right operand is contiguous along the depth, so that its tiles are transposed in registers."""
        right, long = self.product.right, self.depth.chunk >= self.width // 2
        return long and contiguous(right, self.depth.last) and not contiguous(right, self.columns.last)

    def _each_column(self, place: Mapping[Index, Expr], depth: Mapping[Index, Expr]) -> list[dict[Index, Expr]]:
        """The places of a vector's columns. Those past the end repeat the last one."""
        last = self.columns.last
        first = place[last] - lane(self.width)
        return [{**place, last: make.call("min", first + n, last.extent - 1), **depth} for n in range(self.width)]

    def _copy_right(self, columns: Block, depth: Block) -> None:
        code, right, width, last = self.code, self.product.right, self.width, self.columns.last
        if not self._turns_right:
            with depth.each(code) as (k, depth_place), columns.each(code, width) as (column, place):
                self._ask_ahead(large_loads([right]), depth_place | place, self.depth.last)
                code.line(f"{self._right_at(k, column)} = {self._read(right, depth_place | place, last, width)};")
            return
        with columns.each(code, width) as (column, place), depth.each(code, width) as (k, depth_place):
            places = self._each_column(place, depth_place)
            for each in places:
                self._ask_ahead(large_loads([right]), each, last, width)
            tile = code.transposed(self.base, [self._read(right, p, self.depth.last, width) for p in places])
            for number, name in enumerate(tile):
                code.line(f"{self._right_at(f'{k} + {number}', column)} = {name};")

    @property
    def _left_steps(self) -> tuple[int, int]:
        """How far apart rows lie in the left operand's copy, and steps of the depth."""
        return (1, self.row_pitch) if self.by_rows else (self.deep, 1)

    def _left_rows(self, rows: Block, depth: Block) -> tuple[list[str], int]:
        """Pointers to the rows of the tile at `row`, and their step along the depth."""
        code, left, numbers = self.code, self.product.left, range(self.height)
        if self.stride is None:
            row_step, depth_step = self._left_steps
            return [code.let(f"const {self.word}*", f"left + (row + {n}) * {row_step}") for n in numbers], depth_step
        assert isinstance(left, Load)
        # Rows past the end repeat the last one.
        ragged = self.rows.ragged(self.height) or code.task.general
        first, pointers = code.value(rows.start), []
        for within in (f"min(row + {n}, {rows.count} - 1)" if ragged else f"row + {n}" for n in numbers):
            place = {self.rows.last: code.index(self.rows.last.extent, f"{first} + {within}")}
            position = code.value(walk.substitute(left.at[0], place | {self.depth.last: depth.start}))
            pointers.append(code.let(f"__global const {self.base}*", f"{code.pointer(left.array)} + {position}"))
        return pointers, 1

    def _multiply(self, strip: Turn, columns: Block, slab: Turn) -> None:
        rows, depth, first = strip.block, slab.block, slab.first
        code, ctype, vectors = self.code, vector(self.word, self.width), range(self.choice["vectors"])
        with (
            code.block(f"for (int row = 0; row < {rows.count}; row += {self.height})"),
            code.block(f"for (int column = 0; column < {columns.count}; column += {self.panel})"),
        ):
            requests = self._look_ahead(strip, columns, slab)
            lefts, depth_step = self._left_rows(rows, depth)
            code.line(f"const {ctype}* b = (const {ctype}*)(right + column * {self.deep});")
            self._start_tile()
            code.line("#pragma unroll 2")
            with code.block(f"for (int k = 0; k < {self._turns(depth)}; k++, b += {len(vectors)})"):
                for request in requests:
                    code.line(request)
                self._add_terms([f"({ctype}){left}[k * {depth_step}]" for left in lefts], [f"b[{n}]" for n in vectors])
            self._keep_vectors(first)

    def _look_ahead(self, strip: Turn, columns: Block, slab: Turn) -> list[str]:
        """Prefetches the strip's results and the operands that come next. Gives those for the loop over `k`."""
        code, product = self.code, self.product
        if not wants_prefetches(code, self.choice):
            return []
        ahead = Lookahead(code, ceiling(self.depth.length, 1 + self.choice.get("pairs", 0)))
        across, strips = self.wide // self.panel, strip.own.extent
        tile, tiles = f"row / {self.height} * {across} + column / {self.panel}", self.tall // self.height * across
        in_slab = f"{code.value(strip.own)} * {tiles} + {tile}", strips * tiles
        down, along, deep = (block.side for block in (strip.block, columns, slab.block))
        if down and along:
            ahead.ask_for(self._touched(), (down, along), tile, tiles, when=slab.last)
        if down and deep:
            lefts = large_loads([product.left])
            if slab.own.extent == 1:
                ahead.ask_for(lefts, (down.next, deep), tile, tiles)
            elif self.by_rows and strips == self.rows.blocks:
                ahead.ask_for(lefts, (Side(down.along, make.const(0), down.along.extent), deep.next), *in_slab)
            else:
                ahead.ask_for(lefts, (down, deep.next), tile, tiles)
        if along and deep and slab.own.extent > 1:
            ahead.ask_for(large_loads([product.right]), (along, deep.next), *in_slab)
        return ahead.in_loop

    def _turns(self, depth: Block) -> str:
        return depth.count

    def _start_tile(self) -> None:
        self.code.line(f"{self.ctype} {', '.join(f'c{row}_{number} = 0' for row, number in self.tile)};")

    def _add_terms(self, lefts: Sequence[str], rights: Sequence[str]) -> None:
        code, ctype = self.code, vector(self.word, self.width)
        code.line(f"const {ctype} {', '.join(f'b{number} = {right}' for number, right in enumerate(rights))};")
        for row, number in self.tile:
            code.line(f"c{row}_{number} = {self._term(lefts[row], f'b{number}', f'c{row}_{number}')};")

    def _term(self, left: str, right: str, total: str) -> str:
        return f"fma({left}, {right}, {total})" if self.choice["fma"] else f"{left} * {right} + {total}"

    def _keep_vectors(self, first: str) -> None:
        self._keep(self.ctype, {row * self.wide // self.width + n: f"c{row}_{n}" for row, n in self.tile}, first)

    def _keep(self, ctype: str, totals: Mapping[int, str], first: str) -> None:
        """Adds a tile to the sums of the earlier slabs. `totals` are by their place, in units of `ctype`."""
        code = self.code
        code.line(f"{ctype}* out = ({ctype}*)(sums + row * {self.wide} + column);")
        for header, operator in ((f"if ({first})", "="), ("else", "+=")):
            with code.block(header):
                for place, total in totals.items():
                    code.line(f"out[{place}] {operator} {total};")

    def _total(self, row: str, column: str, columns: Block) -> str:
        return f"*({self.ctype}*)(sums + {row} * {self.wide} + {column})"

    def _touched(self) -> list[Load]:
        """The large arrays that the epilogue reads or writes along the columns."""
        product, last = self.product, self.columns.last
        outside = walk.replacer(dict[Expr, Expr]({product.node: make.const(1, product.dtype)}).get)
        roots = [make.load(s.target, s.at) + outside(s.value) for s in product.stores if isinstance(s, Assign)]
        return [load for load in large_loads(roots) if factor(load.at[0], last) == 1]

    def _finish(self, rows: Block, columns: Block) -> None:
        code, product, last, touched = self.code, self.product, self.columns.last, self._touched()
        with rows.each(code) as (row, row_place), columns.each(code, self.width) as (column, column_place):
            self._ask_ahead(touched, row_place | column_place, self.rows.last, 2)
            total = code.let(self.ctype, self._total(row, column, columns))
            inside = make.call("lt", column_place[last], last.extent)
            product.finish(code, total, self.width, row_place | column_place, inside)
