# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op index_add(x[A..., N, B...]: T, dim: axis of N, index[M]: int, source[A..., M, B...]: T) -> (y[A..., N, B...]: T):
    """x, with each slice of the source added at its position along an axis."""
    added[a..., index[m] < N, b...] += source[a..., m, b...]
    y[a..., n, b...] = x[a..., n, b...] + added[a..., n, b...]
    check x[3, 5, 2], dim = 1, index[7] in (0, 5), source[3, 7, 2]
'''
_op = binding.Op("index_add", _SOURCE, "ops/shape/indexing.op", 39, __name__)


def index_add(x: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """x, with each slice of the source added at its position along an axis.

    index_add(x[A..., N, B...]: T, dim: axis of N, index[M]: int, source[A..., M, B...]: T) -> (y[A..., N, B...]: T)
    """
    _result: Tensor = _op(x, dim, index, source)
    return _result
