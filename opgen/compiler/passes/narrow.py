"""Mixed precision: activations and their gradients are stored as bfloat16. Statistics and results are not."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Expr, Load
from opgen.compiler.ir.statements import Assign, Check, Origin, Statement
from opgen.compiler.passes.group import Group
from opgen.compiler.passes.indexing import points, reductions
from opgen.compiler.passes.structure import contraction
from opgen.compiler.target import Precision

# Narrowing an array below this size saves nothing.
NARROWED_SIZE = 2**14
# A sum over more terms than a filter has is a statistic.
_WINDOW = 49


def narrow(groups: Sequence[Group], exact: Collection[Array], precision: Callable[[Origin], Precision]) -> None:
    """The `exact` arrays keep their type."""
    narrowed: dict[Array, Array] = {}
    wide = set(exact)
    for each in groups:
        long = any(points(node.indices) > _WINDOW and not contraction(node) for node in reductions(each.stores))
        for store in each.stores:
            if isinstance(store, Check):
                continue
            target, statistic = store.target, long and store.indices == each.outer
            mixed = precision(store.origin) == "bf16" and isinstance(store, Assign)
            if mixed and target.dtype is DType.float32 and target.size >= NARROWED_SIZE and not statistic:
                narrowed[target] = make.array(target.name, DType.bfloat16, target.shape)
            else:
                wide.add(target)
    narrowed = {array: new for array, new in narrowed.items() if array not in wide}

    def rule(node: Expr) -> Expr:
        if isinstance(node, Load) and node.array in narrowed:
            return make.load(narrowed[node.array], node.at, node.guard)
        return node

    def rewrite(store: Statement) -> Statement:
        store = walk.map_expressions(store, walk.rewriter(rule))
        return store if isinstance(store, Check) else replace(store, target=narrowed.get(store.target, store.target))

    for each in groups if narrowed else ():
        each.stores = list(map(rewrite, each.stores))
