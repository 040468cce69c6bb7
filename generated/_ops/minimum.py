# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op minimum(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """The smaller of a and b. NaN wins."""
    y[i...] = min(a[i...], b[i...])
    check a[3, 7], b[7]
'''
_op = binding.Op("minimum", _SOURCE, "ops/elementwise/arithmetic.op", 64, __name__)


def minimum(a: Tensor | float, b: Tensor | float) -> Tensor:
    """The smaller of a and b. NaN wins.

    minimum(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
