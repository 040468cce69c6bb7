# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op index_select(x[A..., N, B...]: T, dim: axis of N, index[I...]: int) -> (y[A..., I..., B...]: T):
    """The slices at some positions along an axis. Negative positions count from the end."""
    y[a..., i..., b...] = x[a..., from_end(index[i...], N), b...]
    check x[3, 5, 2], dim = 1, index[7] in (-5, 5)

def from_end(index, size):
    """Counts a negative index from the end. One that is out of range stays as it is, for the error to show."""
    return index + size if -size <= index < 0 else index
'''
_op = binding.Op("index_select", _SOURCE, "ops/shape/indexing.op", 15, __name__)


def index_select(x: Tensor, dim: int, index: Tensor) -> Tensor:
    """The slices at some positions along an axis. Negative positions count from the end.

    index_select(x[A..., N, B...]: T, dim: axis of N, index[I...]: int) -> (y[A..., I..., B...]: T)
    """
    _result: Tensor = _op(x, dim, index)
    return _result
