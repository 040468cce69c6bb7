"""Reverse mode within one expression: from the gradient of its value to that of each read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opgen.compiler.ir import make
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.nodes import FALSE, TRUE, Array, Call, Cast, Const, Expr, Index, Load, Reduce, Select
from opgen.compiler.language.values import balanced


class Flow(NamedTuple):
    """A gradient that counts only where `condition` holds. Elsewhere it may be anything, even NaN."""

    condition: Expr
    value: Expr

    @property
    def masked(self) -> Expr:
        return make.select(self.condition, self.value, make.const(0, self.value.dtype))


class Contribution(NamedTuple):
    """`array.grad[at] += flow` for every point of `indices`."""

    array: Array
    indices: tuple[Index, ...]
    at: tuple[Expr, ...]
    flow: Flow


def total(terms: Sequence[Expr]) -> Expr:
    result: Expr = balanced(Expr.__add__, terms)
    return result


def merged(flows: Sequence[Flow]) -> Flow:
    """The sum of flows, under the conditions that they share and where any of the others holds."""
    groups: dict[Expr, list[Expr]] = {}
    for condition, value in flows:
        groups.setdefault(condition, []).append(value)
    if len(groups) == 1:
        return Flow(flows[0].condition, total([flow.value for flow in flows]))
    shared = [test for test in make.conjuncts(flows[0].condition) if all(test in make.conjuncts(c) for c in groups)]
    own = [make.all_of(test for test in make.conjuncts(condition) if test not in shared) for condition in groups]
    value = total([Flow(test, total(values)).masked for test, values in zip(own, groups.values(), strict=True)])
    always = any(make.call("not", test) in own for test in own)
    either = TRUE if always else balanced(lambda first, second: make.call("or", first, second), own)
    return Flow(make.all_of([*shared, either]), value)


@dataclass(frozen=True)
class Adjoint:
    """Differentiates by the `active` arrays, and not through the `cancelled` maxima, whose gradient is zero.

    `known` turns a part of the forward expression into what the backward pass reads for it, and `held` does so
    through a stored copy. `store` puts a backward value over some indices into a temporary, where that is possible.
    """

    active: frozenset[Array]
    cancelled: frozenset[Reduce]
    known: Callable[[Expr], Expr]
    held: Callable[[Expr], Expr]
    store: Callable[[Sequence[Index], Expr], Expr] | None

    def contributions(self, root: Expr, indices: tuple[Index, ...], seed: Flow) -> Iterator[Contribution]:
        arriving = {root: [seed]}
        for node in self._parents_first(root):
            if node not in arriving:
                continue
            condition, value = merged(arriving.pop(node))
            flow = Flow(condition, make.cast(value, node.dtype))
            if isinstance(node, Load):
                at = tuple(map(self.known, node.at))
                # A point outside the array is dropped anyway.
                inside = make.conjuncts(make.in_range(at, node.array.shape))
                tests = make.conjuncts(make.all_of([condition, self.known(node.guard)]))
                yield Contribution(
                    node.array, indices, at, Flow(make.all_of(t for t in tests if t not in inside), flow.value)
                )
            elif isinstance(node, Reduce):
                yield from self._reduction(node, indices, flow)
            else:
                for child, passed in self._passed_on(node, flow):
                    if passed.condition is not FALSE and self._is_active(child):
                        arriving.setdefault(child, []).append(passed)

    def _is_active(self, node: Expr) -> bool:
        return node.dtype.kind == "float" and not self.active.isdisjoint(node.arrays) and node not in self.cancelled

    def _parents_first(self, root: Expr) -> list[Expr]:
        order: dict[Expr, None] = {}

        def visit(node: Expr) -> None:
            if node not in order and self._is_active(node):
                for child in () if isinstance(node, Reduce) else reversed(node.children):
                    visit(child)
                order[node] = None

        visit(root)
        return list(reversed(order))

    def _passed_on(self, node: Expr, flow: Flow) -> Iterator[tuple[Expr, Flow]]:
        match node:
            case Cast(value):
                yield value, flow
            case Select(condition, then, otherwise):
                test = self.known(condition)
                yield then, Flow(make.all_of([flow.condition, test]), flow.value)
                yield otherwise, Flow(make.all_of([flow.condition, make.call("not", test)]), flow.value)
            case Call(name, args) if (rule := BUILTINS[name].partials) is not None:
                for arg, partial in zip(args, rule(self.known(node), *map(self.known, args)), strict=True):
                    yield arg, _scaled(flow, partial if isinstance(partial, Expr) else make.const(partial, node.dtype))

    def _stored(self, indices: Sequence[Index], value: Expr) -> Expr:
        if self.store is None or isinstance(value, Load | Const):
            return value
        return self.store([index for index in indices if index in value.free], value)

    def _reduction(self, node: Reduce, indices: tuple[Index, ...], flow: Flow) -> Iterator[Contribution]:
        extra = [index for index in indices if index not in node.free and index.extent != 1]
        if extra and self.store is not None:
            # The gradient is summed first, or the reduction's would be computed once for each extra point.
            indices = tuple(index for index in indices if index not in extra)
            tests = make.conjuncts(flow.condition)
            varying = make.all_of(test for test in tests if not test.free.isdisjoint(extra))
            reached = varying if varying is TRUE else self._stored(indices, make.reduce("max", extra, varying))
            value = self._stored(indices, make.reduce("sum", extra, Flow(varying, flow.value).masked))
            flow = Flow(make.all_of([*(test for test in tests if test.free.isdisjoint(extra)), reached]), value)
        if node.reducer == "prod":
            flow = self._through_product(node, indices, flow)
        elif node.reducer != "sum":
            flow = self._through_extreme(node, indices, flow)
        elif _is_product(node.body):
            # With a read for its gradient, that of each factor is again a contraction.
            flow = Flow(flow.condition, self._stored(indices, flow.value))
        yield from self.contributions(node.body, (*indices, *node.indices), flow)

    def _through_extreme(self, node: Reduce, indices: Sequence[Index], flow: Flow) -> Flow:
        """The terms that equal the result share its gradient."""
        # Computed a second time, a term might round differently. So the result too is found again, from stored terms.
        term = self.known(node.body) if _is_exact(node.body) else self.held(node.body)
        best = self._stored(indices, make.reduce(node.reducer, node.indices, term))
        wins = make.call("or", make.call("eq", term, best), make.call("isnan", term))
        # Where the terms are made again in tiles, one kernel may find a winner that the count has missed.
        count = make.call("max", make.reduce("sum", node.indices, make.cast(wins, node.dtype)), 1)
        return Flow(make.all_of([flow.condition, wins]), self._stored(indices, flow.value / count))

    def _through_product(self, node: Reduce, indices: Sequence[Index], flow: Flow) -> Flow:
        """Each factor gets the product of the others, which a division gives only if it is not zero."""
        factor = self.known(node.body)
        is_zero = make.call("eq", factor, 0)
        safe = make.select(is_zero, 1, factor)
        zeros = self._stored(indices, make.reduce("sum", node.indices, is_zero))
        rest = self._stored(indices, flow.value * make.reduce("prod", node.indices, safe))
        return Flow(make.all_of([flow.condition, make.call("eq", zeros, is_zero)]), rest / safe)


def _scaled(flow: Flow, partial: Expr) -> Flow:
    if isinstance(partial, Select) and make.is_const(partial.then, 0):
        return _scaled(
            Flow(make.all_of([flow.condition, make.call("not", partial.condition)]), flow.value), partial.otherwise
        )
    if isinstance(partial, Call) and partial.name == "div" and make.is_const(partial.args[0], 1):
        return Flow(flow.condition, flow.value / partial.args[1])
    return Flow(FALSE if make.is_const(partial, 0) else flow.condition, flow.value * partial)


def _is_product(body: Expr) -> bool:
    if isinstance(body, Select):
        return _is_product(body.then)
    if not (isinstance(body, Call) and body.name == "mul"):
        return False
    return all(arg.arrays for arg in body.args) and body.args[0].free != body.args[1].free


def _is_exact(node: Expr) -> bool:
    """Whether it involves no rounding."""
    if isinstance(node, Select):
        return _is_exact(node.then) and _is_exact(node.otherwise)
    if isinstance(node, Call) and node.name in ("neg", "abs", "max", "min"):
        return all(map(_is_exact, node.args))
    return isinstance(node, Load | Const)
