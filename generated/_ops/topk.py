# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op topk(x[B..., N]: T, k: int, largest: bool = true) -> (values[B..., k]: T, indices[B..., k]: int):
    """The k largest or smallest values of each row, in order, with their positions."""
    require 0 <= k <= N, "k must be between 0 and the length of the axis"
    order[b..., n] = argsort[n](x[b..., n], reverse = largest)
    at[b... < B..., j < k] = order[b..., j] ?? 0
    indices[b..., j] = at[b..., j]
    values[b..., j] = x[b..., at[b..., j]]
    check x[3, 7], k = 4
    check x[3, 7]: int64 in (0, 3), k = 7, largest = false
'''
_op = binding.Op("topk", _SOURCE, "ops/sorting/sorting.op", 12, __name__)


def topk(x: Tensor, k: int, largest: bool = True) -> tuple[Tensor, Tensor]:
    """The k largest or smallest values of each row, in order, with their positions.

    topk(x[B..., N]: T, k: int, largest: bool = true) -> (values[B..., k]: T, indices[B..., k]: int)
    """
    _result: tuple[Tensor, Tensor] = _op(x, k, largest)
    return _result
