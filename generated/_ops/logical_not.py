# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op logical_not(x[S...]: T) -> (y[S...]: bool):
    """Whether x is zero."""
    y[i...] = not bool(x[i...])
    check x[3, 7]: bool
'''
_op = binding.Op("logical_not", _SOURCE, "ops/elementwise/logic.op", 48, __name__)


def logical_not(x: Tensor) -> Tensor:
    """Whether x is zero.

    logical_not(x[S...]: T) -> (y[S...]: bool)
    """
    _result: Tensor = _op(x)
    return _result
