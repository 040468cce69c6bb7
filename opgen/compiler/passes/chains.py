"""Recognises chains: reductions over a matrix that is itself made of short products, such as scores of pairs.

A chain runs in one sweep over that matrix, so the matrix need never be stored. A sum of `exp(score - m)` may even use
an `m` made from the row's maximum: it runs against the largest score so far, and is rescaled whenever that grows.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import FALSE, TRUE, Call, Const, Expr, Index, Reduce
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import factor, points, reductions, reindex
from opgen.compiler.passes.structure import contraction, factors_of, is_bfloat16, product_of

# The longest inner product, and the most columns: a block of rows holds that many values for each row.
MAX_WIDTH = 256


@dataclass(frozen=True)
class Operand:
    """A matrix over `along`, and either the chain's row or its sweep."""

    value: Expr
    along: Index

    @staticmethod
    def of(value: Expr, along: Index) -> Operand:
        common = Index("along", along.extent)
        return Operand(walk.substitute(value, {along: common}), common)


@dataclass(frozen=True)
class Pairing:
    """`node` is `scale * sum(left * right)`, where `left` belongs to a row and `right` to a step of the sweep."""

    node: Reduce
    left: Operand
    right: Operand
    scale: Expr


@dataclass(frozen=True)
class Total:
    """`node` sums `weight` over the sweep, times `right` if it has a `column`."""

    node: Expr
    weight: Expr
    column: Index | None
    right: Operand | None
    rescaled: bool


@dataclass(frozen=True)
class Chain:
    """`stores` use the `totals` and the `peak`, a maximum. The weights of rescaled totals read `level(peak)`."""

    batch: tuple[Index, ...]
    row: Index
    sweep: tuple[Index, ...]
    pairings: tuple[Pairing, ...]
    peak: Reduce | None
    totals: tuple[Total, ...]
    stores: tuple[Statement, ...]

    @staticmethod
    def of(stores: Sequence[Statement], outer: Sequence[Index]) -> Chain | None:
        if not is_chained(stores) or not all(isinstance(store, Assign) for store in stores):
            return None
        try:
            return _Reader(stores, tuple(outer)).chain()
        except _NoChain:
            return None

    @property
    def rights(self) -> list[Operand]:
        return list(dict.fromkeys(filter(None, self._factors)))

    @property
    def is_stored_narrow(self) -> bool:
        """Whether the right operands lie in memory as bfloat16."""
        return all(map(is_bfloat16, (right.value for right in self.rights)))

    @property
    def _factors(self) -> list[Operand | None]:
        return [*(pairing.right for pairing in self.pairings), *(total.right for total in self.totals)]

    @property
    def flops(self) -> int:
        widths = sum(right.along.extent if right else 1 for right in self._factors)
        return 2 * points([*self.batch, self.row, *self.sweep]) * widths

    @property
    def necessary(self) -> list[Expr]:
        """Linear tests of the position, such as causality, without which a point adds nothing to any reduction."""
        bodies = [*(total.weight for total in self.totals), *([self.peak.body] if self.peak else [])]
        neutral = [0.0] * len(self.totals) + [-math.inf] * (self.peak is not None)
        found = []
        for test in walk.nodes(*bodies):
            if not (isinstance(test, Call) and test.name in ("lt", "ge") and self.sweep[-1] in test.free):
                continue
            if test.arrays or None in (factor(test.args[0], index) for index in test.free) or test.args[1].children:
                continue
            for fails, wanted in ((FALSE, test), (TRUE, make.call("not", test))):
                assumed = map(walk.replacer(dict[Expr, Expr]({test: fails}).get), bodies)
                if all(map(make.is_const, map(walk.rewriter(_absorb), assumed), neutral)):
                    found.append(wanted)
        return found


def level(peak: Expr) -> Expr:
    """What scores are measured against: their maximum, or zero while that is not finite."""
    return make.select(make.call("lt", make.call("abs", peak), math.inf), peak, 0)


def is_chained(stores: Sequence[Statement]) -> bool:
    """Whether some reduction runs over short products."""
    own = {index for store in stores for index in store.indices}
    return any(not node.free <= own and contraction(node) for node in reductions(stores))


def row_loops(statement: Statement) -> tuple[Index, ...]:
    """The statement's indices, without the column if it is a chain."""
    if not is_chained([statement]):
        return statement.indices
    inner = frozenset[Index]().union(*(node.free for node in reductions([statement]) if not node.body.reduces))
    return tuple(index for index in statement.indices if index in inner)


def _absorb(node: Expr) -> Expr:
    """Lets zero and minus infinity swallow their finite neighbours."""
    if not isinstance(node, Call) or node.dtype.kind != "float":
        return node
    first, last = node.args[0], node.args[-1]
    if node.name == "mul" and make.is_const(last, 0) or node.name in ("mul", "div") and make.is_const(first, 0):
        return make.const(0, node.dtype)
    positive = isinstance(last, Const) and last.value > 0
    keeps = node.name in ("add", "sub") or node.name == "div" and positive
    return first if keeps and make.is_const(first, -math.inf) else node


class _NoChain(Exception):
    pass


def _require(condition: object) -> None:
    if not condition:
        raise _NoChain


class _Reader:
    def __init__(self, stores: Sequence[Statement], outer: tuple[Index, ...]) -> None:
        self.outer, self.own = outer, {index for store in stores for index in store.indices}
        found = reductions(stores)
        sweeps = [node for node in found if node.free <= self.own]
        self.sweep = tuple(Index(f"sweep {n}", index.extent) for n, index in enumerate(sweeps[0].indices))
        # With the same names, products that several reductions make become one node.
        names: dict[Index, Expr] = {}
        for node in found:
            common = self.sweep if node in sweeps else (Index("depth", node.indices[0].extent),)
            _require([index.extent for index in node.indices] == [index.extent for index in common])
            names.update(zip(node.indices, common, strict=True))
        self.stores = [reindex(store, names) for store in stores]
        found = reductions(self.stores)
        self.inner = [node for node in found if node.indices != self.sweep]
        self.sweeps = [node for node in found if node.indices == self.sweep]
        peaks = [node for node in self.sweeps if node.reducer != "sum"]
        _require(len(peaks) <= 1 and all(node.dtype is found[0].dtype for node in found))
        self.peak = peaks[0] if peaks else None
        _require(self.peak is None or self.peak.reducer == "max" and self.peak.free <= set(outer))
        _require(self.peak is None or not self._waits(self.peak.body))
        self.totals: dict[Expr, Total] = {}
        self.rewrite = walk.replacer(self._rule)

    def _waits(self, value: Expr) -> bool:
        return any(node in self.sweeps for node in walk.nodes(value))

    def chain(self) -> Chain:
        pairings = tuple(map(self._pairing, self.inner))
        stores = tuple(walk.map_expressions(store, self.rewrite) for store in self.stores)
        totals = tuple(self.totals.values())
        for store in stores:
            columns = [index for index in store.indices if index not in self.outer]
            _require(not columns or any(columns == [total.column] for total in totals))
        rights = [*(each.right for each in pairings), *(total.right for total in totals if total.right)]
        _require(all(right.along.extent <= MAX_WIDTH for right in rights))
        rows = [index for index in self.outer if not any(index in right.value.free for right in rights)]
        _require(rows)
        row = max(rows, key=lambda index: index.extent)
        batch = tuple(index for index in self.outer if index is not row)
        return Chain(batch, row, self.sweep, pairings, self.peak, totals, stores)

    def _pairing(self, node: Reduce) -> Pairing:
        shape = contraction(node)
        if shape is None:
            raise _NoChain
        shape = shape.transposed() if self.sweep[-1] in shape.left.free else shape
        _require(shape.left.free.isdisjoint(self.sweep) and node.free <= {*self.outer, *self.sweep})
        left, right = (Operand.of(side, node.indices[0]) for side in (shape.left, shape.right))
        return Pairing(node, left, right, shape.scale)

    def _rule(self, node: Expr) -> Expr | None:
        if not isinstance(node, Reduce) or node is self.peak:
            return None if node.reduces and node is not self.peak else node
        summed, one = frozenset(self.sweep), make.const(1, node.dtype)
        columns = node.free.difference(self.outer)
        factors, tests = factors_of(node.body, summed, wholly=True)
        scales = [each for each in factors if each.free.isdisjoint(summed)]
        rights = [each for each in factors if each not in scales and each.free & columns]
        weights = [each for each in factors if each not in scales and each not in rights]
        waiting, test = [each for each in weights if self._waits(each)], make.all_of(tests)
        _require(len(columns) == bool(rights) and len(waiting) <= 1 and not any(each.reduces for each in rights))
        _require(not test.free & columns and not self._waits(test))
        for each in waiting:
            weights[weights.index(each)], correction = self._against_level(each)
            scales.append(correction)
        weight, right = make.select(test, product_of(weights, one), 0), product_of(rights, one)
        total, column = Reduce("sum", self.sweep, weight * right), next(iter(columns), None)
        self.totals[total] = Total(total, weight, column, Operand.of(right, column) if column else None, bool(waiting))
        scale = product_of(map(self.rewrite, scales), one)
        if tests and scale.arrays:
            # A row that the tests empty may have no finite scale, as after a softmax over nothing.
            return make.select(make.call("eq", total, 0), make.const(0, node.dtype), scale * total)
        return scale * total

    def _against_level(self, weight: Expr) -> tuple[Expr, Expr]:
        """`exp(score - m)` as two factors: one for within the sweep, and one for after it."""
        match weight, self.peak:
            case Call("exp", (Call("sub", (score, shift)),)), Reduce() as peak:
                _require(score is peak.body and shift.free.isdisjoint(self.sweep))
                # By the level, a row with no finite score would scale its zero by `exp(-shift)`, which may overflow.
                return make.call("exp", score - level(peak)), make.call("exp", peak - shift)
        raise _NoChain
