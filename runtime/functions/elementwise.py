"""Functions that work element by element, with PyTorch's broadcasting and type promotion."""

from __future__ import annotations

import builtins
from collections.abc import Callable

from opgen import generated as ops
from opgen.errors import ArgumentError, ArgumentTypeError
from opgen.runtime.core import DType, Tensor
from opgen.runtime.functions.arguments import Operand, floating, floating_pair
from opgen.runtime.functions.numerics import finfo

_LARGEST_UNROLLED_POWER = 4


def _named(function: Callable[..., Tensor], op: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Gives a function, which has PyTorch's names for its arguments, the name and summary of its op."""
    function.__name__ = function.__qualname__ = op.__name__
    function.__doc__ = op.__doc__
    return function


def _unary(op: Callable[[Tensor], Tensor]) -> Callable[..., Tensor]:
    return _named(lambda input: op(input), op)


def _real(op: Callable[[Tensor], Tensor]) -> Callable[..., Tensor]:
    """An op on floats, extended to integer tensors."""
    return _named(lambda input: op(floating(input)), op)


def _binary(op: Callable[[Operand, Operand], Tensor]) -> Callable[..., Tensor]:
    return _named(lambda input, other: op(input, other), op)


sqrt, rsqrt, reciprocal = _real(ops.sqrt), _real(ops.rsqrt), _real(ops.reciprocal)
exp, exp2, expm1 = _real(ops.exp), _real(ops.exp2), _real(ops.expm1)
log, log2, log10, log1p = _real(ops.log), _real(ops.log2), _real(ops.log10), _real(ops.log1p)
sin, cos, tan = _real(ops.sin), _real(ops.cos), _real(ops.tan)
asin, acos, atan = _real(ops.asin), _real(ops.acos), _real(ops.atan)
sinh, cosh, tanh = _real(ops.sinh), _real(ops.cosh), _real(ops.tanh)
asinh, acosh, atanh = _real(ops.asinh), _real(ops.acosh), _real(ops.atanh)
erf, erfc, sigmoid = _real(ops.erf), _real(ops.erfc), _real(ops.sigmoid)
isnan, isinf, isfinite = _real(ops.isnan), _real(ops.isinf), _real(ops.isfinite)

abs, sign, relu, logical_not = _unary(ops.abs), _unary(ops.sign), _unary(ops.relu), _unary(ops.logical_not)
floor, ceil, trunc = _unary(ops.floor), _unary(ops.ceil), _unary(ops.trunc)
mul, floor_divide = _binary(ops.mul), _binary(ops.floor_divide)
remainder, fmod = _binary(ops.remainder), _binary(ops.fmod)
maximum, minimum = _binary(ops.maximum), _binary(ops.minimum)
eq, ne, lt = _binary(ops.eq), _binary(ops.ne), _binary(ops.lt)
le, gt, ge = _binary(ops.le), _binary(ops.gt), _binary(ops.ge)
logical_and, logical_or, logical_xor = _binary(ops.logical_and), _binary(ops.logical_or), _binary(ops.logical_xor)


def _is_bool(value: Operand) -> bool:
    return value.dtype is DType.bool if isinstance(value, Tensor) else isinstance(value, bool)


def _scaled(value: Operand, factor: Operand) -> Operand:
    return value if not isinstance(factor, Tensor) and factor == 1 else value * factor


def add(input: Operand, other: Operand, *, alpha: Operand = 1) -> Tensor:
    """input + alpha * other."""
    return ops.add(input, _scaled(other, alpha))


def sub(input: Operand, other: Operand, *, alpha: Operand = 1) -> Tensor:
    """input - alpha * other."""
    if _is_bool(input) and _is_bool(other):
        raise ArgumentTypeError("bools cannot be subtracted. Use ^ or logical_xor")
    return ops.sub(input, _scaled(other, alpha))


def neg(input: Tensor) -> Tensor:
    """-input."""
    if _is_bool(input):
        raise ArgumentTypeError("bools cannot be negated. Use ~ or logical_not")
    return ops.neg(input)


def div(input: Operand, other: Operand, *, rounding_mode: str | None = None) -> Tensor:
    """The true quotient, or the one rounded by "floor" or "trunc"."""
    if rounding_mode is None:
        return ops.div(*floating_pair(input, other))
    if rounding_mode not in ("floor", "trunc"):
        raise ArgumentError(f"rounding_mode is None, 'floor' or 'trunc', not {rounding_mode!r}")
    return ops.floor_divide(input, other) if rounding_mode == "floor" else ops.trunc_divide(input, other)


def pow(input: Operand, exponent: Operand) -> Tensor:
    """input ** exponent. Common exponents get kernels that are faster than a general power."""
    if isinstance(input, Tensor) and isinstance(exponent, int | float):
        if isinstance(exponent, float):
            input = floating(input)
        elif exponent < 0 and not input.dtype.is_floating_point:
            raise ArgumentError(f"integers cannot be raised to the negative power {exponent}")
        if exponent in range(2, _LARGEST_UNROLLED_POWER + 1) and input.dtype is not DType.bool:
            return ops.whole_power(input, int(exponent))
        if builtins.abs(exponent) == 0.5:
            return ops.sqrt(input) if exponent > 0 else ops.rsqrt(input)
    return ops.pow(input, exponent)


def square(input: Tensor) -> Tensor:
    """input * input."""
    return pow(input, 2)


def atan2(input: Tensor, other: Tensor) -> Tensor:
    """The angle of the point (other, input)."""
    return ops.atan2(*floating_pair(input, other))


def logaddexp(input: Tensor, other: Tensor) -> Tensor:
    """log(exp(input) + exp(other)), without overflow."""
    return ops.logaddexp(*floating_pair(input, other))


def xlogy(input: Operand, other: Operand) -> Tensor:
    """input * log(other), and zero where the input is zero."""
    return ops.xlogy(*floating_pair(input, other))


def logit(input: Tensor, eps: float | None = None) -> Tensor:
    """The inverse of sigmoid. With eps, the input is first kept that far from 0 and 1."""
    p = floating(input) if eps is None else clamp(input, eps, 1.0 - eps)
    return log(p / (1 - p))


def frac(input: Tensor) -> Tensor:
    """What `trunc` removes."""
    return input - trunc(input.detach())


def round(input: Tensor, *, decimals: int = 0) -> Tensor:
    """Rounds to a number of decimal places. Halves go to the even neighbour."""
    if decimals == 0:
        return ops.round(input)
    scale = 10.0 ** builtins.abs(decimals)
    return ops.round(input * scale) / scale if decimals > 0 else ops.round(input / scale) * scale


def lerp(input: Tensor, end: Tensor, weight: Operand) -> Tensor:
    """input + weight * (end - input)."""
    return ops.lerp(input, end, weight)


def addcmul(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: Operand = 1) -> Tensor:
    """input + value * tensor1 * tensor2."""
    return add(input, tensor1 * tensor2, alpha=value)


def addcdiv(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: Operand = 1) -> Tensor:
    """input + value * tensor1 / tensor2."""
    return add(input, tensor1 / tensor2, alpha=value)


def clamp(input: Tensor, min: Operand | None = None, max: Operand | None = None) -> Tensor:
    """Keeps values between the bounds that are given."""
    if min is None and max is None:
        raise ArgumentError("clamp needs min, max or both")
    return ops.clamp(input, min, max)


def clamp_min(input: Tensor, min: Operand) -> Tensor:
    """Raises values to a lower bound."""
    return ops.clamp(input, min, None)


def clamp_max(input: Tensor, max: Operand) -> Tensor:
    """Lowers values to an upper bound."""
    return ops.clamp(input, None, max)


def masked_fill(input: Tensor, mask: Tensor, value: Operand) -> Tensor:
    """A copy with `value` wherever the mask holds."""
    return ops.masked_fill(input, mask, value)


def nan_to_num(
    input: Tensor, nan: float | None = 0.0, posinf: float | None = None, neginf: float | None = None
) -> Tensor:
    """Replaces NaN and infinities. The latter become the type's extremes unless told otherwise."""
    if not input.dtype.is_floating_point:
        return input.clone()
    largest = finfo(input.dtype).max
    return ops.nan_to_num(
        input, nan or 0.0, largest if posinf is None else posinf, -largest if neginf is None else neginf
    )


def isclose(input: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> Tensor:
    """Whether |input - other| <= atol + rtol * |other|, for each element."""
    return ops.isclose(*floating_pair(input, other), rtol, atol, equal_nan)


def _bitwise(op: Callable[[Operand, Operand], Tensor]) -> Callable[[Operand, Operand], Tensor]:
    def function(input: Operand, other: Operand) -> Tensor:
        for value in (input, other):
            if value.dtype.is_floating_point if isinstance(value, Tensor) else isinstance(value, float):
                raise ArgumentTypeError(f"{op.__name__} takes integers and bools, not floats")
        return op(input, other)

    return _named(function, op)


bitwise_and, bitwise_or, bitwise_xor = _bitwise(ops.bitwise_and), _bitwise(ops.bitwise_or), _bitwise(ops.bitwise_xor)


def bitwise_not(input: Tensor) -> Tensor:
    """Flips every bit of an integer or a bool."""
    return ops.logical_not(input) if _is_bool(input) else bitwise_xor(input, -1)


clip, multiply, divide, true_divide, subtract, negative = clamp, mul, div, div, sub, neg
greater, greater_equal, less, less_equal, not_equal = gt, ge, lt, le, ne
