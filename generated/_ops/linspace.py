# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op linspace(start[]: T, end[]: T, steps: int, dtype: type) -> (y[steps]: dtype):
    """Evenly spaced values from start to end, both included."""
    let gaps = max(steps - 1, 1)
    y[n] = start[] + (end[] - start[]) * n / gaps if 2 * n <= gaps else end[] - (end[] - start[]) * (gaps - n) / gaps
    check start[], end[], steps = 11, dtype = float32
'''
_op = binding.Op("linspace", _SOURCE, "ops/elementwise/filling.op", 25, __name__)


def linspace(start: Tensor | float, end: Tensor | float, steps: int, dtype: DType) -> Tensor:
    """Evenly spaced values from start to end, both included.

    linspace(start[]: T, end[]: T, steps: int, dtype: type) -> (y[steps]: dtype)
    """
    _result: Tensor = _op(start, end, steps, dtype)
    return _result
