"""Summaries that are built from reductions and sorting."""

from __future__ import annotations

import math
from typing import NamedTuple

from opgen.errors import ArgumentError, ShapeError
from opgen.runtime.core import Tensor, as_tensor
from opgen.runtime.functions import elementwise, indexing, reductions, sorting
from opgen.runtime.functions.arguments import Dims, Operand, takes_dim


class MinAndMax(NamedTuple):
    min: Tensor
    max: Tensor


def aminmax(input: Tensor, *, dim: int | None = None, keepdim: bool = False) -> MinAndMax:
    """The smallest and the largest value."""
    axes = () if dim is None else dim
    return MinAndMax(reductions.amin(input, axes, keepdim), reductions.amax(input, axes, keepdim))


@takes_dim
def nansum(input: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    """The sum of the values that are not NaN."""
    return reductions.sum(elementwise.masked_fill(input, input != input, 0), dim, keepdim)


@takes_dim
def nanmean(input: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    """The mean of the values that are not NaN."""
    return nansum(input, dim, keepdim) / reductions.sum(input == input, dim, keepdim)


def dist(input: Tensor, other: Tensor, p: float = 2) -> Tensor:
    """The p-norm of a difference."""
    return reductions.norm(input - other, p)


@takes_dim
def quantile(input: Tensor, q: Operand, dim: int | None = None, keepdim: bool = False) -> Tensor:
    """The values below which the shares q lie, interpolated linearly. A vector of shares adds a first axis."""
    if not isinstance(q, Tensor) and not 0 <= q <= 1:
        raise ArgumentError(f"q is between 0 and 1, not {q}")
    shares = as_tensor(q, input.dtype)
    if shares.dim() > 1 or not input.numel():
        raise ShapeError("quantile takes a tensor that is not empty, and a number or a vector as q")
    rows = sorting.sort(input.flatten() if dim is None else input.movedim(dim, -1)).values
    ranks = shares.flatten() * (rows.shape[-1] - 1)
    # gather refuses the negative rank of a share below zero, where index_select would count from the end.
    sides = (side.long().expand(*rows.shape[:-1], -1) for side in (ranks.floor(), ranks.ceil()))
    below, above = (indexing.gather(rows, -1, side) for side in sides)
    found = elementwise.lerp(below, above, ranks - ranks.floor())
    found = elementwise.masked_fill(found, elementwise.isnan(rows[..., -1:]), math.nan).movedim(-1, 0)
    if keepdim:
        kept = [1 if dim is None or at == dim % input.dim() else size for at, size in enumerate(input.shape)]
        found = found.reshape(len(found), *kept)
    return found if shares.dim() else found[0]


def isin(elements: Tensor, test_elements: Operand, *, invert: bool = False) -> Tensor:
    """Whether each element is among the others. Every pair is compared."""
    among = test_elements.flatten() if isinstance(test_elements, Tensor) else test_elements
    found = reductions.any(elements.unsqueeze(-1) == among, -1)
    return ~found if invert else found
