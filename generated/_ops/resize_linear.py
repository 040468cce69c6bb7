# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op resize_linear(x[N, C, I...], size: int... of I, before: int... of I, after: int... of I,
                 align_corners: bool = false) -> y[N, C, size...]:
    """Linear interpolation along every axis after the second."""
    y[n, c, o...] = sum[k... < (1 if size == I and before == after else 2)...](
        x[n, c, within(source_position(o, before, after, align_corners) // (2 * after) + k, I)...]
        * prod(linear_weight(k, source_position(o, before, after, align_corners), 2 * after)...))
    check x[2, 3, 5, 4], size = (7, 3), before = (5, 4), after = (7, 3)
    check x[2, 3, 5], size = 8, before = 4, after = 7, align_corners = true

def linear_weight(tap, position, unit):
    return float(position % unit if tap == 1 else unit - position % unit) / unit

def source_position(o, before, after, align_corners):
    """In units of 1 / (2 * after)."""
    return 2 * o * before if align_corners else (2 * o + 1) * before - after

def within(index, size):
    return min(max(index, 0), size - 1)
'''
_op = binding.Op("resize_linear", _SOURCE, "ops/pooling/resampling.op", 17, __name__)


def resize_linear(
    x: Tensor,
    size: int | Sequence[int],
    before: int | Sequence[int],
    after: int | Sequence[int],
    align_corners: bool = False,
) -> Tensor:
    """Linear interpolation along every axis after the second.

    resize_linear(x[N, C, I...], size: int... of I, before: int... of I, after: int... of I, align_corners: bool = false) -> y[N, C, size...]
    """
    _result: Tensor = _op(x, size, before, after, align_corners)
    return _result
