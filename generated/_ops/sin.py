# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sin(x[S...]) -> y[S...]:
    """The sine."""
    y[i...] = sin(x[i...])
    check x[3, 7] in (-4, 4)
'''
_op = binding.Op("sin", _SOURCE, "ops/elementwise/functions.op", 53, __name__)


def sin(x: Tensor) -> Tensor:
    """The sine.

    sin(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
