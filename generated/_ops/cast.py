# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op cast(x[S...]: T, dtype: type) -> (y[S...]: dtype):
    """A row-major copy of x in another type."""
    y[i...] = x[i...]
    check x[3, 7], dtype = float32
    check x[3, 7]: uint8 in (0, 256), dtype = float32
    check x[3, 7] in (-9, 9), dtype = int32
'''
_op = binding.Op("cast", _SOURCE, "ops/elementwise/filling.op", 3, __name__)


def cast(x: Tensor, dtype: DType) -> Tensor:
    """A row-major copy of x in another type.

    cast(x[S...]: T, dtype: type) -> (y[S...]: dtype)
    """
    _result: Tensor = _op(x, dtype)
    return _result
