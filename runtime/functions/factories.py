"""New tensors, filled on the device. Every `device` means the one that all tensors live on."""

from __future__ import annotations

import math
import numbers
from typing import Any, TypedDict, Unpack

import numpy as np

from opgen import generated as ops
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError
from opgen.runtime import core
from opgen.runtime.core import DType, Tensor, as_dtype, get_default_dtype
from opgen.runtime.functions.arguments import Ints, Number, Operand, unpacked


class Options(TypedDict, total=False):
    """The keywords that every factory takes."""

    dtype: DType | None
    device: object
    requires_grad: bool
    pin_memory: bool


def chosen_dtype(options: Options, default: DType | None = None) -> DType:
    """The dtype that the options ask for. Also refuses keywords that no factory takes."""
    for name in options.keys() - Options.__annotations__.keys():
        raise ArgumentTypeError(f"unexpected keyword argument {name!r}")
    return as_dtype(options.get("dtype") or default or get_default_dtype())


def finished(x: Tensor, options: Options) -> Tensor:
    return x.requires_grad_() if options.get("requires_grad") else x


def shape_of(sizes: tuple[Any, ...], size: Ints | None = None) -> tuple[int, ...]:
    shape = unpacked(sizes if size is None else (size,), "size")
    if min(shape, default=0) < 0:
        raise ShapeError(f"sizes cannot be negative, as in {shape}")
    return shape


def like(x: Tensor, options: Options) -> Options:
    return {**options, "dtype": options.get("dtype") or x.dtype}


def _natural_dtype(*values: object) -> DType:
    if all(isinstance(value, bool) for value in values):
        return DType.bool
    return DType.int64 if all(isinstance(value, numbers.Integral) for value in values) else get_default_dtype()


def empty(*sizes: Ints, size: Ints | None = None, **options: Unpack[Options]) -> Tensor:
    """A tensor whose values are not set."""
    return finished(core.empty(shape_of(sizes, size), chosen_dtype(options)), options)


def full(size: Ints, fill_value: Operand, **options: Unpack[Options]) -> Tensor:
    """A tensor that holds one value. Its type follows the value, unless it is given."""
    if isinstance(fill_value, Tensor):
        natural, fill_value = fill_value.dtype, fill_value.detach()
    else:
        natural = _natural_dtype(fill_value)
    return finished(ops.full(shape_of((size,)), fill_value, chosen_dtype(options, natural)), options)


def zeros(*sizes: Ints, size: Ints | None = None, **options: Unpack[Options]) -> Tensor:
    """A tensor of zeros."""
    return finished(ops.full(shape_of(sizes, size), 0, chosen_dtype(options)), options)


def ones(*sizes: Ints, size: Ints | None = None, **options: Unpack[Options]) -> Tensor:
    """A tensor of ones."""
    return finished(ops.full(shape_of(sizes, size), 1, chosen_dtype(options)), options)


def empty_like(input: Tensor, **options: Unpack[Options]) -> Tensor:
    """`empty`, with the shape and type of another tensor."""
    return empty(input.shape, **like(input, options))


def full_like(input: Tensor, fill_value: Operand, **options: Unpack[Options]) -> Tensor:
    """`full`, with the shape and type of another tensor."""
    return full(input.shape, fill_value, **like(input, options))


def zeros_like(input: Tensor, **options: Unpack[Options]) -> Tensor:
    """`zeros`, with the shape and type of another tensor."""
    return zeros(input.shape, **like(input, options))


def ones_like(input: Tensor, **options: Unpack[Options]) -> Tensor:
    """`ones`, with the shape and type of another tensor."""
    return ones(input.shape, **like(input, options))


def _number(value: Operand) -> Number:
    return value.item() if hasattr(value, "item") else value


def arange(start: Operand = 0, end: Operand | None = None, step: Operand = 1, **options: Unpack[Options]) -> Tensor:
    """Values from start up to, but without, end. With one argument, that is the end."""
    first, last = (0, _number(start)) if end is None else (_number(start), _number(end))
    gap = _number(step)
    if gap == 0 or not math.isfinite(last - first) or (last - first) * gap < 0:
        raise ArgumentError(f"steps of {gap} do not lead from {first} to {last}")
    natural = _natural_dtype(first, last, gap, 0)
    count = -((first - last) // gap) if natural is DType.int64 else math.ceil((last - first) / gap)
    return finished(ops.arange(int(count), first, gap, chosen_dtype(options, natural)), options)


def linspace(start: Operand, end: Operand, steps: int, **options: Unpack[Options]) -> Tensor:
    """Evenly spaced values from start to end, both included."""
    (count,) = shape_of((steps,))
    return finished(ops.linspace(float(start), float(end), count, chosen_dtype(options)), options)


def logspace(start: Operand, end: Operand, steps: int, base: float = 10.0, **options: Unpack[Options]) -> Tensor:
    """Powers of a base, with evenly spaced exponents."""
    dtype = chosen_dtype(options)
    if not dtype.is_floating_point:  # In float64 on the host, since a power that is rounded down would lose one.
        powers = np.logspace(float(start), float(end), shape_of((steps,))[0], base=base)
        return finished(core.tensor(powers.astype(dtype.numpy)), options)
    return finished(ops.pow(float(base), linspace(start, end, steps, dtype=dtype)), options)


def eye(n: int, m: int | None = None, **options: Unpack[Options]) -> Tensor:
    """Ones on the diagonal, and zeros elsewhere."""
    rows, columns = shape_of((n, n if m is None else m))
    return finished(ops.eye(rows, columns, chosen_dtype(options)), options)
