# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op lerp(start[~S...], end[~S...], weight[~S...]) -> y[S...]:
    """The point at `weight` on the line from start to end, exact at both."""
    y[i...] = interpolated(start[i...], end[i...], weight[i...])
    check start[3, 7], end[7], weight[3, 1] in (0, 1)
    check start[7], end[7], weight = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.5]

def interpolated(start, end, weight):
    return start + weight * (end - start) if abs(weight) < 0.5 else end - (end - start) * (1 - weight)
'''
_op = binding.Op("lerp", _SOURCE, "ops/elementwise/arithmetic.op", 109, __name__)


def lerp(start: Tensor | float, end: Tensor | float, weight: Tensor | float) -> Tensor:
    """The point at `weight` on the line from start to end, exact at both.

    lerp(start[~S...], end[~S...], weight[~S...]) -> y[S...]
    """
    _result: Tensor = _op(start, end, weight)
    return _result
