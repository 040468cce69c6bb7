"""Writes the kernel of the `sparse` schedule.

The blocks and copies are those of `packed`. Each row of a slab also gets a mask, with a bit for each value that is not
zero. A tile is then one row of many vectors, and takes a turn for each bit. Zero times an infinity is NaN, so a panel
that is not all finite takes every turn.
"""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import vector
from opgen.compiler.schedules.contraction.blocks import Axis, Block, Turn
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.packing import Packing
from opgen.compiler.schedules.contraction.product import Product
from opgen.compiler.task import Choice, Unfit

# A mask is kept as two halves, since vectors of 64-bit lanes would take twice the instructions.
_HALF = 32
MASK_BITS = 2 * _HALF


def short_slabs(product: Product, depth: int, general: bool) -> Axis:
    """Slabs near `depth` that a mask can cover."""
    cuts = (Axis.cut(product.depth, size, 16, general=general) for size in (depth, depth * 3 // 4))
    if (found := next((cut for cut in cuts if cut.reserved <= MASK_BITS), None)) is None:
        raise Unfit
    return found


class Skipping(Packing):
    def __init__(self, product: Product, code: Code, choice: Choice) -> None:
        super().__init__(product, code, choice)
        self.lanes_of_bits = vector("uint", self.width)

    def _strips(self, general: bool) -> Axis:
        """All of a block's rows, so that a panel stays in the first cache for as long as can be."""
        return Axis.cut(self.product.rows, self.choice["rows"], 16, general=general)

    def _slabs(self, general: bool) -> Axis:
        return short_slabs(self.product, self.choice["depth"], general)

    def _strips_in_block(self) -> int:
        return 1

    def _copy_left(self, rows: Block, depth: Block) -> None:
        super()._copy_left(rows, depth)
        code, room = self.code, ceiling(self.tall, 16) * 16
        code.line(f"uint masks[2][{room}] __attribute__((aligned(128)));")
        (self._mask_across if self.by_rows else self._mask_along)(rows, depth)

    def _nonzero(self, offset: str) -> str:
        return f"as_{self.lanes_of_bits}(*({self.ctype}*)(left + {offset}) != ({self.ctype})0)"

    def _mask_across(self, rows: Block, depth: Block) -> None:
        code, bits = self.code, self.lanes_of_bits
        with code.block(f"for (int row = 0; row < {rows.count}; row += {self.width})"):
            for half in range(2):
                mask, start = code.let(bits, "0"), half * _HALF
                code.line("#pragma unroll 4")
                with code.block(f"for (int k = min({depth.count}, {start + _HALF}) - 1; k >= {start}; k--)"):
                    code.line(f"{mask} = {mask} + {mask} - {self._nonzero(f'k * {self.row_pitch} + row')};")
                code.line(f"*({bits}*)(masks[{half}] + row) = {mask};")

    def _mask_along(self, rows: Block, depth: Block) -> None:
        code, bits = self.code, self.lanes_of_bits
        code.keep_scalar()
        with code.block(f"for (int row = 0; row < {rows.count}; row++)"):
            for half in range(2):
                starts = range(half * _HALF, min((half + 1) * _HALF, self.depth.reserved), self.width)
                terms = [
                    f"({self._nonzero(f'row * {self.deep} + {k}')} & "
                    f"({bits})({', '.join(f'{1 << (k + n) % _HALF}u' for n in range(self.width))}))"
                    for k in starts
                ]
                code.line(f"masks[{half}][row] = {self._merged(' | '.join(terms)) if terms else 0};")

    def _merged(self, bits: str) -> str:
        """The bits of all lanes in one."""
        width, bits = self.width, self.code.let(self.lanes_of_bits, bits)
        while (width := width // 2) > 0:
            bits = self.code.let(vector("uint", width), f"{bits}.lo | {bits}.hi")
        return bits

    def _multiply(self, strip: Turn, columns: Block, slab: Turn) -> None:
        rows, depth, first = strip.block, slab.block, slab.first
        code, ctype, vectors = self.code, self.ctype, range(self.choice["vectors"])
        row_step, depth_step = self._left_steps
        every = code.let("const ulong", f"~0UL >> ({MASK_BITS} - {depth.count})")
        code.keep_scalar()
        with code.block(f"for (int column = 0; column < {columns.count}; column += {self.panel})"):
            code.line(f"const {ctype}* panel = (const {ctype}*)(right + column * {self.deep});")
            forced = code.let("const ulong", f"{self._is_not_finite(depth)} ? {every} : 0")
            code.keep_scalar()
            with code.block(f"for (int row = 0; row < {rows.count}; row++)"):
                code.line(f"{ctype}* out = ({ctype}*)(sums + {self._sum_at('row', 'column')});")
                code.line(f"const {self.base}* factors = left + row * {row_step};")
                self._start_tile()
                with code.block(f"if (!({first}))"):
                    code.line(" ".join(f"c0_{n} = out[{n}];" for n in vectors))
                mask = f"upsample(masks[1][row], masks[0][row]) & {every} | {forced}"
                code.keep_scalar()
                with code.block(f"for (ulong turns = {mask}; turns; turns &= turns - 1)"):
                    code.line("const ulong k = popcount((turns - 1) & ~turns);")
                    code.line(f"const {ctype}* b = panel + k * {len(vectors)};")
                    self._add_terms([f"({ctype})factors[k * {depth_step}]"], [f"b[{n}]" for n in vectors])
                code.line(" ".join(f"out[{n}] = c0_{n};" for n in vectors))

    def _is_not_finite(self, depth: Block) -> str:
        """Tests the panel. A finite number less itself has no bit set."""
        code, count = self.code, self.choice["vectors"]
        found = code.let(self.lanes_of_bits, "0")
        code.keep_scalar()
        with code.block(f"for (const {self.ctype}* b = panel; b < panel + {depth.count} * {count}; b += {count})"):
            terms = (f"as_{self.lanes_of_bits}(b[{n}] - b[{n}])" for n in range(count))
            code.line(f"{found} |= {' | '.join(terms)};")
        return self._merged(found)

    def _sum_at(self, row: str, column: str) -> str:
        return f"({column} / {self.panel} * {self.tall} + {row}) * {self.panel} + {column} % {self.panel}"

    def _total(self, row: str, column: str, columns: Block) -> str:
        return f"*({self.ctype}*)(sums + {self._sum_at(row, column)})"
