# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op maximum(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """The larger of a and b. NaN wins."""
    y[i...] = max(a[i...], b[i...])
    check a[3, 7], b[7]
'''
_op = binding.Op("maximum", _SOURCE, "ops/elementwise/arithmetic.op", 59, __name__)


def maximum(a: Tensor | float, b: Tensor | float) -> Tensor:
    """The larger of a and b. NaN wins.

    maximum(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
