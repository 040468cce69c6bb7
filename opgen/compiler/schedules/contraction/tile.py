"""The local memory of a tensor-core kernel, and the epilogue that passes the tile's sums through it."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import vector
from opgen.compiler.ir import make
from opgen.compiler.ir.nodes import Expr
from opgen.compiler.ir.statements import Assign
from opgen.compiler.schedules.contraction.grid import Grid
from opgen.compiler.schedules.contraction.tallying import TileTallier, tallies_of
from opgen.compiler.schedules.loops import power_below
from opgen.compiler.schedules.tallying import store_tallies

# A row, an even column, and the names of the sums there and in the next column.
Pair = tuple[Expr, Expr, str, str]
# The epilogue's reads of so many rows are under way together.
_ROWS_AT_ONCE = 8


class Tile:
    """The sums pass through the memory that has held the operands, in bands of rows if they do not fit at once."""

    def __init__(self, code: Code, grid: Grid, threads: int, operand_bytes: int) -> None:
        self.code, self.grid, self.item = code, grid, code.index(threads, "item")
        rows, self.pitch = grid.left.length, grid.right.length + 8
        self.bytes = room = max(operand_bytes, (rows if tallies_of(grid) else 64) * self.pitch * 4)
        self.band = next(size for size in (rows, rows // 2, rows // 4, 64) if size * self.pitch * 4 <= room)
        local = code.local("float", room // 16, 4, alignment=1024)
        self.floats = f"(__local float*){local}"
        self.base = code.let("const uint", f"(uint)(ulong){local}")

    def finish(self, pairs: Iterable[Pair], mend: Callable[[], None] = lambda: None) -> None:
        """The epilogue. Before it, `mend` may change the sums that this work-item has put into local memory."""
        code, grid, pairs = self.code, self.grid, list(pairs)
        floats, threads = self.floats, self.item.extent
        narrow = all(isinstance(s, Assign) and s.target.dtype.itemsize == 2 for s in grid.product.stores)
        width = grid.output_width(8 if narrow else 4)
        downwards = width == 1 and grid.product.writes_along(grid.product.rows[-1])
        across = grid.right.length // width
        with code.loop(grid.left.length // self.band, unroll=1) as band:
            code.barrier()
            for row, column, first, second in pairs:
                mine = code.value(make.call("eq", row // self.band, band))
                at = code.value(row % self.band * self.pitch + column)
                code.line(f"if ({mine}) *(__local float2*)({floats} + {at}) = (float2)({first}, {second});")
            mend()
            code.barrier()
            if across <= threads and (tallies_of(grid) or threads % across == 0 and not downwards):
                self._finish_by_columns(band * self.band, width)
                return
            with code.loop(self.band * across // threads, unroll=_ROWS_AT_ONCE) as turn:
                number = turn * threads + self.item
                row, column = (
                    (number % self.band, number // self.band)
                    if downwards
                    else (number // across, number % across * width)
                )
                grid.finish(self._sums_at(row, column, width), band * self.band + row, column, width)

    def _sums_at(self, row: Expr, column: Expr, width: int) -> str:
        ctype, at = vector("float", width), self.code.value(row * self.pitch + column)
        return self.code.let(ctype, f"*(__local {ctype}*)({self.floats} + {at})")

    def _finish_by_columns(self, first_row: Expr, width: int) -> None:
        """Each work-item keeps to its columns. A test inside its loop would make each row's reads wait their turn."""
        code, grid, across = self.code, self.grid, self.grid.right.length // width
        members = min(power_below(self.item.extent // across), self.band)
        member, column, rows = self.item // across, self.item % across * width, grid.product.sizes[1]
        talliers = []
        if tallies := tallies_of(grid):
            talliers.append(TileTallier(grid, tallies, column, width, self._sums_at(make.const(0), column, width)))
        with code.when(make.all_of([make.call("lt", member, members), grid.has_columns(column, width)])):
            turns, until = self.band // members, ""
            if rows % grid.left.length:
                left = make.call("max", rows - grid.left.start - first_row - member, 0)
                until = code.value(make.call("min", (left + members - 1) // members, turns))
            with code.loop(turns, unroll=_ROWS_AT_ONCE, until=until) as turn:
                row = turn * members + member
                sums = self._sums_at(row, column, width)
                if talliers:
                    talliers[0].finish(sums, row, exist=True)
                else:
                    grid.finish(sums, first_row + row, column, width, exist=True)
        if talliers:
            store_tallies(talliers, self.floats, self.item, member, members)
