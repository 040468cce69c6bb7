"""Joins a window's last axis with a few channels behind it, so that an operand is read in longer runs."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Call, Const, Expr, Index, Load, Reduce
from opgen.compiler.passes.indexing import factor

if TYPE_CHECKING:
    from opgen.compiler.schedules.contraction.product import Product

_SHORT = 8


def _merged(operand: Expr, slow: Index, fast: Index, both: Index) -> Expr | None:
    """The read in terms of the joined index, if it needs no division."""
    if not isinstance(operand, Load) or (factor(operand.at[0], slow), factor(operand.at[0], fast)) != (fast.extent, 1):
        return None
    tests = []
    for test in make.conjuncts(operand.guard):
        if not test.free.isdisjoint((slow, fast)):
            if not (isinstance(test, Call) and test.name in ("lt", "ge") and isinstance(test.args[1], Const)):
                return None
            if factor(test.args[0], slow) != 1 or fast in test.free:
                return None
            # `slow + rest < end` is `slow * n + fast + rest * n < end * n`.
            test = make.call(test.name, (test.args[0] - slow) * fast.extent + both, test.args[1] * fast.extent)
        tests.append(test)
    position = walk.substitute(operand.at[0], {slow: affine.integer(0), fast: both})
    return make.load(operand.array, [position], make.all_of(tests))


def with_longer_runs(product: Product) -> Product:
    for name in ("depth", "rows", "columns"):
        indices: tuple[Index, ...] = getattr(product, name)
        if len(indices) < 2 or indices[-1].extent >= _SHORT:
            continue
        slow, fast = indices[-2:]
        both = Index(f"{slow.name} and {fast.name}", slow.extent * fast.extent)
        divided = walk.substituter({slow: both // fast.extent, fast: both % fast.extent})
        sides = [side for side in (product.left, product.right) if fast in side.free]
        merged = {side: _merged(side, slow, fast, both) for side in sides}
        if not merged or None in merged.values():
            continue
        left, right = (merged.get(side) or divided(side) for side in (product.left, product.right))
        product = replace(product, left=left, right=right)
        if name == "depth":
            product = replace(product, depth=(*indices[:-2], both))
            continue
        node = divided(product.node)
        assert isinstance(node, Reduce)
        stores = tuple(walk.map_expressions(store, divided) for store in product.stores)
        product = replace(product, node=node, scale=divided(product.scale), stores=stores)
        joined = (*indices[:-2], both)
        product = replace(product, rows=joined) if name == "rows" else replace(product, columns=joined)
    return product
