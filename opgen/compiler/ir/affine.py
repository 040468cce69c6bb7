"""Integer arithmetic in canonical form, and the intervals that it takes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Affine, Call, Cast, Const, Expr, Index, Load, Reduce, Select

Interval = tuple[int, int]
ANY: Interval = (-(2**63), 2**63 - 1)
_RANGES = {DType.bool: (0, 1), DType.uint8: (0, 255), DType.int32: (-(2**31), 2**31 - 1)}
_intervals: WeakKeyDictionary[Expr, Interval] = WeakKeyDictionary()


def _wrapped(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


def integer(value: int) -> Const:
    return Const(_wrapped(int(value)), DType.int64)


def may_wrap(expr: Expr) -> bool:
    """Whether it is a sum that can pass int64's limits, as a hash does, so that it must be divided or compared whole.

    A position from data with a small offset is none: it would have to lie at the very limit.
    """
    if not isinstance(expr, Affine) or interval(expr) != ANY:
        return False
    multiples = [factor * end for term, factor in expr.terms if abs(factor) > 1 for end in interval(term)]
    return max(map(abs, [expr.constant, *multiples])) >= 2**31


def split(expr: Expr) -> tuple[dict[Expr, int], int]:
    """An integer as its terms with their factors, and its constant."""
    if isinstance(expr, Affine):
        return dict(expr.terms), expr.constant
    if isinstance(expr, Const):
        return {}, int(expr.value)
    return {expr: 1}, 0


def combine(parts: Iterable[tuple[Expr, int]], constant: int = 0) -> Expr:
    """`constant + sum(part * factor)`."""
    terms: dict[Expr, int] = {}
    for part, factor in parts:
        inner, offset = split(part)
        constant += offset * factor
        for term, scale in inner.items():
            if not (isinstance(term, Index) and term.extent == 1):
                terms[term] = _wrapped(terms.get(term, 0) + scale * factor)
    kept = {term: factor for term, factor in terms.items() if factor}
    for term, factor in kept.items():
        # (e // c) * c + e % c is e, which undoes a reshape.
        if isinstance(term, Call) and term.name == "mod" and isinstance(term.args[1], Const):
            whole, divisor = term.args[0], int(term.args[1].value)
            if divisor > 0 and kept.get(quotient := floordiv(whole, divisor)) == factor * divisor:
                rest = [pair for pair in kept.items() if pair[0] is not term and pair[0] is not quotient]
                return combine([*rest, (whole, factor)], constant)
    if not kept:
        return integer(constant)
    ordered = tuple(sorted(kept.items(), key=_term_order))
    if len(ordered) == 1 and ordered[0][1] == 1 and constant == 0:
        return ordered[0][0]
    return Affine(ordered, _wrapped(constant))


def _term_order(pair: tuple[Expr, int]) -> tuple[int, str]:
    term, factor = pair
    return -abs(factor), term.name if isinstance(term, Index) else "~" + term.digest


def _divide(expr: Expr, divisor: int) -> tuple[Expr, Expr, int]:
    """Splits `expr` as `whole * divisor + rest`; also gives a factor of the divisor that `rest` has digits below."""
    terms, constant = split(expr)
    whole = combine(((t, f // divisor) for t, f in terms.items() if f % divisor == 0), constant // divisor)
    rest = combine(((t, f) for t, f in terms.items() if f % divisor), constant % divisor)
    for unit in sorted({math.gcd(f, divisor) for f in terms.values()} - {1, divisor}, reverse=True):
        low, high = interval(combine(((t, f) for t, f in terms.items() if f % unit), constant % unit))
        if low // unit == high // unit:
            return whole, rest, unit
    return whole, rest, 1


def floordiv(expr: Expr, divisor: int) -> Expr:
    """`expr // divisor`, for a positive divisor."""
    whole, rest, unit = _divide(expr, divisor)
    low, high = interval(rest)
    if low // divisor == high // divisor:
        quotient: Expr = integer(low // divisor)
    elif unit > 1:
        quotient = floordiv(floordiv(rest, unit), divisor // unit)
    elif isinstance(rest, Call) and rest.name == "floordiv" and (inner := _positive(rest.args[1])):
        quotient = floordiv(rest.args[0], inner * divisor)
    else:
        quotient = Call("floordiv", (rest, integer(divisor)), DType.int64)
    return combine([(whole, 1), (quotient, 1)])


def mod(expr: Expr, divisor: int) -> Expr:
    """`expr % divisor`, for a positive divisor."""
    _, rest, unit = _divide(expr, divisor)
    low, high = interval(rest)
    if low // divisor == high // divisor:
        return combine([(rest, 1)], -(low // divisor) * divisor)
    if unit > 1:
        return combine([(mod(floordiv(rest, unit), divisor // unit), unit), (mod(rest, unit), 1)])
    if isinstance(rest, Call) and rest.name == "mod" and (inner := _positive(rest.args[1])) and inner % divisor == 0:
        return mod(rest.args[0], divisor)
    return Call("mod", (rest, integer(divisor)), DType.int64)


def _positive(expr: Expr) -> int:
    return int(expr.value) if isinstance(expr, Const) and expr.value > 0 else 0


def contiguous_strides(shape: Sequence[int]) -> tuple[int, ...]:
    return tuple(math.prod(max(size, 1) for size in shape[axis + 1 :]) for axis in range(len(shape)))


def flatten(at: Sequence[Expr], shape: Sequence[int]) -> Expr:
    """The row-major position of `at` in `shape`."""
    return combine(zip(at, contiguous_strides(shape), strict=True))


def unflatten(position: Expr, shape: Sequence[int]) -> tuple[Expr, ...]:
    """The inverse of `flatten`. The first axis takes any overflow."""
    digits = [floordiv(position, stride) for stride in contiguous_strides(shape)]
    return tuple(mod(digit, max(shape[axis], 1)) if axis else digit for axis, digit in enumerate(digits))


def interval(expr: Expr) -> Interval:
    """The least and greatest values, both included, that an integer can take."""
    if isinstance(expr, Index):
        return 0, max(expr.extent - 1, 0)
    found = _intervals.get(expr)
    if found is None:
        low, high = _interval(expr)
        found = _intervals[expr] = (low, high) if ANY[0] <= low and high <= ANY[1] else ANY
    return found


def _interval(expr: Expr) -> Interval:
    if expr.dtype.kind == "float":
        return ANY
    match expr:
        case Const(value):
            return int(value), int(value)
        case Affine(terms, constant):
            ends = [sorted(end * factor for end in interval(term)) for term, factor in terms]
            return constant + sum(end[0] for end in ends), constant + sum(end[1] for end in ends)
        case Load(array) if array.limit is not None:
            return 0, max(array.limit - 1, 0)
        case Load(array):
            return _RANGES.get(array.dtype, ANY)
        case Cast(value, to):
            (low, high), (least, most) = interval(value), _RANGES.get(to, ANY)
            return (low, high) if least <= low and high <= most else (least, most)
        case Select(_, then, otherwise):
            return min(interval(then)[0], interval(otherwise)[0]), max(interval(then)[1], interval(otherwise)[1])
        case Reduce("argmax" | "argmin", indices):
            return 0, max(math.prod(index.extent for index in indices) - 1, 0)
        case Call(name, args, DType.int64) if args:
            return _call_interval(name, [interval(arg) for arg in args])
    return _RANGES.get(expr.dtype, ANY)


def _call_interval(name: str, args: Sequence[Interval]) -> Interval:
    (low, high), (least, most) = args[0], args[-1]
    match name:
        case "mul":
            corners = [a * b for a in (low, high) for b in (least, most)]
            return min(corners), max(corners)
        case "floordiv" if least > 0:
            return min(low // least, low // most), max(high // least, high // most)
        case "mod" if least > 0:
            return 0, min(most - 1, high) if low >= 0 else most - 1
        case "max":
            return max(low, least), max(high, most)
        case "min":
            return min(low, least), min(high, most)
        case "abs":
            return max(low, -high, 0), max(-low, high)
        case "bitwise_and" | "bitwise_or" | "bitwise_xor" if low >= 0 and least >= 0:
            return 0, (1 << max(high, most).bit_length()) - 1
        case "random_bits":
            return 0, ANY[1]
    return ANY
