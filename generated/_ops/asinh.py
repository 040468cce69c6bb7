# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op asinh(x[S...]) -> y[S...]:
    """The inverse hyperbolic sine."""
    y[i...] = asinh(x[i...])
    check x[3, 7]
'''
_op = binding.Op("asinh", _SOURCE, "ops/elementwise/functions.op", 93, __name__)


def asinh(x: Tensor) -> Tensor:
    """The inverse hyperbolic sine.

    asinh(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
