# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op log1p(x[S...]) -> y[S...]:
    """log(1 + x), accurate near zero."""
    y[i...] = log1p(x[i...])
    check x[3, 7] in (-0.9, 0.9)
'''
_op = binding.Op("log1p", _SOURCE, "ops/elementwise/functions.op", 48, __name__)


def log1p(x: Tensor) -> Tensor:
    """log(1 + x), accurate near zero.

    log1p(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
