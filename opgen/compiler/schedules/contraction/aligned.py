"""Copies an operand whose contiguous runs are no whole vectors into runs that are, for a GPU's wide loads.

That is a matrix of odd width, or an image of three channels. A window is unfolded along its last axis alone.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Affine, Expr, Index, Load, Reduce
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.indexing import factor, guarded, points
from opgen.compiler.passes.split import reading_within

if TYPE_CHECKING:
    from opgen.compiler.schedules.contraction.product import Product

_VECTOR_BYTES = 16
# A copy pays if the product would read each element of it about this often.
_REUSE, _TILE = 3, 128


def _ragged_run(operand: Expr, own: Sequence[Index], depth: Sequence[Index]) -> Index | None:
    """The index along which the operand is contiguous, if its runs are longer than a vector and end within one."""
    if not isinstance(operand, Load):
        return None
    lanes = _VECTOR_BYTES // operand.array.dtype.itemsize
    fast = next((index for index in (depth[-1], own[-1]) if factor(operand.at[0], index) == 1), None)
    return fast if fast is not None and fast.extent > 2 * lanes and fast.extent % lanes else None


def _folded(operand: Load, fast: Index) -> tuple[Expr, dict[Index, Expr]]:
    """The read with one index for each pair that it uses only as `stride * place + tap`, and each index's value."""
    sums = [node for node in walk.nodes(operand) if isinstance(node, Affine)]
    alone = {child for node in walk.nodes(operand) if not isinstance(node, Affine) for child in node.children}
    free = sorted(operand.free - {fast}, key=lambda index: (-abs(factor(operand.at[0], index) or 0), index.name))
    values: dict[Index, Expr] = {index: index for index in free}
    read: Expr = operand
    for place, tap in itertools.permutations(free, 2):
        if values.get(place) is not place or values.get(tap) is not tap or not alone.isdisjoint((place, tap)):
            continue
        steps = [(dict(node.terms).get(place, 0), dict(node.terms).get(tap, 0)) for node in sums]
        stride = next((s for s in range(1, min(tap.extent, 5)) if all(far == s * near for far, near in steps)), 0)
        if stride and tap.extent <= place.extent:
            both = Index(f"{place.name} with {tap.name}", stride * (place.extent - 1) + tap.extent)
            read = walk.substitute(read, {place: make.const(0), tap: both})
            values = {
                (both if i is place else i): (stride * place + tap if i is place else v) for i, v in values.items()
            }
            del values[tap]
    return read, values


def would_gain(product: Product) -> bool:
    """Whether some operand is ragged, and the tiles read it often enough to pay for a copy."""
    for operand, own, other in (
        (product.left, product.rows, product.columns),
        (product.right, product.columns, product.rows),
    ):
        if isinstance(operand, Load) and (fast := _ragged_run(operand, own, product.depth)):
            reads = points(operand.free) * -(-points(other) // _TILE)
            if points(own) >= points(other) and reads >= _REUSE * points([*_folded(operand, fast)[1], fast]):
                return True
    return False


def with_whole_vectors(product: Product) -> tuple[Product, list[Assign]]:
    """The product over longer runs, and the statements that make its copies. These hold zeros in the added places."""
    runs = {
        "left": _ragged_run(product.left, product.rows, product.depth),
        "right": _ragged_run(product.right, product.columns, product.depth),
    }
    longer = {fast: Index(f"padded {fast.name}", -(-fast.extent // 8) * 8) for fast in runs.values() if fast}
    exists = make.all_of(make.call("lt", new, old.extent) for old, new in longer.items())
    substitute, within = walk.substituter(dict[Index, Expr](longer.items())), reading_within(exists)
    sides, copies = {}, []
    for name, fast in runs.items():
        operand: Expr = getattr(product, name)
        if fast is None:
            sides[name] = _zero_past_the_end(operand, longer)
            continue
        assert isinstance(operand, Load)
        read, values = _folded(operand, fast)
        loops = tuple(longer.get(index, index) for index in (*values, fast))
        copy = make.array(f"aligned {name}", operand.array.dtype, [points(loops)])
        value = _zero_past_the_end(read, longer)
        copies.append(Assign(copy, loops, (position_in(loops),), value, product.stores[0].origin))
        places = {longer.get(index, index): substitute(place) for index, place in values.items()}
        sides[name] = make.load(copy, [walk.substitute(position_in(loops), places)])
    outside = [make.call("lt", new, old.extent) for old, new in longer.items() if old not in product.depth]
    stores = [walk.map_expressions(store, lambda expr: within(substitute(expr))) for store in product.stores]
    node = within(substitute(product.node))
    assert isinstance(node, Reduce)
    rows, columns, depth = (
        tuple(longer.get(i, i) for i in each) for each in (product.rows, product.columns, product.depth)
    )
    kept = tuple(replace(s, where=make.all_of([s.where, *outside])) for s in stores if isinstance(s, Assign))
    scale = within(substitute(product.scale))
    changed = replace(product, node=node, left=sides["left"], right=sides["right"], scale=scale, stores=kept)
    return replace(changed, rows=rows, columns=columns, depth=depth), copies


def _zero_past_the_end(operand: Expr, longer: dict[Index, Index]) -> Expr:
    tests = (make.call("lt", new, old.extent) for old, new in longer.items() if old in operand.free)
    return guarded(walk.substitute(operand, dict[Index, Expr](longer.items())), make.all_of(tests))
