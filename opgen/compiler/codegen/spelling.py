"""OpenCL C's types and literals, and the helper functions that kernels may need.

An expression that depends on a lane index is a vector. A scalar bool is 0 or 1, and a vector of them 0 or -1.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from opgen.compiler.ir import affine
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Affine, Expr, Index, Number

STORAGE = {
    DType.bool: "uchar",
    DType.uint8: "uchar",
    DType.int32: "int",
    DType.int64: "long",
    DType.float16: "half",
    DType.bfloat16: "ushort",
    DType.float32: "float",
    DType.float64: "double",
}
_LANE = "lane"


def lane(width: int) -> Index:
    return Index(_LANE, width)


def lane_of(expr: Expr) -> Index | None:
    return next((index for index in expr.free if index.name == _LANE), None)


def width_of(*exprs: Expr) -> int:
    return max((found.extent for expr in exprs if (found := lane_of(expr))), default=1)


def vector(base: str, width: int) -> str:
    return base if width == 1 else f"{base}{width}"


def component(text: str, width: int, number: int) -> str:
    return text if width == 1 else f"{text}.s{number:x}"


def base_type(expr: Expr) -> str:
    """The type of one lane. Integers are 32 bits wide wherever their intervals allow it."""
    if expr.dtype.kind == "float":
        return STORAGE[expr.dtype]
    reach = max(map(abs, affine.interval(expr)))
    if isinstance(expr, Affine):
        reach = abs(expr.constant) + sum(max(map(abs, affine.interval(t))) * abs(f) for t, f in expr.terms)
    # A loop counter overshoots its extent by a step.
    return "int" if reach < 2**31 - 2**24 else "long"


def literal(value: Number, base: str) -> str:
    if base in ("int", "long"):
        suffix = "L" if base == "long" else ""
        text = "LONG_MIN" if value == -(2**63) else f"{int(value)}{suffix}"
    else:
        with np.errstate(over="ignore"):
            rounded = np.float32(value) if base == "float" else np.float64(value)
        if math.isfinite(rounded):
            text = f"{rounded!s}{'f' if base == 'float' else ''}"
        else:
            text = f"({base})" + ("NAN" if math.isnan(rounded) else "INFINITY" if rounded > 0 else "-INFINITY")
    return f"({text})" if text[0] in "-(" else text


def _horner(variable: str, coefficients: Sequence[float]) -> str:
    first, *rest = coefficients
    return f"{first}f + {variable} * ({_horner(variable, rest)})" if rest else f"{first}f"


_ERF_NEAR = (1.1283791, -0.37612325, 0.1128018, -0.026711298, 0.0049175355, -0.0005631352)
_ERF_FAR = (0.122547165, 0.18514648, 0.07443953, 0.013419478, 0.0023698404, 0.00032383573, 0.00012575524)
# Makes `e` the expm1 of `c`, which is n ln 2 + r. Half of 2**n stays finite wherever the result does.
_EXPM1 = (
    "int{W} k = convert_int{W}(c * 1.442695f + 64.5f) - 64;",
    "{T} n = convert_{T}(k), r = c - n * 0.69314575f - n * 1.4286068e-6f, scale = as_{T}((k + 126) << 23);",
    f"{{T}} p = r + r * r * ({_horner('r', [1 / math.factorial(power) for power in range(2, 8)])});",
    "{T} e = 2 * (scale * p + (scale - 0.5f));",
)
# In each body T is the arguments' type, and U, F and H are uint, float and ushort of the same width.
_SAFE_DIVISOR = "{T} d = b == ({T})0 ? ({T})1 : b;"
_OPPOSED = "(r != ({T})0) & ((r < ({T})0) != (b < ({T})0))"
_MIX = "z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;"
_INTEGER_HELPERS = {
    "floordiv": (
        "{T} {name}({T} a, {T} b)",
        f"{_SAFE_DIVISOR} {{T}} q = a / d, r = a - q * d;",
        f"return b == ({{T}})0 ? b : {_OPPOSED} ? q - ({{T}})1 : q;",
    ),
    "mod": ("{T} {name}({T} a, {T} b)", f"{_SAFE_DIVISOR} {{T}} r = a % d;", f"return {_OPPOSED} ? r + b : r;"),
    "pow": (
        "{T} {name}({T} a, {T} b)",
        "{T} result = ({T})1, square = a, rest = max(b, -b);",
        "for (int bit = 0; bit < 63 && any(-rest); bit++) {{",  # `any` tests sign bits.
        "    result = (rest & ({T})1) != ({T})0 ? result * square : result; square *= square; rest >>= 1;",
        "}}",
        "return (b < ({T})0) & (max(a, -a) != ({T})1) ? ({T})0 : result;",
    ),
    "widened": ("{T} {name}(int{W} x)", "return upsample(x >> 31, as_uint{W}(x));"),
    "random_bits": (
        "{T} {name}({T} seed, {T} counter)",
        f"u{{T}} z = as_u{{T}}(seed); {_MIX}",
        f"z += (as_u{{T}}(counter) + 1UL) * 0x9E3779B97F4A7C15UL; {_MIX}",
        "return as_{T}(z >> 1);",
    ),
}
_FLOAT_HELPERS = {
    "floordiv": (
        "{T} {name}({T} a, {T} b)",
        "{T} r = fmod(a, b), q = rint((a - r) / b);",
        f"return b == ({{T}})0 ? a / b : {_OPPOSED} ? q - ({{T}})1 : q;",
    ),
    "mod": ("{T} {name}({T} a, {T} b)", "{T} r = fmod(a, b);", f"return {_OPPOSED} ? r + b : r;"),
    "bfloat16_bits": (
        "{U} {name}({F} x)",
        "{U} bits = as_{U}(x);",
        "return x != x ? ({U})0x7FC0 : (bits + 0x7FFFu + ((bits >> 16) & 1u)) >> 16;",
    ),
    # Minimax fits, within 3 ulp in float32: an odd series below 1, and above it 1 - (1 + q)**-16.
    "erf": (
        "{T} {name}({T} x)",
        "{T} s = x * x, t = (s > ({T})25 ? ({T})5 : fabs(x)) - 1;",
        f"{{T}} near = {_horner('s', _ERF_NEAR)};",
        f"{{T}} q = {_horner('t', _ERF_FAR)};",
        "q = q * q + 2 * q; q = q * q + 2 * q; q = q * q + 2 * q + 1;",
        "return s < ({T})1 ? x * near : copysign(1 - 1 / (q * q), x);",
    ),
    # Within 3 ulp. NaN is clamped like any large value, as it has no integer, and comes back with the tiny ones.
    "expm1": (
        "{T} {name}({T} x)",
        "{T} low = x > ({T})(-20) ? x : ({T})(-20), c = low < ({T})89 ? low : ({T})89;",
        *_EXPM1,
        "return fabs(x) > ({T})1e-10f ? e : x;",
    ),
    "tanh": (
        "{T} {name}({T} x)",
        "{T} c = 2 * (fabs(x) < ({T})10 ? fabs(x) : ({T})10);",
        *_EXPM1,
        "return fabs(x) > ({T})1e-10f ? copysign(e / (e + 2), x) : x;",
    ),
    # A CPU converts to 32 bits in one instruction, but saturates to 64 bits lane by lane.
    "whole": (
        "long{W} {name}({T} x)",
        "if (all(fabs(x) < ({T})2e9f)) return convert_long{W}(convert_int{W}(x));",
        "return convert_long{W}_sat(x);",
    ),
    # The lanes of a vector in which `mask` holds. The others are read too, unless they lie outside the array.
    "masked": (
        "{F} {name}(__global const float* array, int at, int size, int{W} mask)",
        "if (at >= 0 && at <= size - {W}) return mask ? vload{W}(0, array + at) : ({F})0;",
        "float lanes[{W}]; int wanted[{W}]; vstore{W}(mask, 0, wanted);",
        "#pragma nounroll",
        "for (int n = 0; n < {W}; n++) lanes[n] = wanted[n] ? array[at + n] : 0;",
        "return vload{W}(0, lanes);",
    ),
    "half_bits": ("{H} {name}({F} x)", "{H} bits; vstore_half{W}_rte(x, 0, (half*)&bits);", "return bits;"),
    "from_half_bits": ("{F} {name}({H} bits)", "return vload_half{W}(0, (const half*)&bits);"),
    "float16": (
        "{F} {name}({T} x)",
        "{H} bits; vstore_half{W}_rte(x, 0, (half*)&bits);",
        "return vload_half{W}(0, (const half*)&bits);",
    ),
}


def helper(name: str, base: str, width: int) -> tuple[str, str]:
    """The function's own name, and its definition."""
    head, *body = (_INTEGER_HELPERS if base in ("int", "long") else _FLOAT_HELPERS)[name]
    own = f"og_{name}_{vector(base, width)}"
    types = {key: vector(value, width) for key, value in {"T": base, "U": "uint", "F": "float", "H": "ushort"}.items()}
    lines = [head + " {{", *(f"    {line}" for line in body), "}}"]
    return own, "\n".join(lines).format(name=own, W=vector("", width), **types)
