# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sort_runs(x[B..., N]: T, width: int, descending: bool = false) -> (order[B..., N]: int):
    """The positions that sort each run of `width` values."""
    require 1 <= width <= 2 ** 23, "a run has from 1 to 2 ** 23 values"
    let runs = (N + width - 1) // width
    padded[b... < B..., r < runs, n < width] = x[b..., r * width + n] ?? 0
    key[b..., r, n] = plain_key(padded[b..., r, n]) if is_float(T) else padded[b..., r, n]
    turn[b..., r, n] = turn_among_equals(padded[b..., r, n], n, width, descending)
    rank[b..., r, n] = int(sum[m](float32(r * width + m < N) if precedes(
        key[b..., r, m], turn[b..., r, m], key[b..., r, n], turn[b..., r, n], descending) else 0))
    place[b... < B..., r < runs, rank[b..., r, n] < width] += r * width + n if r * width + n < N else 0
    order[b..., j] = place[b..., j // width, j % width]
    check x[3, 11], width = 4
    check x = [1.0, nan, 3.0, 1.0, -inf], width = 3, descending = true

def plain_key(value):
    return value if value == value else inf

def precedes(a, a_turn, b, b_turn, descending):
    return (a > b if descending else a < b) or a == b and a_turn < b_turn

def turn_among_equals(value, position, length, descending):
    return float32(position) + (0 if value == value else float32(-length if descending else length))
'''
_op = binding.Op("sort_runs", _SOURCE, "ops/sorting/sorting.op", 33, __name__)


def sort_runs(x: Tensor, width: int, descending: bool = False) -> Tensor:
    """The positions that sort each run of `width` values.

    sort_runs(x[B..., N]: T, width: int, descending: bool = false) -> (order[B..., N]: int)
    """
    _result: Tensor = _op(x, width, descending)
    return _result
