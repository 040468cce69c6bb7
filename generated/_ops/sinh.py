# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sinh(x[S...]) -> y[S...]:
    """The hyperbolic sine."""
    y[i...] = sinh(x[i...])
    check x[3, 7]
'''
_op = binding.Op("sinh", _SOURCE, "ops/elementwise/functions.op", 83, __name__)


def sinh(x: Tensor) -> Tensor:
    """The hyperbolic sine.

    sinh(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
