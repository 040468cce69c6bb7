"""Copies a matrix of odd width into rows that are whole vectors, which a GPU then reads in wide loads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Expr, Index, Load, Reduce
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.indexing import by_name, factor, guarded, points
from opgen.compiler.passes.split import reading_within

if TYPE_CHECKING:
    from opgen.compiler.schedules.contraction.product import Product

_VECTOR_BYTES, _MOST_LANES = 16, 8
# A copy pays if the other side is this long, since about three tiles then read each element.
_REUSE = 384


def _ragged_run(operand: Expr, own: Sequence[Index], depth: Sequence[Index]) -> Index | None:
    """The index along which the operand is contiguous, if it is no window and its runs end within a vector."""
    if not isinstance(operand, Load) or points(operand.free) > operand.array.size:
        return None
    lanes = _VECTOR_BYTES // operand.array.dtype.itemsize
    fast = next((index for index in (depth[-1], own[-1]) if factor(operand.at[0], index) == 1), None)
    return fast if fast is not None and fast.extent > 2 * lanes and fast.extent % lanes else None


def _ragged_runs(product: Product) -> tuple[Index | None, Index | None]:
    left = _ragged_run(product.left, product.rows, product.depth)
    return left, _ragged_run(product.right, product.columns, product.depth)


def would_gain(product: Product) -> bool:
    others = [other for run, other in zip(_ragged_runs(product), (product.columns, product.rows), strict=True) if run]
    return bool(others) and min(map(points, others)) >= _REUSE


def with_whole_vectors(product: Product) -> tuple[Product, list[Assign]]:
    """The product over longer runs, and the statements that make its copies. These hold zeros in the added places."""
    runs = _ragged_runs(product)
    longer = {run: Index(f"padded {run.name}", run.extent + -run.extent % _MOST_LANES) for run in runs if run}
    sides: list[Expr] = []
    copies: list[Assign] = []
    for operand, run in zip((product.left, product.right), runs, strict=True):
        sides.append(guarded(walk.substitute(operand, longer), _existing(longer, operand.free)))
        if isinstance(operand, Load) and run is not None:
            loops = tuple(longer.get(index, index) for index in (*by_name(operand.free - {run}), run))
            copy = make.array(f"aligned {len(copies)}", operand.array.dtype, [points(loops)])
            copies.append(Assign(copy, loops, (position_in(loops),), sides[-1], product.stores[0].origin))
            sides[-1] = make.load(copy, [position_in(loops)])
    inside = _existing(longer, frozenset([*product.rows, *product.columns]))

    def change(expr: Expr) -> Expr:
        return reading_within(inside)(walk.substitute(expr, longer))

    node, moved = change(product.node), (walk.map_expressions(store, change) for store in product.stores)
    assert isinstance(node, Reduce)
    stores = tuple(replace(s, where=make.all_of([s.where, inside])) for s in moved if isinstance(s, Assign))
    rows, columns, depth = (
        tuple(longer.get(index, index) for index in each) for each in (product.rows, product.columns, product.depth)
    )
    changed = replace(product, node=node, left=sides[0], right=sides[1], scale=change(product.scale), stores=stores)
    return replace(changed, rows=rows, columns=columns, depth=depth), copies


def _existing(longer: Mapping[Index, Index], used: frozenset[Index]) -> Expr:
    return make.all_of(make.call("lt", new, old.extent) for old, new in longer.items() if old in used)
