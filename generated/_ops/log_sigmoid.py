# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op log_sigmoid(x[S...]) -> y[S...]:
    """log(sigmoid(x)), without overflow."""
    y[i...] = -log1p_exp(-x[i...])
    check x[3, 7] in (-5, 5)

def log1p_exp(x):
    """log(1 + exp(x)), without overflow, and with the right slope at zero."""
    return (x if x > 0 else 0) + log1p(exp(-x if x > 0 else x))
'''
_op = binding.Op("log_sigmoid", _SOURCE, "ops/activation/pointwise.op", 87, __name__)


def log_sigmoid(x: Tensor) -> Tensor:
    """log(sigmoid(x)), without overflow.

    log_sigmoid(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
