# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op topk(x[B..., N]: T, k: int, largest: bool = true) -> (values[B..., k]: T, indices[B..., k]: int):
    """The k largest or smallest values of each row, in order, with their positions. Time grows as N squared."""
    require 0 <= k <= N, "k must be between 0 and the length of the axis"
    rank[b..., n] = sum[m](1 if precedes(x[b..., m], m, x[b..., n], n, largest) else 0)
    indices[b..., j] = sum[n](n if rank[b..., n] == j else 0)
    values[b..., j] = x[b..., indices[b..., j]]
    check x[3, 7], k = 4
    check x[3, 7]: int64 in (0, 3), k = 7, largest = false

def ahead(a, b, descending):
    return below(b, a) if descending else below(a, b)

def below(a, b):
    return a < b or b != b and a == a

def precedes(a, a_position, b, b_position, descending):
    return not ahead(b, a, descending) if a_position < b_position else ahead(a, b, descending)
'''
_op = binding.Op("topk", _SOURCE, "ops/sorting/sorting.op", 13, __name__)


def topk(x: Tensor, k: int, largest: bool = True) -> tuple[Tensor, Tensor]:
    """The k largest or smallest values of each row, in order, with their positions. Time grows as N squared.

    topk(x[B..., N]: T, k: int, largest: bool = true) -> (values[B..., k]: T, indices[B..., k]: int)
    """
    _result: tuple[Tensor, Tensor] = _op(x, k, largest)
    return _result
