# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sqrt(x[S...]) -> y[S...]:
    """The square root."""
    y[i...] = sqrt(x[i...])
    check x[3, 7] in (0.2, 3)
'''
_op = binding.Op("sqrt", _SOURCE, "ops/elementwise/functions.op", 8, __name__)


def sqrt(x: Tensor) -> Tensor:
    """The square root.

    sqrt(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
