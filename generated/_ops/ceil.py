# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op ceil(x[S...]: T) -> (y[S...]: T):
    """x, rounded up."""
    y[i...] = ceil(x[i...])
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("ceil", _SOURCE, "ops/elementwise/arithmetic.op", 94, __name__)


def ceil(x: Tensor) -> Tensor:
    """x, rounded up.

    ceil(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
