# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op arange(count: int, start[]: T, step[]: T, dtype: type) -> (y[count]: dtype):
    """start, start + step, and so on, `count` times."""
    y[n] = start[] + n * step[]
    check count = 11, start[], step[], dtype = float32
'''
_op = binding.Op("arange", _SOURCE, "ops/elementwise/filling.op", 20, __name__)


def arange(count: int, start: Tensor | float, step: Tensor | float, dtype: DType) -> Tensor:
    """start, start + step, and so on, `count` times.

    arange(count: int, start[]: T, step[]: T, dtype: type) -> (y[count]: dtype)
    """
    _result: Tensor = _op(count, start, step, dtype)
    return _result
