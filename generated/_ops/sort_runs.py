# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sort_runs(x[B..., N]: T, width: int, descending: bool = false) -> (order[B..., N]: int):
    """The positions that sort each run of `width` values."""
    let runs = (N + width - 1) // width
    rank[b... < B..., r < runs, n < width] = sum[m < width](1 if r * width + m < N and precedes(
        x[b..., r * width + m] ?? 0, m, x[b..., r * width + n] ?? 0, n, descending) else 0)
    place[b... < B..., r < runs, j < width] = sum[m < width](m if r * width + m < N and rank[b..., r, m] == j else 0)
    order[b..., j] = j // width * width + place[b..., j // width, j % width]
    check x[3, 11], width = 4
    check x = [1.0, nan, 3.0, 1.0, -inf], width = 3, descending = true

def ahead(a, b, descending):
    return below(b, a) if descending else below(a, b)

def below(a, b):
    return a < b or b != b and a == a

def precedes(a, a_position, b, b_position, descending):
    return not ahead(b, a, descending) if a_position < b_position else ahead(a, b, descending)
'''
_op = binding.Op("sort_runs", _SOURCE, "ops/sorting/sorting.op", 22, __name__)


def sort_runs(x: Tensor, width: int, descending: bool = False) -> Tensor:
    """The positions that sort each run of `width` values.

    sort_runs(x[B..., N]: T, width: int, descending: bool = false) -> (order[B..., N]: int)
    """
    _result: Tensor = _op(x, width, descending)
    return _result
