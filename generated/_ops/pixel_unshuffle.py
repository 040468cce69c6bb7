# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op pixel_unshuffle(x[B..., C, (H, R), (W, R)]: T, factor: int) -> (y[B..., (C, R, R), H, W]: T):
    """The inverse of pixel_shuffle."""
    require factor >= 1
    let R = factor
    y[b..., (c, r, s), h, w] = x[b..., c, (h, r), (w, s)]
    check x[2, 2, 6, 10], factor = 2
'''
_op = binding.Op("pixel_unshuffle", _SOURCE, "ops/pooling/resampling.op", 77, __name__)


def pixel_unshuffle(x: Tensor, factor: int) -> Tensor:
    """The inverse of pixel_shuffle.

    pixel_unshuffle(x[B..., C, (H, R), (W, R)]: T, factor: int) -> (y[B..., (C, R, R), H, W]: T)
    """
    _result: Tensor = _op(x, factor)
    return _result
