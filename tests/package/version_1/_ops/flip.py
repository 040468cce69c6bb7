# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op flip(x[N]) -> y[N]:
    y[i] = times(x[N - 1 - i], 1)
    check x[3]

def times(a, b):
    return a * b
'''
_op = binding.Op("flip", _SOURCE, "ops/flip.op", 1, __name__)


def flip(x: Tensor) -> Tensor:
    """flip(x[N]) -> y[N]
    """
    _result: Tensor = _op(x)
    return _result
