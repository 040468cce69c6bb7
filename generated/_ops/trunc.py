# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op trunc(x[S...]: T) -> (y[S...]: T):
    """x, rounded toward zero."""
    y[i...] = trunc(x[i...])
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("trunc", _SOURCE, "ops/elementwise/arithmetic.op", 99, __name__)


def trunc(x: Tensor) -> Tensor:
    """x, rounded toward zero.

    trunc(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
