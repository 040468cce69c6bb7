# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op expm1(x[S...]) -> y[S...]:
    """exp(x) - 1, accurate near zero."""
    y[i...] = expm1(x[i...])
    check x[3, 7]
'''
_op = binding.Op("expm1", _SOURCE, "ops/elementwise/functions.op", 28, __name__)


def expm1(x: Tensor) -> Tensor:
    """exp(x) - 1, accurate near zero.

    expm1(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
