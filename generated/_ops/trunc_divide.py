# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op trunc_divide(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """The quotient, rounded toward zero."""
    y[i...] = sign(a[i...]) * sign(b[i...]) * (abs(a[i...]) // abs(b[i...]))
    check a[3, 7] in (-5, 5), b[7] in (0.5, 2)
    check a[3, 7]: int32 in (-9, 9), b[7]: int32 in (1, 5)
'''
_op = binding.Op("trunc_divide", _SOURCE, "ops/elementwise/arithmetic.op", 30, __name__)


def trunc_divide(a: Tensor | float, b: Tensor | float) -> Tensor:
    """The quotient, rounded toward zero.

    trunc_divide(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
