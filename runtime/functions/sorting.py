"""Sorting. It is always stable, and NaN counts as the largest value."""

from __future__ import annotations

import math
from typing import Any

from opgen import generated as ops
from opgen.errors import OutOfRangeError
from opgen.runtime.core import Tensor, current_device
from opgen.runtime.functions.arguments import Operand, takes_dim
from opgen.runtime.functions.elementwise import isnan
from opgen.runtime.functions.factories import arange, full
from opgen.runtime.functions.reductions import ValuesAndIndices

# Where k is at most one part in this many of the row, topk first narrows it down, unless it is short.
_SMALL_SHARE, _SHORT_ROW = 9, 192
# A GPU sorts so many values, in rows up to this length, in less time than it takes to launch the narrowing.
_FEW_ON_GPU, _ROW_IN_GROUP = 2**20, 4096


def _is_worth_narrowing(rows: Tensor, k: int) -> bool:
    length = rows.shape[-1]
    if current_device().target.kind == "gpu" and length <= _ROW_IN_GROUP and rows.numel() <= _FEW_ON_GPU:
        return False
    return length > _SHORT_ROW and 0 < k <= length // _SMALL_SHARE


def _candidates(x: Tensor, k: int, largest: bool) -> Tensor:
    """Rising positions along the last axis that include its top k: those of the k best blocks, and the remainder."""
    length = x.shape[-1]
    width = math.isqrt(length // k)
    whole = length // width * width
    blocks = x.detach().narrow(-1, 0, whole).unflatten(-1, (whole // width, width))
    # amin would not do for the smallest: NaN wins it.
    best = ops.amax(blocks, -1) if largest else topk(blocks, 1, largest=False).values
    chosen = sort(topk(best.squeeze(-1), k, largest=largest).indices).values
    inside = ops.flat_index(chosen.unsqueeze(-1), arange(width), width).flatten(-2)
    return ops.cat([inside, arange(whole, length).expand(*x.shape[:-1], length - whole)], -1)


@takes_dim
def topk(input: Tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True) -> ValuesAndIndices:
    """The k largest or smallest values along an axis, in order, with their positions."""
    rows = input.movedim(dim, -1) if input.dim() else input.view(1)
    if not 0 <= k <= rows.shape[-1]:
        raise OutOfRangeError(f"k is {k}, and the axis has {rows.shape[-1]} values")
    if _is_worth_narrowing(rows, k):
        positions = _candidates(rows, k, largest)
        among = topk(ops.gather(rows.detach(), -1, positions), k, largest=largest).indices
        indices = ops.gather(positions, -1, among)
        values = ops.gather(rows, -1, indices)
    else:
        values, indices = ops.topk(rows, k, largest)
    if not input.dim():
        return ValuesAndIndices(values.squeeze(dim), indices.squeeze(dim))
    return ValuesAndIndices(values.movedim(-1, dim).contiguous(), indices.movedim(-1, dim).contiguous())


@takes_dim
def sort(input: Tensor, dim: int = -1, descending: bool = False, stable: bool = False) -> ValuesAndIndices:
    """The values along an axis in order, with their positions."""
    return topk(input, input.size(dim) if input.dim() else 1, dim, descending)


@takes_dim
def argsort(input: Tensor, dim: int = -1, descending: bool = False, stable: bool = False) -> Tensor:
    """The positions that sort an axis."""
    if not input.dim():
        return sort(input, dim).indices
    return ops.argsort(input.movedim(dim, -1), descending).movedim(-1, dim).contiguous()


@takes_dim
def kthvalue(input: Tensor, k: int, dim: int = -1, keepdim: bool = False) -> ValuesAndIndices:
    """The k-th smallest value along an axis, counting from 1, with its position."""
    if k < 1:
        raise OutOfRangeError(f"k counts from 1, and is {k}")
    parts = topk(input, k, dim, largest=False)
    if not input.dim():
        return parts
    return ValuesAndIndices(*(x.narrow(dim, k - 1, 1) if keepdim else x.select(dim, k - 1) for x in parts))


@takes_dim
def median(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Any:
    """The lower median of all values, or along an axis with its position. It is NaN if any value is."""
    if dim is None:
        return median(input.flatten(), 0).values
    if not input.dim():
        return sort(input, dim)
    if not input.size(dim):
        raise OutOfRangeError("an empty axis has no median")
    values, indices = sort(input, dim)
    at = ops.where(isnan(values.narrow(dim, -1, 1)), input.size(dim) - 1, (input.size(dim) - 1) // 2)
    picked = (ops.gather(x, dim, at) for x in (values, indices))
    return ValuesAndIndices(*(x if keepdim else x.squeeze(dim) for x in picked))


def searchsorted(sorted_sequence: Tensor, input: Operand, *, right: bool = False) -> Tensor:
    """Where each value would go in a sorted row: before its equals, or with `right` after them."""
    x = input if isinstance(input, Tensor) else full((), input)
    steps = max(sorted_sequence.size(-1).bit_length(), 1)
    return ops.searchsorted(sorted_sequence, x if x.dim() else x.view(1), steps, right).view(x.shape)


def bucketize(input: Operand, boundaries: Tensor, *, right: bool = False) -> Tensor:
    """The bucket of each value, between sorted boundaries."""
    return searchsorted(boundaries, input, right=right)
