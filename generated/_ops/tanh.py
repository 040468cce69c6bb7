# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op tanh(x[S...]) -> y[S...]:
    """The hyperbolic tangent."""
    y[i...] = tanh(x[i...])
    grad:
        x.grad[i...] = y.grad[i...] * (1 - y[i...] * y[i...])
    check x[3, 7] in (-3, 3)
'''
_op = binding.Op("tanh", _SOURCE, "ops/activation/pointwise.op", 92, __name__)


def tanh(x: Tensor) -> Tensor:
    """The hyperbolic tangent.

    tanh(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
