# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op exp(x[S...]) -> y[S...]:
    """e to the power x."""
    y[i...] = exp(x[i...])
    check x[3, 7]
'''
_op = binding.Op("exp", _SOURCE, "ops/elementwise/functions.op", 18, __name__)


def exp(x: Tensor) -> Tensor:
    """e to the power x.

    exp(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
