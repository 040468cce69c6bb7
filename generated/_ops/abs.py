# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op abs(x[S...]: T) -> (y[S...]: T):
    """The magnitude of x."""
    y[i...] = abs(x[i...])
    check x[3, 7]
'''
_op = binding.Op("abs", _SOURCE, "ops/elementwise/arithmetic.op", 79, __name__)


def abs(x: Tensor) -> Tensor:
    """The magnitude of x.

    abs(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
