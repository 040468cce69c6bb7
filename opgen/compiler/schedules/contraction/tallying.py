"""A task's tallies in a GPU product's epilogue, whose tiles are their blocks."""

from __future__ import annotations

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Expr
from opgen.compiler.schedules.contraction.grid import Grid
from opgen.compiler.schedules.contraction.product import spread
from opgen.compiler.schedules.tallying import Patch, Tallier
from opgen.compiler.task import Tallies


def tallies_of(grid: Grid) -> Tallies | None:
    """The task's tallies, if this kernel's tiles are their blocks and it stores the matrices that they read."""
    product, tallies = grid.product, grid.code.task.tallies
    if tallies is None or (1, tallies.row.extent, tallies.column.extent) != product.sizes[:3]:
        return None
    return tallies if product.stores_matrices(grid.code.task) and grid.left.length == tallies.length else None


class TileTallier(Tallier):
    """`first` holds the product's sums in the tile's first row."""

    def __init__(self, grid: Grid, tallies: Tallies, column: Expr, width: int, first: str) -> None:
        self.grid, code, product, count = grid, grid.code, grid.product, tallies.column.extent // width
        last = make.call("min", (grid.right.start + column) // width, count - 1)
        columns = code.index(count, code.value(last)) * width + lane(width)
        place = spread(grid.left.start, product.rows) | spread(columns, product.columns)
        patch = Patch(code, tallies, grid.left.start, grid.right.start, grid.right.length)
        super().__init__(patch, column, columns, product.epilogue(code, first, width, place))

    def finish(self, total: str, row: Expr, exist: bool = False) -> None:
        """As `Grid.finish`, and adds the row's terms."""
        code, product = self.grid.code, self.grid.product
        with self.grid.place(row, self.column, self.width, exist) as place:
            stores = product.epilogue(code, total, self.width, place)
            self.add(walk.substitute(position_in(product.rows), place), stores)
            code.store_all(stores)
