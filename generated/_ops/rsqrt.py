# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op rsqrt(x[S...]) -> y[S...]:
    """1 / sqrt(x)."""
    y[i...] = rsqrt(x[i...])
    check x[3, 7] in (0.2, 3)
'''
_op = binding.Op("rsqrt", _SOURCE, "ops/elementwise/functions.op", 13, __name__)


def rsqrt(x: Tensor) -> Tensor:
    """1 / sqrt(x).

    rsqrt(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
