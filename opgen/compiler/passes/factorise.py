"""Spares long sums the work that their loops would repeat.

A sum over several indices of a product of several factors is taken one index after another, so that a chain of matrices
costs what its products do. A costly part of a term that most loops leave alone is worked out once, beforehand.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index, Reduce
from opgen.compiler.ir.statements import Assign, Program, Statement
from opgen.compiler.passes.indexing import Names, all_indices, points
from opgen.compiler.passes.structure import arithmetic, contraction, factors_of, product_of, terms_of

_FEWEST_TERMS = 2**16
# Of the partial sums that could come first, only so many of the shortest are followed up.
_MOST_INDICES, _MOST_TRIED = 6, 2
# Prices, in multiply-adds of a matrix product: a term of any other sum, and an element of a temporary.
_PLAIN_TERM, _STORED_ELEMENT = 6, 32
# A part is stored if it takes this many additions, and the sum has this many terms for each of its values.
_COSTLY, _REUSE = 8, 64
# With this many terms for each element that it reads, a sum does not wait for memory.
_BOUND_BY_ARITHMETIC = 16
# A temporary may be this large, or so many times as large as the largest array of the statement.
_ALWAYS_ALLOWED, _MOST_GROWTH = 2**20, 16


def factorise(program: Program, names: Names, most_bytes: int) -> Program:
    result: list[Statement] = []
    for statement in program:
        if isinstance(statement, Assign) and statement.value.reduces:
            largest = max(array.size for array in (statement.target, *statement.value.arrays))
            limit = min(max(_ALWAYS_ALLOWED, _MOST_GROWTH * largest), most_bytes // DType.float64.itemsize)
            statement = _Rewriter(statement, names, limit, result).run()
        result.append(statement)
    return tuple(result)


class _Way(NamedTuple):
    """A value, the statements that have to come before it, and the price of all."""

    price: float
    before: tuple[Assign, ...]
    value: Expr


@dataclass
class _Rewriter:
    """New statements go to the end of `result`. None stores more than `limit` elements."""

    statement: Assign
    names: Names
    limit: int
    result: list[Statement]

    def run(self) -> Assign:
        def rule(node: Expr) -> Expr | None:
            if not isinstance(node, Reduce):
                return None if node.reduces else node
            if node.body.reduces or terms_of(node) < _FEWEST_TERMS:
                return node
            way = self._cheapest(self._with_parts_stored(node))
            self.result += way.before
            return self._with_factors_outside(way.value) if isinstance(way.value, Reduce) else way.value

        return walk.map_expressions(self.statement, walk.replacer(rule))

    def _stored(self, value: Expr) -> tuple[Assign, Expr]:
        """The axes are in the order of an array that it reads at every point, or else in the statement's."""
        whole = [load for load in walk.loads(value) if load.free == value.free and not value.reduces][:1]
        known = [*(position for load in whole for position in load.at), *all_indices([self.statement])]
        order = [index for index in dict.fromkeys(known) if isinstance(index, Index) and index in value.free]
        return self.names.temporary(value, order, self.statement.origin)

    def _with_parts_stored(self, node: Reduce) -> Expr:
        def rule(part: Expr) -> Expr | None:
            size = points(part.free)
            if part.dtype.kind != "float" or part.free.isdisjoint(node.indices):
                return part
            if size > min(terms_of(node) // _REUSE, self.limit):
                return None
            if arithmetic(part) < _COSTLY:
                return part
            producer, read = self._stored(part)
            self.result.append(producer)
            return read

        return walk.rebuild(node, [walk.replacer(rule)(node.body)])

    def _with_factors_outside(self, node: Reduce) -> Expr:
        """The bare sum gets a statement of its own, which the gradients of several factors can then share."""
        largest = max((points(load.free) for load in walk.loads(node)), default=1)
        if node.reducer != "sum" or node.dtype.kind != "float" or terms_of(node) < _BOUND_BY_ARITHMETIC * largest:
            return node
        factors, tests = factors_of(node.body, frozenset(node.indices))
        inside = [factor for factor in factors if not factor.free.isdisjoint(node.indices)]
        outside = [factor for factor in factors if factor.free.isdisjoint(node.indices)]
        # Any other sum keeps factors that come from data, since they may be what keeps it in range.
        from_data = any(factor.arrays for factor in outside)
        worthwhile = from_data if contraction(node) else bool(outside) and not from_data
        if (
            not inside
            or not worthwhile
            or not all(test.arrays and test.free.isdisjoint(node.indices) for test in tests)
        ):
            return node
        producer, read = self._stored(make.reduce("sum", node.indices, product_of(inside[1:], inside[0])))
        self.result.append(producer)
        return make.select(make.all_of(tests), product_of(outside, read), make.const(0, node.dtype))

    def _cheapest(self, node: Expr) -> _Way:
        if not isinstance(node, Reduce):
            return _Way(points(node.free) * _PLAIN_TERM, (), node)
        best = _Way(terms_of(node) * (1 if contraction(node) else _PLAIN_TERM), (), node)
        bound = best.price / 2
        fitting = [found for found in _partial_sums(node) if points(found[0].free) <= self.limit]
        for inner, factors, tests in sorted(fitting, key=lambda found: terms_of(found[0]))[:_MOST_TRIED]:
            first = self._cheapest(inner)
            producer, read = self._stored(first.value)
            term = make.select(make.all_of(tests), product_of(factors, read), make.const(0, node.dtype))
            rest = self._cheapest(make.reduce("sum", [k for k in node.indices if k not in inner.indices], term))
            price = first.price + rest.price + producer.target.size * _STORED_ELEMENT
            if price < bound:
                best, bound = _Way(price, (*first.before, producer, *rest.before), rest.value), price
        return best


def _partial_sums(node: Reduce) -> Iterator[tuple[Reduce, Sequence[Expr], Sequence[Expr]]]:
    """Sums over some of the indices, each with the factors and the tests that stay outside it."""
    if node.reducer != "sum" or node.dtype.kind != "float" or not 1 < len(node.indices) <= _MOST_INDICES:
        return
    factors, tests = factors_of(node.body, frozenset(node.indices))
    # Within a partial sum, a test would no longer apply to the other factors.
    untested = [index for index in node.indices if not any(index in test.free for test in tests)]
    users = {index: frozenset(factor for factor in factors if index in factor.free) for index in untested}
    for inside in dict.fromkeys(filter(None, users.values())):
        indices: list[Index] = [index for index in untested if users[index] and users[index] <= inside]
        term = product_of((factor for factor in factors if factor in inside), make.const(1, node.dtype))
        inner = make.reduce("sum", indices, term)
        if isinstance(inner, Reduce) and len(indices) < len(node.indices) and inner.indices == tuple(indices):
            yield inner, [factor for factor in factors if factor not in inside], tests
