# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op hardtanh(x[S...], min_val: float = -1.0, max_val: float = 1.0) -> y[S...]:
    """x, kept between two bounds."""
    y[i...] = min_val if x[i...] <= min_val else max_val if x[i...] >= max_val else x[i...]
    check x[3, 7] in (-2, 2)
'''
_op = binding.Op("hardtanh", _SOURCE, "ops/activation/pointwise.op", 99, __name__)


def hardtanh(x: Tensor, min_val: float | Tensor = -1.0, max_val: float | Tensor = 1.0) -> Tensor:
    """x, kept between two bounds.

    hardtanh(x[S...], min_val: float = -1.0, max_val: float = 1.0) -> y[S...]
    """
    _result: Tensor = _op(x, min_val, max_val)
    return _result
