# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op resize_cubic(x[N, C, I...], size: int... of I, before: int... of I, after: int... of I,
                align_corners: bool = false) -> y[N, C, size...]:
    """Cubic interpolation along every axis after the second."""
    let kept... = (1 if size == I and before == after else 0)...
    y[n, c, o...] = sum[k... < (4 - 3 * kept)...](
        x[n, c, within(source_position(o, before, after, align_corners) // (2 * after) + k + kept - 1, I)...]
        * prod(cubic_weight(k + kept, source_position(o, before, after, align_corners), 2 * after)...))
    check x[2, 3, 5, 4], size = (7, 3), before = (5, 4), after = (7, 3)

def cubic_weight(tap, position, unit):
    """Keys' kernel with a = -0.75."""
    d = abs(float(position % unit) / unit + 1 - tap)
    return (1.25 * d - 2.25) * d * d + 1 if d <= 1 else ((-0.75 * d + 3.75) * d - 6) * d + 3

def source_position(o, before, after, align_corners):
    """In units of 1 / (2 * after)."""
    return 2 * o * before if align_corners else (2 * o + 1) * before - after

def within(index, size):
    return min(max(index, 0), size - 1)
'''
_op = binding.Op("resize_cubic", _SOURCE, "ops/pooling/resampling.op", 34, __name__)


def resize_cubic(
    x: Tensor,
    size: int | Sequence[int],
    before: int | Sequence[int],
    after: int | Sequence[int],
    align_corners: bool = False,
) -> Tensor:
    """Cubic interpolation along every axis after the second.

    resize_cubic(x[N, C, I...], size: int... of I, before: int... of I, after: int... of I, align_corners: bool = false) -> y[N, C, size...]
    """
    _result: Tensor = _op(x, size, before, after, align_corners)
    return _result
