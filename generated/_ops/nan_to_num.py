# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op nan_to_num(x[S...], for_nan: float, for_inf: float, for_minus_inf: float) -> y[S...]:
    """x, with a replacement for each value that is not finite."""
    y[i...] = for_nan if isnan(x[i...]) else x[i...] if not isinf(x[i...]) else (
        for_inf if x[i...] > 0 else for_minus_inf)
    check x = [0.5, -1.5, inf, -inf, nan], for_nan = 0, for_inf = 9, for_minus_inf = -9
'''
_op = binding.Op("nan_to_num", _SOURCE, "ops/elementwise/logic.op", 101, __name__)


def nan_to_num(
    x: Tensor,
    for_nan: float | Tensor,
    for_inf: float | Tensor,
    for_minus_inf: float | Tensor,
) -> Tensor:
    """x, with a replacement for each value that is not finite.

    nan_to_num(x[S...], for_nan: float, for_inf: float, for_minus_inf: float) -> y[S...]
    """
    _result: Tensor = _op(x, for_nan, for_inf, for_minus_inf)
    return _result
