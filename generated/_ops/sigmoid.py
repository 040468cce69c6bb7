# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sigmoid(x[S...]) -> y[S...]:
    """1 / (1 + exp(-x))."""
    y[i...] = sigmoid(x[i...])
    grad:
        x.grad[i...] = y.grad[i...] * y[i...] * (1 - y[i...])
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("sigmoid", _SOURCE, "ops/activation/pointwise.op", 80, __name__)


def sigmoid(x: Tensor) -> Tensor:
    """1 / (1 + exp(-x)).

    sigmoid(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
