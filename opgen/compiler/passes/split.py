"""Splits loops so that the divisions that reshapes and strides leave in subscripts disappear."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Call, Const, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Recurrence, Scan, Statement
from opgen.compiler.passes.indexing import AnyStatement, Names, all_nodes, reindex


def next_split(statements: Sequence[Statement], unevenly: Sequence[Index] = ()) -> tuple[Index, int] | None:
    """An index and the length of the inner loop to split from it. Those in `unevenly` need not divide."""
    whole = [statement.along for statement in statements if isinstance(statement, Scan | Recurrence)]
    for node in all_nodes(statements):
        if isinstance(node, Call) and node.name in ("floordiv", "mod") and node.dtype.kind == "int":
            dividend, divisor = node.args
            if not isinstance(divisor, Const) or divisor.value <= 1:
                continue
            for term, step in affine.split(dividend)[0].items():
                period = int(divisor.value) // math.gcd(int(divisor.value), step)
                splittable = isinstance(term, Index) and 1 < period < term.extent and term not in whole
                if isinstance(term, Index) and splittable and (term.extent % period == 0 or term in unevenly):
                    return term, period
    return None


def split_loops(
    statements: Sequence[AnyStatement], outer: Sequence[Index], names: Names, unevenly: bool = False
) -> tuple[list[AnyStatement], list[Index]]:
    """The statements and their shared `outer` loops after all useful splits."""
    statements, outer = list(statements), list(outer)
    while (found := next_split(statements, outer if unevenly else ())) is not None:
        index, period = found
        high, low = names.index(math.ceil(index.extent / period)), names.index(period)
        statements = [reindex(statement, {index: high * period + low}) for statement in statements]
        outer = [part for loop in outer for part in ((high, low) if loop is index else (loop,))]
        if index.extent % period:
            statements = [restricted(each, make.call("lt", high * period + low, index.extent)) for each in statements]
    return statements, outer


def reading_within(inside: Expr) -> Callable[[Expr], Expr]:
    """A rewrite that keeps reads which depend on the test's indices from happening where it is false."""

    def restrict(node: Expr) -> Expr:
        if not isinstance(node, Load):
            return node
        tests = [test for test in make.conjuncts(inside) if _concerns(test, node)]
        return make.load(node.array, node.at, make.all_of([node.guard, *tests]))

    return walk.rewriter(restrict)


def _concerns(test: Expr, load: Load) -> bool:
    """False if each place that the load reads is also read where the test holds, as a filter is at every pixel."""
    others = dict.fromkeys(test.free - load.free, affine.integer(0))
    return not test.free.isdisjoint(load.free) and not (others and walk.substitute(test, others) is TRUE)


def restricted(statement: AnyStatement, inside: Expr) -> AnyStatement:
    """An assignment that neither reads nor writes where `inside` is false."""
    assert isinstance(statement, Assign)
    changed = walk.map_expressions(statement, reading_within(inside))
    return replace(changed, where=make.all_of([changed.where, inside]))
