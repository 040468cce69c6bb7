# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op round(x[S...]: T) -> (y[S...]: T):
    """The nearest whole number. Halves go to the even one."""
    y[i...] = round(x[i...])
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("round", _SOURCE, "ops/elementwise/arithmetic.op", 104, __name__)


def round(x: Tensor) -> Tensor:
    """The nearest whole number. Halves go to the even one.

    round(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
