# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op eye(rows: int, columns: int, dtype: type) -> (y[rows, columns]: dtype):
    """Ones on the diagonal, and zeros elsewhere."""
    y[r, c] = 1 if r == c else 0
    check rows = 3, columns = 5, dtype = float32
'''
_op = binding.Op("eye", _SOURCE, "ops/elementwise/filling.op", 31, __name__)


def eye(rows: int, columns: int, dtype: DType) -> Tensor:
    """Ones on the diagonal, and zeros elsewhere.

    eye(rows: int, columns: int, dtype: type) -> (y[rows, columns]: dtype)
    """
    _result: Tensor = _op(rows, columns, dtype)
    return _result
