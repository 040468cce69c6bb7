# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op acos(x[S...]) -> y[S...]:
    """The inverse cosine."""
    y[i...] = acos(x[i...])
    check x[3, 7] in (-0.9, 0.9)
'''
_op = binding.Op("acos", _SOURCE, "ops/elementwise/functions.op", 73, __name__)


def acos(x: Tensor) -> Tensor:
    """The inverse cosine.

    acos(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
