# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op asin(x[S...]) -> y[S...]:
    """The inverse sine."""
    y[i...] = asin(x[i...])
    check x[3, 7] in (-0.9, 0.9)
'''
_op = binding.Op("asin", _SOURCE, "ops/elementwise/functions.op", 68, __name__)


def asin(x: Tensor) -> Tensor:
    """The inverse sine.

    asin(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
