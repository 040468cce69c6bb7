# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op softplus(x[S...], beta: float = 1.0, threshold: float = 20.0) -> y[S...]:
    """A smooth ReLU. It is x itself where beta * x is above the threshold."""
    y[i...] = x[i...] if beta * x[i...] > threshold else log1p_exp(beta * x[i...]) / beta
    check x[3, 7] in (-5, 5), beta = 2, threshold = 6

def log1p_exp(x):
    """log(1 + exp(x)), without overflow, and with the right slope at zero."""
    return (x if x > 0 else 0) + log1p(exp(-x if x > 0 else x))
'''
_op = binding.Op("softplus", _SOURCE, "ops/activation/pointwise.op", 66, __name__)


def softplus(x: Tensor, beta: float | Tensor = 1.0, threshold: float | Tensor = 20.0) -> Tensor:
    """A smooth ReLU. It is x itself where beta * x is above the threshold.

    softplus(x[S...], beta: float = 1.0, threshold: float = 20.0) -> y[S...]
    """
    _result: Tensor = _op(x, beta, threshold)
    return _result
