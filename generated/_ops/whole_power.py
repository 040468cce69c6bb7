# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op whole_power(x[S...]: T, exponent: int) -> (y[S...]: T):
    """x to a fixed whole power. Small powers become products."""
    y[i...] = x[i...] ** exponent
    check x[3, 7], exponent = 3
'''
_op = binding.Op("whole_power", _SOURCE, "ops/elementwise/arithmetic.op", 54, __name__)


def whole_power(x: Tensor, exponent: int) -> Tensor:
    """x to a fixed whole power. Small powers become products.

    whole_power(x[S...]: T, exponent: int) -> (y[S...]: T)
    """
    _result: Tensor = _op(x, exponent)
    return _result
