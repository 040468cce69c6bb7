# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op log(x[S...]) -> y[S...]:
    """The natural logarithm."""
    y[i...] = log(x[i...])
    check x[3, 7] in (0.2, 3)
'''
_op = binding.Op("log", _SOURCE, "ops/elementwise/functions.op", 33, __name__)


def log(x: Tensor) -> Tensor:
    """The natural logarithm.

    log(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
