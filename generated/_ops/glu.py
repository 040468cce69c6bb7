# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op glu(x[A..., (2, N), B...], dim: axis of N = -1) -> y[A..., N, B...]:
    """The first half of an axis, gated by the sigmoid of the second."""
    y[a..., n, b...] = x[a..., (0, n), b...] * sigmoid(x[a..., (1, n), b...])
    check x[3, 10]
    check x[2, 6, 5], dim = 1
'''
_op = binding.Op("glu", _SOURCE, "ops/activation/along_axis.op", 25, __name__)


def glu(x: Tensor, dim: int = -1) -> Tensor:
    """The first half of an axis, gated by the sigmoid of the second.

    glu(x[A..., (2, N), B...], dim: axis of N = -1) -> y[A..., N, B...]
    """
    _result: Tensor = _op(x, dim)
    return _result
