# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op cumprod(x[A..., N, B...]: T, dim: axis of N) -> (y[A..., N, B...]: T):
    """The running product along an axis."""
    # As a recurrence it has a gradient that needs no division, so zeros do no harm.
    y[a..., n, b...] = (y[a..., n - 1, b...] ?? 1) * x[a..., n, b...]
    check x[3, 7] in (0.5, 1.5), dim = 1
'''
_op = binding.Op("cumprod", _SOURCE, "ops/reduction/along_axis.op", 27, __name__)


def cumprod(x: Tensor, dim: int) -> Tensor:
    """The running product along an axis.

    cumprod(x[A..., N, B...]: T, dim: axis of N) -> (y[A..., N, B...]: T)
    """
    _result: Tensor = _op(x, dim)
    return _result
