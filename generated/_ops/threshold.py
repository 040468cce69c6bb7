# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op threshold(x[S...], limit: float, value: float) -> y[S...]:
    """x above the limit, and `value` elsewhere."""
    y[i...] = value if x[i...] <= limit else x[i...]
    check x[3, 7], limit = 0.1, value = 2
'''
_op = binding.Op("threshold", _SOURCE, "ops/activation/pointwise.op", 117, __name__)


def threshold(x: Tensor, limit: float | Tensor, value: float | Tensor) -> Tensor:
    """x above the limit, and `value` elsewhere.

    threshold(x[S...], limit: float, value: float) -> y[S...]
    """
    _result: Tensor = _op(x, limit, value)
    return _result
