# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op scatter_add(x[A..., N, B...]: T, dim: axis of N, index[A..., M, B...]: int,
               source[A..., M, B...]: T) -> (y[A..., N, B...]: T):
    """x, with each source value added at its position along an axis."""
    added[a..., index[a..., m, b...] < N, b...] += source[a..., m, b...]
    y[a..., n, b...] = x[a..., n, b...] + added[a..., n, b...]
    check x[3, 5, 2], dim = 1, index[3, 7, 2] in (0, 5), source[3, 7, 2]
'''
_op = binding.Op("scatter_add", _SOURCE, "ops/shape/indexing.op", 32, __name__)


def scatter_add(x: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """x, with each source value added at its position along an axis.

    scatter_add(x[A..., N, B...]: T, dim: axis of N, index[A..., M, B...]: int, source[A..., M, B...]: T) -> (y[A..., N, B...]: T)
    """
    _result: Tensor = _op(x, dim, index, source)
    return _result
