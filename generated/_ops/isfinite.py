# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op isfinite(x[S...]) -> (y[S...]: bool):
    """Whether x is neither infinite nor NaN."""
    y[i...] = not (isnan(x[i...]) or isinf(x[i...]))
    check x = [0.0, -1.5, inf, -inf, nan]
'''
_op = binding.Op("isfinite", _SOURCE, "ops/elementwise/logic.op", 78, __name__)


def isfinite(x: Tensor) -> Tensor:
    """Whether x is neither infinite nor NaN.

    isfinite(x[S...]) -> (y[S...]: bool)
    """
    _result: Tensor = _op(x)
    return _result
