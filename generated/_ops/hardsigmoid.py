# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op hardsigmoid(x[S...]) -> y[S...]:
    """A straight line from (-3, 0) to (3, 1), and flat beyond."""
    y[i...] = ramp(x[i...])
    check x[3, 7] in (-5, 5)

def ramp(x):
    return 0 if x <= -3 else 1 if x >= 3 else x / 6 + 0.5
'''
_op = binding.Op("hardsigmoid", _SOURCE, "ops/activation/pointwise.op", 104, __name__)


def hardsigmoid(x: Tensor) -> Tensor:
    """A straight line from (-3, 0) to (3, 1), and flat beyond.

    hardsigmoid(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
