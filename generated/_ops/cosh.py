# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op cosh(x[S...]) -> y[S...]:
    """The hyperbolic cosine."""
    y[i...] = cosh(x[i...])
    check x[3, 7]
'''
_op = binding.Op("cosh", _SOURCE, "ops/elementwise/functions.op", 88, __name__)


def cosh(x: Tensor) -> Tensor:
    """The hyperbolic cosine.

    cosh(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
