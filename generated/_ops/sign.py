# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sign(x[S...]: T) -> (y[S...]: T):
    """-1, 0 or 1, by the sign of x."""
    y[i...] = sign(x[i...])
    check x[3, 7]
'''
_op = binding.Op("sign", _SOURCE, "ops/elementwise/arithmetic.op", 84, __name__)


def sign(x: Tensor) -> Tensor:
    """-1, 0 or 1, by the sign of x.

    sign(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
