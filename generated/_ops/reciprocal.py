# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op reciprocal(x[S...]) -> y[S...]:
    """1 / x."""
    y[i...] = 1 / x[i...]
    check x[3, 7] in (0.2, 3)
'''
_op = binding.Op("reciprocal", _SOURCE, "ops/elementwise/functions.op", 3, __name__)


def reciprocal(x: Tensor) -> Tensor:
    """1 / x.

    reciprocal(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
