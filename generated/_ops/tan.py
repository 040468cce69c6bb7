# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op tan(x[S...]) -> y[S...]:
    """The tangent."""
    y[i...] = tan(x[i...])
    check x[3, 7]
'''
_op = binding.Op("tan", _SOURCE, "ops/elementwise/functions.op", 63, __name__)


def tan(x: Tensor) -> Tensor:
    """The tangent.

    tan(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
