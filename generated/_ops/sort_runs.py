# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sort_runs(x[B..., N]: T, width: int, descending: bool = false) -> (order[B..., N]: int):
    """The positions that sort each run of `width` values."""
    rank[b..., n] = sum[m < width](1 if n // width * width + m < N and precedes(
        x[b..., min(n // width * width + m, N - 1)], m, x[b..., n], n % width, descending) else 0)
    order[b..., j] = sum[m < width](
        j // width * width + m if (rank[b..., j // width * width + m] ?? -1) == j % width else 0)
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
