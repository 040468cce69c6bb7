"""The one table of scalar built-ins: types, NumPy function, OpenCL spelling and derivative."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opgen.compiler.ir.dtypes import Kind
from opgen.compiler.ir.nodes import Expr, Number

Partials = Callable[..., tuple[Expr | Number, ...]]


@dataclass(frozen=True)
class Builtin:
    """A scalar function.

    `opencl` has a spelling for each kind of argument that it takes; other kinds are promoted to the next one up.
    There, `{0}` is an argument, `{T}` its type, and a name that starts with `og_` a helper for scalars.
    `partials(result, *args)` gives the derivative by each argument; without it the function is piecewise constant.
    `cost` is the rough price in additions, by which fusion decides what to compute twice.
    `on_cpu_vectors` spells it for vectors of float32 on a CPU, where that differs.
    """

    arity: int
    numpy: Callable[..., Any]
    opencl: Mapping[Kind, str]
    partials: Partials | None = None
    predicate: bool = False
    cost: int = 1
    on_cpu_vectors: str = ""


def _f(name: str, *args: Expr | Number) -> Expr:
    from opgen.compiler.ir.make import call  # `make` reads this table

    return call(name, *args)


def _if(condition: Expr, then: Expr | Number, otherwise: Expr | Number) -> Expr:
    from opgen.compiler.ir.make import select

    return select(condition, then, otherwise)


def _share(mine: Expr, other: Expr, loses: str) -> Expr:
    """One side's part in the gradient of a max or min: half at a tie, and all of it beside a NaN."""
    return _if(_f(loses, mine, other), 0, _if(_f("eq", mine, other), 0.5, 1))


def _pow_partials(result: Expr, base: Expr, power: Expr) -> tuple[Expr, Expr]:
    by_base = _if(_f("eq", power, 0), 0, power * _f("pow", base, power - 1))
    return by_base, _if(_f("and", _f("eq", base, 0), _f("ge", power, 0)), 0, result * _f("log", base))


def _power(base: Any, power: Any) -> Any:
    if np.asarray(base).dtype.kind == "f":
        return np.power(base, power)
    return np.where((power < 0) & (np.abs(base) != 1), 0, np.power(base, np.abs(power)))


def _random_bits(seed: Any, counter: Any) -> Any:
    def mix(z: Any) -> Any:
        z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        return z ^ (z >> np.uint64(31))

    key, step = (np.asarray(value, np.int64).astype(np.uint64) for value in (seed, counter))
    with np.errstate(over="ignore"):
        return (mix(mix(key) + (step + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(1)).astype(np.int64)


def _number(spelling: str) -> dict[Kind, str]:
    return {"int": spelling, "float": spelling}


def _smooth(name: str, numpy: Callable[..., Any], partial: Callable[[Expr, Expr], Expr], cost: int = 12) -> Builtin:
    return Builtin(1, numpy, {"float": f"{name}({{0}})"}, lambda y, x: (partial(y, x),), cost=cost)


def _rounding(name: str, numpy: Callable[..., Any]) -> Builtin:
    return Builtin(1, numpy, {"int": "{0}", "float": f"{name}({{0}})"})


def _comparison(symbol: str, numpy: Callable[..., Any]) -> Builtin:
    return Builtin(2, numpy, _number(f"{{0}} {symbol} {{1}}"), predicate=True)


def _extreme(name: str, symbol: str, logic: str, numpy: Callable[..., Any], loses: str) -> Builtin:
    # fmax and fmin drop NaN.
    floats = f"(({{0}} {symbol} {{1}}) | ({{0}} != {{0}})) ? {{0}} : {{1}}"
    spellings: dict[Kind, str] = {"bool": f"{{0}} {logic} {{1}}", "int": f"{name}({{0}}, {{1}})", "float": floats}
    return Builtin(2, numpy, spellings, lambda y, a, b: (_share(a, b, loses), _share(b, a, loses)))


_erf = np.vectorize(math.erf, otypes=[np.float64])
_erfc = np.vectorize(math.erfc, otypes=[np.float64])
_ERF_SLOPE = 2 / math.sqrt(math.pi)

BUILTINS: dict[str, Builtin] = {
    "add": Builtin(2, np.add, _number("{0} + {1}"), lambda y, a, b: (1, 1)),
    "sub": Builtin(2, np.subtract, _number("{0} - {1}"), lambda y, a, b: (1, -1)),
    "mul": Builtin(2, np.multiply, _number("{0} * {1}"), lambda y, a, b: (b, a)),
    "neg": Builtin(1, np.negative, _number("-{0}"), lambda y, x: (-1,)),
    "div": Builtin(2, np.divide, {"float": "{0} / {1}"}, lambda y, a, b: (1 / b, -(y / b)), cost=4),
    "floordiv": Builtin(2, np.floor_divide, _number("og_floordiv({0}, {1})"), cost=8),
    "mod": Builtin(2, np.mod, _number("og_mod({0}, {1})"), lambda y, a, b: (1, -(a // b)), cost=8),
    "pow": Builtin(2, _power, {"int": "og_pow({0}, {1})", "float": "pow({0}, {1})"}, _pow_partials, cost=30),
    "max": _extreme("max", ">", "|", np.maximum, "lt"),
    "min": _extreme("min", "<", "&", np.minimum, "gt"),
    "abs": Builtin(1, np.abs, {"int": "max({0}, -{0})", "float": "fabs({0})"}, lambda y, x: (_f("sign", x),)),
    "sign": Builtin(
        1,
        lambda x: np.sign(np.nan_to_num(x)),
        _number("({0} > ({T})0) ? ({T})1 : ({0} < ({T})0) ? ({T})(-1) : ({T})0"),
    ),
    "floor": _rounding("floor", np.floor),
    "ceil": _rounding("ceil", np.ceil),
    "trunc": _rounding("trunc", np.trunc),
    "round": _rounding("rint", np.rint),
    "sqrt": _smooth("sqrt", np.sqrt, lambda y, x: 0.5 / y, cost=4),
    "rsqrt": _smooth("rsqrt", lambda x: 1 / np.sqrt(x), lambda y, x: -0.5 * y * y * y, cost=6),
    "exp": _smooth("exp", np.exp, lambda y, x: y),
    "exp2": _smooth("exp2", np.exp2, lambda y, x: y * math.log(2)),
    # CPU drivers take several times as long for expm1 and tanh as for exp.
    "expm1": replace(_smooth("expm1", np.expm1, lambda y, x: _f("exp", x)), on_cpu_vectors="og_expm1({0})"),
    "log": _smooth("log", np.log, lambda y, x: 1 / x),
    "log2": _smooth("log2", np.log2, lambda y, x: 1 / (x * math.log(2))),
    "log10": _smooth("log10", np.log10, lambda y, x: 1 / (x * math.log(10))),
    "log1p": _smooth("log1p", np.log1p, lambda y, x: 1 / (1 + x)),
    "sin": _smooth("sin", np.sin, lambda y, x: _f("cos", x)),
    "cos": _smooth("cos", np.cos, lambda y, x: -_f("sin", x)),
    "tan": _smooth("tan", np.tan, lambda y, x: 1 + y * y),
    "asin": _smooth("asin", np.arcsin, lambda y, x: _f("rsqrt", 1 - x * x)),
    "acos": _smooth("acos", np.arccos, lambda y, x: -_f("rsqrt", 1 - x * x)),
    "atan": _smooth("atan", np.arctan, lambda y, x: 1 / (1 + x * x)),
    "sinh": _smooth("sinh", np.sinh, lambda y, x: _f("cosh", x)),
    "cosh": _smooth("cosh", np.cosh, lambda y, x: _f("sinh", x)),
    "asinh": _smooth("asinh", np.arcsinh, lambda y, x: _f("rsqrt", x * x + 1)),
    "acosh": _smooth("acosh", np.arccosh, lambda y, x: _f("rsqrt", x * x - 1)),
    "atanh": _smooth("atanh", np.arctanh, lambda y, x: 1 / (1 - x * x)),
    # The erf of CPU drivers looks its coefficients up lane by lane.
    "erf": replace(_smooth("erf", _erf, lambda y, x: _ERF_SLOPE * _f("exp", -(x * x))), on_cpu_vectors="og_erf({0})"),
    "erfc": _smooth("erfc", _erfc, lambda y, x: -_ERF_SLOPE * _f("exp", -(x * x))),
    # Some drivers' tanh overflows on large arguments.
    "tanh": Builtin(
        1,
        np.tanh,
        {"float": "tanh((fabs({0}) > ({T})20) ? copysign(({T})20, {0}) : {0})"},
        lambda y, x: (1 - y * y,),
        cost=16,
        on_cpu_vectors="og_tanh({0})",
    ),
    "sigmoid": Builtin(
        1,
        lambda x: 1 / (1 + np.exp(-x)),
        {"float": "({T})1 / (({T})1 + exp(-{0}))"},
        lambda y, x: (y * (1 - y),),
        cost=16,
    ),
    "atan2": Builtin(
        2,
        np.arctan2,
        {"float": "atan2({0}, {1})"},
        lambda y, a, b: (b / (a * a + b * b), -a / (a * a + b * b)),
        cost=30,
    ),
    "lt": _comparison("<", np.less),
    "le": _comparison("<=", np.less_equal),
    "gt": _comparison(">", np.greater),
    "ge": _comparison(">=", np.greater_equal),
    "eq": _comparison("==", np.equal),
    "ne": _comparison("!=", np.not_equal),
    "isnan": Builtin(1, np.isnan, {"float": "isnan({0})"}, predicate=True),
    "isinf": Builtin(1, np.isinf, {"float": "isinf({0})"}, predicate=True),
    "and": Builtin(2, np.logical_and, {"bool": "{0} & {1}"}, predicate=True),
    "or": Builtin(2, np.logical_or, {"bool": "{0} | {1}"}, predicate=True),
    "not": Builtin(1, np.logical_not, {"bool": "!{0}"}, predicate=True),
    "bitwise_and": Builtin(2, np.bitwise_and, {"bool": "{0} & {1}", "int": "{0} & {1}"}),
    "bitwise_or": Builtin(2, np.bitwise_or, {"bool": "{0} | {1}", "int": "{0} | {1}"}),
    "bitwise_xor": Builtin(2, np.bitwise_xor, {"bool": "{0} ^ {1}", "int": "{0} ^ {1}"}),
    # 63 bits that depend on a seed and a counter alone: the SplitMix64 stream of the mixed seed.
    "random_bits": Builtin(2, _random_bits, {"int": "og_random_bits({0}, {1})"}, cost=40),
}
