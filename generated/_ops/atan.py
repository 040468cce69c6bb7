# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op atan(x[S...]) -> y[S...]:
    """The inverse tangent."""
    y[i...] = atan(x[i...])
    check x[3, 7] in (-4, 4)
'''
_op = binding.Op("atan", _SOURCE, "ops/elementwise/functions.op", 78, __name__)


def atan(x: Tensor) -> Tensor:
    """The inverse tangent.

    atan(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
