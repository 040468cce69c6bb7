# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op leaky_relu(x[S...], negative_slope: float = 0.01) -> y[S...]:
    """x above zero, and a fraction of it below."""
    y[i...] = x[i...] if x[i...] > 0 else negative_slope * x[i...]
    check x[3, 7], negative_slope = 0.2
'''
_op = binding.Op("leaky_relu", _SOURCE, "ops/activation/pointwise.op", 17, __name__)


def leaky_relu(x: Tensor, negative_slope: float | Tensor = 0.01) -> Tensor:
    """x above zero, and a fraction of it below.

    leaky_relu(x[S...], negative_slope: float = 0.01) -> y[S...]
    """
    _result: Tensor = _op(x, negative_slope)
    return _result
