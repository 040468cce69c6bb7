"""Sorting. It is always stable, and NaN counts as the largest value."""

from __future__ import annotations

from opgen import generated as ops
from opgen.errors import OutOfRangeError
from opgen.runtime.core import Tensor, axis
from opgen.runtime.functions.reductions import ValuesAndIndices

# Ranking by counting costs this many comparisons for each value. Longer rows are merged from runs of this length.
_RUN = 256


def _order(x: Tensor, descending: bool) -> Tensor:
    """The positions that sort the last axis."""
    length = x.shape[-1]
    rows = x.detach().reshape(x.numel() // max(length, 1), length)
    order, width = ops.sort_runs(rows, max(min(length, _RUN), 1), descending), _RUN
    while width < length:
        order = ops.merge_runs(rows, order, width, width.bit_length(), descending)
        width *= 2
    return order.view(x.shape)


def topk(input: Tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True) -> ValuesAndIndices:
    """The k largest or smallest values along an axis, in order, with their positions."""
    rows = input.movedim(dim, -1) if input.dim() else input.view(1)
    if not 0 <= k <= rows.shape[-1]:
        raise OutOfRangeError(f"k is {k}, and the axis has {rows.shape[-1]} values")
    if rows.shape[-1] <= _RUN:
        values, indices = ops.topk(rows, k, largest)
    else:
        indices = _order(rows, largest).narrow(-1, 0, k)
        values = ops.gather(rows, -1, indices)
    if not input.dim():
        return ValuesAndIndices(values.squeeze(dim), indices.squeeze(dim))
    return ValuesAndIndices(values.movedim(-1, dim).contiguous(), indices.movedim(-1, dim).contiguous())


def sort(input: Tensor, dim: int = -1, descending: bool = False, stable: bool = False) -> ValuesAndIndices:
    """The values along an axis in order, with their positions."""
    return topk(input, input.shape[axis(dim, input.dim())] if input.dim() else 1, dim, descending)


def argsort(input: Tensor, dim: int = -1, descending: bool = False, stable: bool = False) -> Tensor:
    """The positions that sort an axis."""
    if not input.dim():
        return sort(input, dim).indices
    return _order(input.movedim(dim, -1), descending).movedim(-1, dim).contiguous()
