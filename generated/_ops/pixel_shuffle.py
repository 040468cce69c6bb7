# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op pixel_shuffle(x[B..., (C, R, R), H, W]: T, factor: int) -> (y[B..., C, (H, R), (W, R)]: T):
    """Spreads groups of factor x factor channels over space."""
    require factor >= 1
    let R = factor
    y[b..., c, (h, r), (w, s)] = x[b..., (c, r, s), h, w]
    check x[2, 8, 3, 5], factor = 2
'''
_op = binding.Op("pixel_shuffle", _SOURCE, "ops/pooling/resampling.op", 70, __name__)


def pixel_shuffle(x: Tensor, factor: int) -> Tensor:
    """Spreads groups of factor x factor channels over space.

    pixel_shuffle(x[B..., (C, R, R), H, W]: T, factor: int) -> (y[B..., C, (H, R), (W, R)]: T)
    """
    _result: Tensor = _op(x, factor)
    return _result
