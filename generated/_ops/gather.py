# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op gather(x[A..., N, B...]: T, dim: axis of N, index[A..., M, B...]: int) -> (y[A..., M, B...]: T):
    """For each element of the index, the value at that position along an axis."""
    y[a..., m, b...] = x[a..., index[a..., m, b...], b...]
    check x[3, 5, 2], dim = 1, index[3, 7, 2] in (0, 5)
'''
_op = binding.Op("gather", _SOURCE, "ops/shape/indexing.op", 27, __name__)


def gather(x: Tensor, dim: int, index: Tensor) -> Tensor:
    """For each element of the index, the value at that position along an axis.

    gather(x[A..., N, B...]: T, dim: axis of N, index[A..., M, B...]: int) -> (y[A..., M, B...]: T)
    """
    _result: Tensor = _op(x, dim, index)
    return _result
