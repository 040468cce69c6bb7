# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op fake_quantize(x[S...], scale[~S...]: wide, zero_point[~S...]: T, low: int, high: int) -> y[S...]:
    """Rounds x to the nearest of the levels (q - zero_point) * scale, for whole q from low to high.

    The gradient passes straight through inside that range. The scale gets that of learned step size quantisation.
    """
    require low < high
    y[i...] = (min(max(level(x[i...], scale[i...], zero_point[i...]), low), high) - zero_point[i...]) * scale[i...]
    surrogate grad:
        x.grad[i...] = y.grad[i...] if low <= level(x[i...], scale[i...], zero_point[i...]) <= high else 0
        scale.grad[i...] = y.grad[i...] * (y[i...] - (
            x[i...] if low <= level(x[i...], scale[i...], zero_point[i...]) <= high else 0)) / scale[i...]
    check x[3, 7], scale[3, 1] in (0.1, 0.2), zero_point[3, 1]: int32 in (0, 2), low = -4, high = 3

def level(x, scale, zero_point):
    return round(x * (1 / scale)) + zero_point
'''
_op = binding.Op("fake_quantize", _SOURCE, "ops/quantisation/fake.op", 3, __name__)


def fake_quantize(
    x: Tensor,
    scale: Tensor | float,
    zero_point: Tensor | float,
    low: int,
    high: int,
) -> Tensor:
    """Rounds x to the nearest of the levels (q - zero_point) * scale, for whole q from low to high.

    The gradient passes straight through inside that range. The scale gets that of learned step size quantisation.

    fake_quantize(x[S...], scale[~S...]: wide, zero_point[~S...]: T, low: int, high: int) -> y[S...]
    """
    _result: Tensor = _op(x, scale, zero_point, low, high)
    return _result
