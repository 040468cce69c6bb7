# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op exp2(x[S...]) -> y[S...]:
    """2 to the power x."""
    y[i...] = exp2(x[i...])
    check x[3, 7]
'''
_op = binding.Op("exp2", _SOURCE, "ops/elementwise/functions.op", 23, __name__)


def exp2(x: Tensor) -> Tensor:
    """2 to the power x.

    exp2(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
