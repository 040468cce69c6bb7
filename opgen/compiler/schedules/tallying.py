"""A task's tallies on a GPU: each work-item sums the rows that it makes, and local memory joins those sums."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import vector, width_of
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.task import Tallies


class Patch(NamedTuple):
    """A work-group's part of the results: the block of rows that starts at `row`, in `length` columns from `column`."""

    code: Code
    tallies: Tallies
    row: Expr
    column: Expr
    length: int


class Tallier:
    """One work-item's sums for a vector of `columns`, which starts at the patch's own `column`.

    `firsts` are the stores of those columns in the patch's first row.
    """

    def __init__(self, patch: Patch, column: Expr, columns: Expr, firsts: Sequence[Statement]) -> None:
        self.patch, self.column, self.columns, self.firsts = patch, column, columns, firsts
        code, tallies, self.width = patch.code, patch.tallies, width_of(columns)
        self.sums = [code.let(vector("float", self.width), "0", "tally") for _ in tallies.terms]
        code.hoist(self._terms(Index("any row", tallies.row.extent), ()))

    def _terms(self, row: Expr, stores: Sequence[Statement]) -> list[Expr]:
        """The terms at a row, with the values that the stores give there in place of reads."""
        tallies, written = self.patch.tallies, self.patch.code.task.written
        place: dict[Expr, Expr] = {tallies.row: row, tallies.column: self.columns, tallies.first: self.patch.row}

        def rule(node: Expr) -> Expr | None:
            if isinstance(node, Load) and node.array in written:
                for store in self.firsts if tallies.first in node.free else stores:
                    if isinstance(store, Assign) and store.target is node.array:
                        return make.cast(store.value, node.array.dtype)
            return place.get(node)

        return [walk.replacer(rule)(term) for _, term in tallies.terms]

    def add(self, row: Expr, stores: Sequence[Statement]) -> None:
        code = self.patch.code
        for name, term in zip(self.sums, self._terms(row, stores), strict=True):
            code.line(f"{name} += {code.as_type(term, 'float', self.width)};")


def store_tallies(talliers: Sequence[Tallier], floats: str, item: Index, member: Expr, members: int) -> None:
    """Joins the sums of the `members` work-items that share columns. `floats` is local memory with room for all."""
    code, tallies, row, start, columns = talliers[0].patch
    code.barrier()
    with code.when(make.call("lt", member, members)):
        for each in talliers:
            for number, name in enumerate(each.sums):
                at = code.value((number * members + member) * columns + each.column)
                code.line(f"*(__local {vector('float', each.width)}*)({floats} + {at}) = {name};")
    code.barrier()
    with code.loop(-(-columns // item.extent)) as turn:
        within = turn * item.extent + item
        column = start + within
        with code.when(make.all_of([make.call("lt", within, columns), make.call("lt", column, tallies.column.extent)])):
            for number, (array, _) in enumerate(tallies.terms):
                parts = (f"({floats})[{code.value((number * members + n) * columns + within)}]" for n in range(members))
                total = code.adopt(code.let("float", " + ".join(parts)), array.dtype)
                memory.store(code, array, row // tallies.length * tallies.column.extent + column, total)
