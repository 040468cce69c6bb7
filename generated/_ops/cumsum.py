# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op cumsum(x[A..., N, B...]: T, dim: axis of N) -> (y[A..., N, B...]: T):
    """The running sum along an axis."""
    y[a..., n, b...] = cumsum[n](x[a..., n, b...])
    check x[3, 7, 2], dim = 1
'''
_op = binding.Op("cumsum", _SOURCE, "ops/reduction/along_axis.op", 22, __name__)


def cumsum(x: Tensor, dim: int) -> Tensor:
    """The running sum along an axis.

    cumsum(x[A..., N, B...]: T, dim: axis of N) -> (y[A..., N, B...]: T)
    """
    _result: Tensor = _op(x, dim)
    return _result
