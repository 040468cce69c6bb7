# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op atanh(x[S...]) -> y[S...]:
    """The inverse hyperbolic tangent."""
    y[i...] = atanh(x[i...])
    check x[3, 7] in (-0.9, 0.9)
'''
_op = binding.Op("atanh", _SOURCE, "ops/elementwise/functions.op", 103, __name__)


def atanh(x: Tensor) -> Tensor:
    """The inverse hyperbolic tangent.

    atanh(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
