"""Constructors that promote types, fold constants and keep expressions in canonical form."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import reduce as fold

import numpy as np

from opgen.compiler.ir import affine
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType, promote
from opgen.compiler.ir.nodes import (
    FALSE,
    TRUE,
    Array,
    Call,
    Cast,
    Const,
    Expr,
    Index,
    Load,
    Number,
    Reduce,
    Reducer,
    Select,
)
from opgen.errors import InternalError

_OPPOSITE = {"lt": "ge", "ge": "lt", "eq": "ne", "ne": "eq"}
_WIDER = {DType.bool: DType.int64, DType.int64: DType.float32}


def array(name: str, dtype: DType, shape: Sequence[int], limit: int | None = None) -> Array:
    return Array(name, dtype, tuple(shape), limit)


def const(value: Number, dtype: DType | None = None) -> Const:
    """A constant. A float keeps all its digits until it is emitted, so it can widen to float64 unharmed."""
    if dtype is None:
        dtype = DType.bool if isinstance(value, bool) else DType.int64 if isinstance(value, int) else DType.float32
    if dtype.kind == "float":
        return Const(float(value), dtype.compute)
    return affine.integer(int(value)) if dtype.kind == "int" else TRUE if value else FALSE


def rounded(expr: Expr) -> Expr:
    """A float32 constant as a kernel would hold it. Any other expression stays as it is."""
    if not isinstance(expr, Const) or expr.dtype is not DType.float32:
        return expr
    with np.errstate(over="ignore"):
        return const(float(np.float32(expr.value)))


def _expr(value: Expr | Number) -> Expr:
    return value if isinstance(value, Expr) else const(value)


def is_const(expr: Expr, value: Number) -> bool:
    return isinstance(expr, Const) and expr.value == value


def cast(value: Expr, to: DType) -> Expr:
    if value.dtype is to:
        return value
    if isinstance(value, Const) and to.compute is to and (to.kind != "int" or abs(value.value) < 2**63):
        return const(value.value, to)
    if isinstance(value, Load) and value.array.dtype is to or isinstance(value, Cast) and value.to is to:
        return value
    if to.kind == "int" and value.dtype.kind == "int" and affine.interval(Cast(value, to)) == affine.interval(value):
        return value
    if isinstance(value, Select) and to.compute is to and _constant_choice(value):
        return select(value.condition, cast(value.then, to), cast(value.otherwise, to))
    return Cast(value, to)


def _constant_choice(expr: Expr) -> bool:
    if isinstance(expr, Select):
        return _constant_choice(expr.then) and _constant_choice(expr.otherwise)
    return isinstance(expr, Const)


def load(source: Array, at: Iterable[Expr], guard: Expr = TRUE) -> Expr:
    where = tuple(affine.combine([(index, 1)]) for index in at)
    ranges = zip(map(affine.interval, where), source.shape, strict=True)
    if guard is FALSE or any(high < 0 or low >= size or size == 0 for (low, high), size in ranges):
        return const(0, source.dtype)
    return Load(source, where, guard)


def select(condition: Expr, then: Expr | Number, otherwise: Expr | Number) -> Expr:
    first, second = _expr(then), _expr(otherwise)
    dtype = promote(first.dtype, second.dtype)
    first, second, condition = cast(first, dtype), cast(second, dtype), cast(condition, DType.bool)
    if condition is TRUE or first is second:
        return first
    return second if condition is FALSE else Select(condition, first, second)


def conjuncts(condition: Expr) -> list[Expr]:
    """The parts of `a and b and ...`."""
    if isinstance(condition, Call) and condition.name == "and":
        return [part for arg in condition.args for part in conjuncts(arg)]
    return [] if condition is TRUE else [condition]


def all_of(conditions: Iterable[Expr]) -> Expr:
    parts = dict.fromkeys(part for condition in conditions for part in conjuncts(condition))
    result: Expr = TRUE
    for part in parts:
        result = call("and", result, part)
    return result


def in_range(at: Sequence[Expr], shape: Sequence[int]) -> Expr:
    """Whether every index is inside its axis, leaving out what intervals prove."""
    tests = []
    for index, size in zip(at, shape, strict=True):
        low, high = affine.interval(index)
        tests += [call("ge", index, 0)] if low < 0 else []
        tests += [call("lt", index, size)] if high >= size else []
    return all_of(tests)


def identity(reducer: Reducer, dtype: DType) -> Const:
    """The value that a fold starts from."""
    if reducer in ("sum", "prod"):
        return const(int(reducer == "prod"), dtype)
    ends = {"float": (-math.inf, math.inf), "int": affine.ANY, "bool": (False, True)}[dtype.kind]
    return const(ends[reducer.endswith("min")], dtype)


def reduce(reducer: Reducer, indices: Iterable[Index], body: Expr) -> Expr:
    """A fold. On bools, max and min are "any" and "all"; the other folds see integers."""
    from opgen.compiler.ir.walk import substitute  # `walk` rebuilds nodes through this module

    if body.dtype is DType.bool and reducer not in ("max", "min"):
        body = cast(body, DType.int64)
    bound = tuple(indices)
    empty = any(index.extent == 0 for index in bound)
    tests = _conditions_of(body) if reducer == "sum" else []
    settled = {index: affine.integer(value) for index in bound if (value := _only_value(index, tests)) is not None}
    body = substitute(body, settled)
    bound = tuple(index for index in bound if index not in settled)
    if reducer.startswith("arg") and (empty or not bound):
        return affine.integer(0)
    if empty or body is identity(reducer, body.dtype) and not reducer.startswith("arg"):
        return identity(reducer, body.dtype)
    return Reduce(reducer, bound, body) if bound else body


def _conditions_of(term: Expr) -> list[Expr]:
    """The tests without which a term is zero."""
    return conjuncts(term.condition) if isinstance(term, Select) and is_const(term.otherwise, 0) else []


def _only_value(index: Index, tests: Sequence[Expr]) -> int | None:
    """The one value of the index that can pass the tests, as in the gradient of one member of a list."""
    low, end = 0, index.extent
    for test in tests:
        if isinstance(test, Call) and test.name in ("lt", "ge") and test.args[0] is index:
            first, last = affine.interval(test.args[1])
            low, end = (low, min(end, last)) if test.name == "lt" else (max(low, first), end)
    return low if end - low == 1 else None


def call(name: str, *operands: Expr | Number) -> Expr:
    """A built-in, with its arguments promoted to one type that it takes."""
    builtin = BUILTINS[name]
    given = [_expr(operand) for operand in operands]
    dtype = fold(promote, (arg.dtype for arg in given))
    if list(builtin.opencl) == ["bool"]:
        dtype = DType.bool
    while dtype.kind not in builtin.opencl:
        if dtype not in _WIDER:
            raise InternalError(f"The built-in {name} was given {dtype}.")
        dtype = _WIDER[dtype]
    args = tuple(cast(arg, dtype) for arg in given)
    result = DType.bool if builtin.predicate else dtype
    # A float quotient stays as it is, so that a size in it can still become a kernel argument.
    if name != "div" and all(isinstance(arg, Const) for arg in args):
        wide = np.float64 if dtype.kind == "float" else dtype.numpy
        with np.errstate(all="ignore"):
            value = builtin.numpy(*(np.asarray(arg.value, wide) for arg in args if isinstance(arg, Const)))
        return const(np.asarray(value).item(), result)
    simplify = {"bool": _logic, "int": _integer, "float": _float}[dtype.kind]
    return simplify(name, args) or Call(name, args, result)


def _logic(name: str, args: tuple[Expr, ...]) -> Expr | None:
    first, last = args[0], args[-1]
    if name == "not" and isinstance(first, Call):
        if first.name == "not":
            return first.args[0]
        if first.name in _OPPOSITE and first.args[0].dtype is DType.int64:
            return Call(_OPPOSITE[first.name], first.args, DType.bool)
    if name in ("and", "or"):
        neutral, decisive = (TRUE, FALSE) if name == "and" else (FALSE, TRUE)
        if decisive in args:
            return decisive
        return last if first in (neutral, last) else first if last is neutral else None
    return None


def _float(name: str, args: tuple[Expr, ...]) -> Expr | None:
    first, last = args[0], args[-1]
    if name in ("mul", "div", "pow") and is_const(last, 1) or name in ("add", "sub") and is_const(last, 0):
        return first
    if name == "mul" and is_const(first, 1) or name == "add" and is_const(first, 0):
        return last
    if name == "mul" and (is_const(first, -1) or is_const(last, -1)):
        return -(last if is_const(first, -1) else first)
    if name == "neg" and isinstance(first, Call) and first.name == "neg":
        return first.args[0]
    if name == "pow" and isinstance(last, Const) and last.value in (0, 2, 3, 4):
        factors: list[Expr] = [const(1, first.dtype), *[first] * int(last.value)]
        return fold(lambda product, factor: product * factor, factors)
    return None


def _integer(name: str, args: tuple[Expr, ...]) -> Expr | None:
    first, last = args[0], args[-1]
    (low, high), (least, most) = affine.interval(first), affine.interval(last)
    match name:
        case "add" | "sub":
            return affine.combine([(first, 1), (last, 1 if name == "add" else -1)])
        case "neg":
            return affine.combine([(first, -1)])
        case "mul" if least == most or low == high:
            return affine.combine([(first, least) if least == most else (last, low)])
        # Wrapping changes only the bits above the 64th, which a remainder by a power of two never sees.
        case "floordiv" | "mod" if affine.may_wrap(first) and (name == "floordiv" or least.bit_count() != 1):
            return first if least == most == 1 else None
        case "floordiv" | "mod" if least == most > 0:
            return affine.floordiv(first, least) if name == "floordiv" else affine.mod(first, least)
        case "max" | "min" if high <= least or most <= low:
            return last if (high <= least) == (name == "max") else first
        case "floor" | "ceil" | "trunc" | "round":
            return first
        case "abs" if low >= 0:
            return first
        case "lt" | "le" | "gt" | "ge" | "eq" | "ne":
            return _compare(name, first, last)
    return None


def _compare(name: str, first: Expr, last: Expr) -> Expr | None:
    """Integer comparisons become `terms < c`, `terms >= c`, `terms == c` or `terms != c`, or are decided."""
    difference = affine.combine([(first, 1), (last, -1)])
    ordered_sum = affine.may_wrap(first) and name not in ("eq", "ne")
    if affine.interval(difference) == affine.ANY and (ordered_sum or not isinstance(last, Const)):
        return None
    terms, constant = affine.split(difference)
    bound = -constant + (name in ("le", "gt"))
    name = {"le": "lt", "gt": "ge"}.get(name, name)
    sign = -1 if terms and next(iter(terms.values())) < 0 else 1
    if sign < 0:
        name, bound = (name, -bound) if name in ("eq", "ne") else (_OPPOSITE[name], 1 - bound)
    left = affine.combine((term, factor * sign) for term, factor in terms.items())
    low, high = affine.interval(left)
    if name in ("lt", "ge") and (high < bound or low >= bound):
        return const((high < bound) == (name == "lt"))
    if name in ("eq", "ne") and (low == high or not low <= bound <= high):
        return const((low == high == bound) == (name == "eq"))
    return Call(name, (left, affine.integer(bound)), DType.bool)
