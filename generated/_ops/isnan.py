# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op isnan(x[S...]) -> (y[S...]: bool):
    """Whether x is NaN."""
    y[i...] = isnan(x[i...])
    check x = [0.0, -1.5, inf, -inf, nan]
'''
_op = binding.Op("isnan", _SOURCE, "ops/elementwise/logic.op", 68, __name__)


def isnan(x: Tensor) -> Tensor:
    """Whether x is NaN.

    isnan(x[S...]) -> (y[S...]: bool)
    """
    _result: Tensor = _op(x)
    return _result
