"""Reductions and running totals."""

from __future__ import annotations

import functools
import math
from typing import Any, NamedTuple, overload

from opgen import generated as ops
from opgen.errors import ArgumentError, ArgumentTypeError
from opgen.runtime.core import DType, Tensor, views
from opgen.runtime.functions import elementwise
from opgen.runtime.functions.arguments import Dims, axes, converted, floating, takes_dim


class ValuesAndIndices(NamedTuple):
    """What `max`, `min`, `sort` and `topk` return."""

    values: Tensor
    indices: Tensor


def _reduce(op: Any, x: Tensor, dim: Dims, keepdim: bool, **arguments: Any) -> Tensor:
    shape = x._layout.shape
    reduced = axes(dim, len(shape))
    y: Tensor = op(x, dim=reduced, **arguments)
    return y if keepdim else views.reshape(y, _without(shape, reduced))


@functools.lru_cache(maxsize=4096)
def _without(shape: tuple[int, ...], dims: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(size for number, size in enumerate(shape) if number not in dims)


def _accumulated(x: Tensor, dtype: DType | None) -> Tensor:
    """PyTorch sums and multiplies integers of every width as int64."""
    return x if dtype is None and x._layout.dtype.is_floating_point else x.to(dtype or DType.int64)


@takes_dim
def sum(input: Tensor, dim: Dims = None, keepdim: bool = False, *, dtype: DType | None = None) -> Tensor:
    """The sum over some axes, or over all."""
    if dtype is None and input._layout.dtype.kind == "bool":
        return _reduce(ops.count_nonzero, input, dim, keepdim)
    return _reduce(ops.sum, _accumulated(input, dtype), dim, keepdim)


@takes_dim
def mean(input: Tensor, dim: Dims = None, keepdim: bool = False, *, dtype: DType | None = None) -> Tensor:
    """The mean over some axes, or over all."""
    x = converted(input, dtype)
    if not x.dtype.is_floating_point:
        raise ArgumentTypeError(f"mean takes floats, not {x.dtype}. Call .float() first")
    return _reduce(ops.mean, x, dim, keepdim)


@takes_dim
def prod(input: Tensor, dim: Dims = None, keepdim: bool = False, *, dtype: DType | None = None) -> Tensor:
    """The product over some axes, or over all."""
    return _reduce(ops.prod, _accumulated(input, dtype), dim, keepdim)


@takes_dim
def amax(input: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    """The largest value. Ties share the gradient."""
    return _reduce(ops.amax, input, dim, keepdim)


@takes_dim
def amin(input: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    """The smallest value. Ties share the gradient."""
    return _reduce(ops.amin, input, dim, keepdim)


@takes_dim
def argmax(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    """The first position of the largest value, along an axis or in the flattened tensor."""
    return _reduce(ops.argmax, input, dim, keepdim)


@takes_dim
def argmin(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    """The first position of the smallest value, along an axis or in the flattened tensor."""
    return _reduce(ops.argmin, input, dim, keepdim)


@takes_dim
def any(input: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    """Whether some value is nonzero."""
    return _reduce(ops.any, input, dim, keepdim)


@takes_dim
def all(input: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    """Whether every value is nonzero."""
    return _reduce(ops.all, input, dim, keepdim)


@takes_dim
def count_nonzero(input: Tensor, dim: Dims = None) -> Tensor:
    """How many values are nonzero."""
    return _reduce(ops.count_nonzero, input, dim, False)


@takes_dim
def logsumexp(input: Tensor, dim: Dims, keepdim: bool = False) -> Tensor:
    """log(sum(exp(input))), without overflow."""
    return _reduce(ops.logsumexp, floating(input), dim, keepdim)


def _spread(x: Tensor, dim: Dims, unbiased: bool | None, keepdim: bool, correction: float | None, root: bool) -> Tensor:
    if isinstance(dim, bool):  # The older form, var(x, unbiased).
        dim, unbiased = None, dim
    if unbiased is not None and correction is not None:
        raise ArgumentError("give unbiased or correction, not both")
    if correction is None:
        correction = unbiased is None or unbiased
    return _reduce(ops.var, x, dim, keepdim, correction=float(correction), root=root)


@takes_dim
def var(
    input: Tensor,
    dim: Dims = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
) -> Tensor:
    """The variance. The divisor is the count less `correction`, which is 1 by default."""
    return _spread(input, dim, unbiased, keepdim, correction, root=False)


@takes_dim
def std(
    input: Tensor,
    dim: Dims = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
) -> Tensor:
    """The standard deviation, with the arguments of `var`."""
    return _spread(input, dim, unbiased, keepdim, correction, root=True)


@takes_dim
def var_mean(
    input: Tensor,
    dim: Dims = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
) -> tuple[Tensor, Tensor]:
    """The variance and the mean, with the arguments of `var`."""
    centre = mean(input, None if isinstance(dim, bool) else dim, keepdim)
    return var(input, dim, unbiased, keepdim, correction=correction), centre


@takes_dim
def std_mean(
    input: Tensor,
    dim: Dims = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
) -> tuple[Tensor, Tensor]:
    """The standard deviation and the mean, with the arguments of `var`."""
    centre = mean(input, None if isinstance(dim, bool) else dim, keepdim)
    return std(input, dim, unbiased, keepdim, correction=correction), centre


@takes_dim
def norm(
    input: Tensor, p: float | str | None = "fro", dim: Dims = None, keepdim: bool = False, *, dtype: DType | None = None
) -> Tensor:
    """The p-norm of the values along some axes, taken as one vector."""
    x = converted(input, dtype)
    if p in ("fro", 2, None):
        return _reduce(ops.euclidean_norm, x, dim, keepdim)
    if not isinstance(p, int | float):
        raise ArgumentError(f"p is a number or 'fro', not {p!r}")
    if p == 0:
        return _reduce(ops.count_nonzero, x, dim, keepdim).to(x.dtype)
    if p == 1 or math.isinf(p):
        return _reduce(ops.sum if p == 1 else ops.amax if p > 0 else ops.amin, ops.abs(x), dim, keepdim)
    return _reduce(ops.norm, x, dim, keepdim, p=float(p))


def cdist(x1: Tensor, x2: Tensor, p: float = 2.0) -> Tensor:
    """The distance from each row of x1 to each row of x2."""
    if p in (1, 2) and x1.is_floating_point() and x2.is_floating_point() and x1.shape[-1:] == x2.shape[-1:]:
        return ops.cdist(x1, x2, int(p))
    return norm(x1.unsqueeze(-2) - x2.unsqueeze(-3), p, -1)


def _extreme(op: Any, x: Tensor, dim: int, keepdim: bool) -> ValuesAndIndices:
    values, indices = op(x if x.dim() else x.unsqueeze(0), dim)
    if keepdim and x.dim():
        values, indices = values.unsqueeze(dim), indices.unsqueeze(dim)
    return ValuesAndIndices(values, indices)


@overload
def max(input: Tensor, dim: Tensor | None = None) -> Tensor: ...
@overload
def max(input: Tensor, dim: int, keepdim: bool = False) -> ValuesAndIndices: ...
@takes_dim
def max(input: Tensor, dim: Tensor | int | None = None, keepdim: bool = False) -> Tensor | ValuesAndIndices:
    """The largest value; the largest along an axis, with positions; or the larger of two tensors."""
    if isinstance(dim, Tensor):
        return ops.maximum(input, dim)
    return amax(input) if dim is None else _extreme(ops.max_along, input, dim, keepdim)


@overload
def min(input: Tensor, dim: Tensor | None = None) -> Tensor: ...
@overload
def min(input: Tensor, dim: int, keepdim: bool = False) -> ValuesAndIndices: ...
@takes_dim
def min(input: Tensor, dim: Tensor | int | None = None, keepdim: bool = False) -> Tensor | ValuesAndIndices:
    """The smallest value; the smallest along an axis, with positions; or the smaller of two tensors."""
    if isinstance(dim, Tensor):
        return ops.minimum(input, dim)
    return amin(input) if dim is None else _extreme(ops.min_along, input, dim, keepdim)


def _along(op: Any, x: Tensor, dim: int) -> Tensor:
    y: Tensor = op(x, dim) if x.dim() else op(x.unsqueeze(0), dim).squeeze(0)
    return y


@takes_dim
def cumsum(input: Tensor, dim: int, *, dtype: DType | None = None) -> Tensor:
    """The running sum along an axis."""
    return _along(ops.cumsum, _accumulated(input, dtype), dim)


@takes_dim
def cumprod(input: Tensor, dim: int, *, dtype: DType | None = None) -> Tensor:
    """The running product along an axis."""
    return _along(ops.cumprod, _accumulated(input, dtype), dim)


@takes_dim
def logcumsumexp(input: Tensor, dim: int) -> Tensor:
    """The logarithm of the running sum of exp(input) along an axis, without overflow."""
    return _along(ops.logcumsumexp, floating(input), dim)


@takes_dim
def diff(input: Tensor, n: int = 1, dim: int = -1) -> Tensor:
    """The differences of neighbours along an axis, taken n times."""
    if n < 0:
        raise ArgumentError(f"n cannot be negative, and it is {n}")
    for _ in range(n):
        if length := input.size(dim):
            later, earlier = input.narrow(dim, 1, length - 1), input.narrow(dim, 0, length - 1)
            input = later != earlier if input.dtype is DType.bool else later - earlier
    return input


@takes_dim
def softmax(input: Tensor, dim: int, dtype: DType | None = None) -> Tensor:
    """exp(input), scaled to sum to one along an axis."""
    return _along(ops.softmax, converted(input, dtype), dim)


@takes_dim
def log_softmax(input: Tensor, dim: int, dtype: DType | None = None) -> Tensor:
    """The logarithm of softmax, without overflow or underflow."""
    return _along(ops.log_softmax, converted(input, dtype), dim)


def equal(input: Tensor, other: Tensor) -> bool:
    """Whether two tensors have the same shape and values."""
    return input.shape == other.shape and bool(all(ops.eq(input, other)))


def allclose(input: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> bool:
    """Whether `isclose` holds everywhere."""
    return bool(all(elementwise.isclose(input, other, rtol, atol, equal_nan)))
