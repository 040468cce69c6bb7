"""A task's tallies in a GPU product's epilogue: each work-item sums its own rows, and local memory joins those."""

from __future__ import annotations

from collections.abc import Sequence

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.spelling import lane, vector
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.schedules.contraction.grid import Grid, ceiling
from opgen.compiler.schedules.contraction.product import spread
from opgen.compiler.task import Tallies


def tallies_of(grid: Grid) -> Tallies | None:
    """The task's tallies, if this kernel's tiles are their blocks and it stores the matrices that they read."""
    product, tallies = grid.product, grid.code.task.tallies
    if tallies is None or (1, tallies.row.extent, tallies.column.extent) != product.sizes[:3]:
        return None
    return tallies if product.stores_matrices(grid.code.task) and grid.left.length == tallies.length else None


class Tallier:
    """One work-item's sums for `width` columns of the tile. `first` holds the product's in the first row."""

    def __init__(self, grid: Grid, tallies: Tallies, column: Expr, width: int, first: str) -> None:
        self.grid, self.tallies, self.column, self.width = grid, tallies, column, width
        code, product, count = grid.code, grid.product, tallies.column.extent // width
        self.sums = [code.let(vector("float", width), "0", "tally") for _ in tallies.terms]
        last = make.call("min", (grid.right.start + column) // width, count - 1)
        self.columns = code.index(count, code.value(last)) * width + lane(width)
        self.firsts: Sequence[Statement] = ()
        if tallies.use_first:
            place = spread(grid.left.start, product.rows) | spread(self.columns, product.columns)
            self.firsts = product.epilogue(code, first, width, place)
        code.hoist(self._terms(Index("any row", tallies.row.extent), ()))

    def _terms(self, row: Expr, stores: Sequence[Statement]) -> list[Expr]:
        """The terms at a row, with the values that the stores give there in place of reads."""
        tallies, written = self.tallies, self.grid.code.task.written
        place: dict[Expr, Expr] = {tallies.row: row, tallies.column: self.columns, tallies.first: self.grid.left.start}

        def rule(node: Expr) -> Expr | None:
            if isinstance(node, Load) and node.array in written:
                for store in self.firsts if tallies.first in node.free else stores:
                    if isinstance(store, Assign) and store.target is node.array:
                        return make.cast(store.value, node.array.dtype)
            return place.get(node)

        return [walk.replacer(rule)(term) for _, term in tallies.terms]

    def finish(self, total: str, row: Expr) -> None:
        """As `Grid.finish`, and adds the row's terms."""
        code, product = self.grid.code, self.grid.product
        with self.grid.place(row, self.column, self.width) as place:
            stores = product.epilogue(code, total, self.width, place)
            terms = self._terms(walk.substitute(position_in(product.rows), place), stores)
            for name, term in zip(self.sums, terms, strict=True):
                code.line(f"{name} += {code.as_type(term, 'float', self.width)};")
            code.store_all(stores)


def store_tallies(talliers: Sequence[Tallier], floats: str, item: Index, member: Expr, members: int) -> None:
    """Joins the sums of the `members` work-items that share columns. `floats` is local memory with room for all."""
    grid, tallies = talliers[0].grid, talliers[0].tallies
    code, columns = grid.code, grid.right.length
    code.barrier()
    with code.when(make.call("lt", member, members)):
        for each in talliers:
            for number, name in enumerate(each.sums):
                at = code.value((number * members + member) * columns + each.column)
                code.line(f"*(__local {vector('float', each.width)}*)({floats} + {at}) = {name};")
    code.barrier()
    with code.loop(ceiling(columns, item.extent)) as turn:
        within = turn * item.extent + item
        column = grid.right.start + within
        with code.when(make.all_of([make.call("lt", within, columns), make.call("lt", column, tallies.column.extent)])):
            for number, (array, _) in enumerate(tallies.terms):
                parts = (f"({floats})[{code.value((number * members + n) * columns + within)}]" for n in range(members))
                total = code.adopt(code.let("float", " + ".join(parts)), array.dtype)
                memory.store(code, array, grid.left.start // tallies.length * tallies.column.extent + column, total)
