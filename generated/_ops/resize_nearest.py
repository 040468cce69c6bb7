# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op resize_nearest(x[N, C, I...]: T, size: int... of I, before: int... of I, after: int... of I,
                  centred: bool = false) -> (y[N, C, size...]: T):
    """Each output copies the input under its corner, or under its centre."""
    y[n, c, o...] = x[n, c, min((2 * o + 1) * before // (2 * after) if centred else o * before // after, I - 1)...]
    check x[2, 3, 5, 4], size = (7, 8), before = (5, 1), after = (7, 2)
    check x[2, 3, 7], size = 3, before = 7, after = 3, centred = true
'''
_op = binding.Op("resize_nearest", _SOURCE, "ops/pooling/resampling.op", 3, __name__)


def resize_nearest(
    x: Tensor,
    size: int | Sequence[int],
    before: int | Sequence[int],
    after: int | Sequence[int],
    centred: bool = False,
) -> Tensor:
    """Each output copies the input under its corner, or under its centre.

    resize_nearest(x[N, C, I...]: T, size: int... of I, before: int... of I, after: int... of I, centred: bool = false) -> (y[N, C, size...]: T)
    """
    _result: Tensor = _op(x, size, before, after, centred)
    return _result
