# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op log2(x[S...]) -> y[S...]:
    """The logarithm to base 2."""
    y[i...] = log2(x[i...])
    check x[3, 7] in (0.2, 3)
'''
_op = binding.Op("log2", _SOURCE, "ops/elementwise/functions.op", 38, __name__)


def log2(x: Tensor) -> Tensor:
    """The logarithm to base 2.

    log2(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
