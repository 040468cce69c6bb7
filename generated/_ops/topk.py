# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op topk(x[B..., N]: T, k: int, largest: bool = true) -> (values[B..., k]: T, indices[B..., k]: int):
    """The k largest or smallest values of each row, in order, with their positions. Time grows as N squared."""
    require 0 <= k <= N, "k must be between 0 and the length of the axis"
    require N <= 2 ** 23, "the axis is too long to rank by counting"
    key[b..., n] = stop_gradient(plain_key(x[b..., n])) if is_float(T) else x[b..., n]
    turn[b..., n] = turn_among_equals(x[b..., n], n, N, largest)
    rank[b..., n] = int(sum[m](
        float32(1) if precedes(key[b..., m], turn[b..., m], key[b..., n], turn[b..., n], largest) else 0))
    indices[b..., rank[b..., n]] += n if rank[b..., n] < k else 0
    values[b..., j] = x[b..., indices[b..., j]]
    check x[3, 7], k = 4
    check x[3, 7]: int64 in (0, 3), k = 7, largest = false

def plain_key(value):
    return value if value == value else inf

def precedes(a, a_turn, b, b_turn, descending):
    return (a > b if descending else a < b) or a == b and a_turn < b_turn

def turn_among_equals(value, position, length, descending):
    return float32(position) + (0 if value == value else float32(-length if descending else length))
'''
_op = binding.Op("topk", _SOURCE, "ops/sorting/sorting.op", 20, __name__)


def topk(x: Tensor, k: int, largest: bool = True) -> tuple[Tensor, Tensor]:
    """The k largest or smallest values of each row, in order, with their positions. Time grows as N squared.

    topk(x[B..., N]: T, k: int, largest: bool = true) -> (values[B..., k]: T, indices[B..., k]: int)
    """
    _result: tuple[Tensor, Tensor] = _op(x, k, largest)
    return _result
