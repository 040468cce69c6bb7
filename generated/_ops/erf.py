# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op erf(x[S...]) -> y[S...]:
    """The error function."""
    y[i...] = erf(x[i...])
    check x[3, 7] in (-2, 2)
'''
_op = binding.Op("erf", _SOURCE, "ops/elementwise/functions.op", 108, __name__)


def erf(x: Tensor) -> Tensor:
    """The error function.

    erf(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
