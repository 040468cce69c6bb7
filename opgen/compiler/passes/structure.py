"""Recognises the structure that fusion and schedules care about."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from functools import reduce as fold

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Call, Const, Expr, Index, Load, Reduce, Select
from opgen.compiler.ir.statements import Statement
from opgen.compiler.passes.indexing import by_name, points, reductions


@dataclass(frozen=True)
class Contraction:
    """`scale * sum[depth](left * right)`. `rows` occur in `left` alone, `columns` in `right` alone, `batch` in both."""

    left: Expr
    right: Expr
    scale: Expr
    batch: tuple[Index, ...]
    rows: tuple[Index, ...]
    columns: tuple[Index, ...]
    depth: tuple[Index, ...]

    def transposed(self) -> Contraction:
        return Contraction(self.right, self.left, self.scale, self.batch, self.columns, self.rows, self.depth)


def factors_of(value: Expr, summed: frozenset[Index], wholly: bool = False) -> tuple[list[Expr], list[Expr]]:
    """The factors of a term of a sum, and the conditions outside which it is zero.

    Unless it is taken apart `wholly`, a mask or a divisor stays with what it keeps finite.
    """

    def split(part: Expr) -> tuple[list[Expr], list[Expr]]:
        return factors_of(part, summed, wholly)

    def operand(part: Expr) -> tuple[list[Expr], list[Expr]]:
        factors, tests = split(part)
        adjusted = tests or any(factor.arrays and factor.free.isdisjoint(summed) for factor in factors)
        return ([part], []) if adjusted and any(factor.free == part.free for factor in factors) else (factors, tests)

    match value:
        case Call("mul", args):
            paired = not wholly and not any(arg.free.isdisjoint(summed) for arg in args)
            (left, left_tests), (right, right_tests) = map(operand if paired else split, args)
            return left + right, left_tests + right_tests
        case Call("neg", (inner,)):
            factors, tests = split(inner)
            return [make.const(-1, value.dtype), *factors], tests
        case Call("div", (first, second)) if second.free.isdisjoint(summed):
            factors, tests = split(first)
            return [*factors, 1 / second], tests
        case Call("add", (first, second)) if first is second:
            factors, tests = split(first)
            return [make.const(2, value.dtype), *factors], tests
        case Select(condition, then, otherwise) if make.is_const(then, 0) and condition.free.isdisjoint(summed):
            factors, tests = split(otherwise)
            return factors, [*tests, make.call("not", condition)]
        case Select(condition, Call(name) as then, otherwise) if make.is_const(otherwise, 0):
            # A product applies a test on its depth to one factor, and an infinity in the other then gives NaN.
            # That is the price of padding and of triangles, but a mask from data has to keep such values out.
            moving = [test for test in make.conjuncts(condition) if not test.free.isdisjoint(summed)]
            lifts = name == "mul" and (wholly or not any(test.arrays for test in moving))
            if lifts or not moving and name in ("neg", "div"):
                factors, tests = split(then)
                return factors, tests + make.conjuncts(condition)
    return [value], []


def scaled(total: Expr, scale: Expr) -> Expr:
    """A product's result from its bare sum, which counts for nothing where a test in the scale fails."""
    if isinstance(scale, Select) and make.is_const(scale.otherwise, 0):
        return make.select(scale.condition, scaled(total, scale.then), scale.otherwise)
    return total * scale


def product_of(factors: Iterable[Expr], one: Expr) -> Expr:
    return fold(lambda product, factor: product * factor, factors, one)


@lru_cache(maxsize=4096)
def contraction(node: Reduce) -> Contraction | None:
    """The reduction as a matrix product, if it is one in which both sides are reused."""
    if node.reducer != "sum" or node.dtype.kind != "float" or node.body.reduces:
        return None
    depth, one = frozenset(node.indices), make.const(1, node.dtype)
    factors, tests = factors_of(node.body, depth)
    moving = [factor for factor in factors if factor.free & depth]
    if len(moving) < 2:
        return None
    periods = {factor: _periods(factor, moving) for factor in moving}
    own = {factor: factor.free.difference(depth, periods[factor]) for factor in moving}
    moving.sort(key=lambda factor: -len(own[factor]))
    lefts = [factor for factor in moving if own[factor] <= own[moving[0]]]
    rights = [factor for factor in moving if factor not in lefts]
    left, right = product_of(lefts, one), product_of(rights, one)
    left_free, right_free = left.free - depth, right.free - depth
    scale = product_of((factor for factor in factors if not factor.free & depth), one)
    for test in tests:
        if not test.free & depth:
            scale = make.select(test, scale, 0)
        elif test.free - depth <= left_free:
            left = make.select(test, left, 0)
        elif test.free - depth <= right_free:
            right = make.select(test, right, 0)
        else:
            return None
    rows, columns = left_free - right_free, right_free - left_free
    height = points(rows) * _repeats(periods[factor] for factor in rights)
    width = points(columns) * _repeats(periods[factor] for factor in lefts)
    if height < 2 or width < 2 or height * width < 16:
        return None
    # Such slivers, as the phases of a depthwise window make, are better spread over the batch.
    if left_free & right_free and min(height, width) <= 9 and points(depth) <= 25:
        return None
    return Contraction(
        left, right, scale, by_name(left_free & right_free), by_name(rows), by_name(columns), node.indices
    )


def _periods(factor: Expr, others: Sequence[Expr]) -> dict[Index, int]:
    """The other factors' indices along which this one repeats, as a strided filter does until its loops are split."""
    found: dict[Index, int] = {}
    phases: dict[Expr, Expr] = {}
    for node in walk.nodes(factor):
        match node:
            case Call("mod", (dividend, Const(int(period)))) if period > 1 and len(node.free) == 1:
                (index,) = node.free
                if list(affine.split(dividend)[0]) == [index]:
                    found[index] = math.lcm(found.get(index, 1), period)
                    phases[node] = Index(f"phase {len(phases)}", period)
    rest = walk.replacer(phases.get)(factor).free if phases else factor.free
    shared = frozenset[Index]().union(*(other.free for other in others if other is not factor)) - rest
    return {index: period for index, period in found.items() if index in shared and period < index.extent}


def _repeats(periods: Iterable[Mapping[Index, int]]) -> int:
    merged = {index: period for each in periods for index, period in each.items()}
    return math.prod(index.extent // period for index, period in merged.items())


def terms_of(node: Reduce) -> int:
    """How many terms a reduction folds, for all its results together."""
    return points(node.free) * points(node.indices)


def has_product(statements: Iterable[Statement]) -> bool:
    return any(map(contraction, reductions(statements)))


def arithmetic(*roots: Expr) -> int:
    """The rough price, in additions, of one evaluation that runs each reduction's body once."""
    priced = (node for node in walk.nodes(*roots) if isinstance(node, Call))
    return sum(BUILTINS[n.name].cost for n in priced if n.args[0].dtype.kind == "float" or n.name == "random_bits")


def is_bfloat16(operand: Expr) -> bool:
    """Whether the operand is read from memory in that type, and so loses nothing by being rounded to it."""
    return isinstance(operand, Load) and operand.array.dtype is DType.bfloat16
