# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op slice(x[A..., N, B...]: T, dim: axis of N, start: int, stop: int, step: int = 1) -> (y[A..., M, B...]: T):
    """Every step-th position from start up to stop. The step may be negative."""
    require step != 0
    let M = max(-((start - stop) // step), 0)
    y[a..., m, b...] = x[a..., start + m * step, b...]
    check x[3, 11], dim = 1, start = 1, stop = 9, step = 3
    check x[7, 3], dim = 0, start = 6, stop = 0, step = -2
'''
_op = binding.Op("slice", _SOURCE, "ops/shape/layout.op", 17, __name__)


def slice(x: Tensor, dim: int, start: int, stop: int, step: int = 1) -> Tensor:
    """Every step-th position from start up to stop. The step may be negative.

    slice(x[A..., N, B...]: T, dim: axis of N, start: int, stop: int, step: int = 1) -> (y[A..., M, B...]: T)
    """
    _result: Tensor = _op(x, dim, start, stop, step)
    return _result
