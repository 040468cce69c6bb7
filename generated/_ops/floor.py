# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op floor(x[S...]: T) -> (y[S...]: T):
    """x, rounded down."""
    y[i...] = floor(x[i...])
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("floor", _SOURCE, "ops/elementwise/arithmetic.op", 89, __name__)


def floor(x: Tensor) -> Tensor:
    """x, rounded down.

    floor(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
