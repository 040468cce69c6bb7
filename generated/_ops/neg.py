# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op neg(x[S...]: T) -> (y[S...]: T):
    """-x."""
    y[i...] = -x[i...]
    check x[3, 7]
'''
_op = binding.Op("neg", _SOURCE, "ops/elementwise/arithmetic.op", 74, __name__)


def neg(x: Tensor) -> Tensor:
    """-x.

    neg(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
