# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op isinf(x[S...]) -> (y[S...]: bool):
    """Whether x is infinite."""
    y[i...] = isinf(x[i...])
    check x = [0.0, -1.5, inf, -inf, nan]
'''
_op = binding.Op("isinf", _SOURCE, "ops/elementwise/logic.op", 73, __name__)


def isinf(x: Tensor) -> Tensor:
    """Whether x is infinite.

    isinf(x[S...]) -> (y[S...]: bool)
    """
    _result: Tensor = _op(x)
    return _result
