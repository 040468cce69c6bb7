# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op batch_rows(x[N, S...]: int, rows[B]: int) -> (y[B, S...]: int):
    """The chosen rows of labels or tokens."""
    y[b, i...] = x[rows[b], i...]
    check x[7]: int32 in (0, 10), rows[5] in (0, 7)
    check x[7, 3]: uint8 in (0, 256), rows[5] in (0, 7)
'''
_op = binding.Op("batch_rows", _SOURCE, "ops/data/batches.op", 3, __name__)


def batch_rows(x: Tensor, rows: Tensor) -> Tensor:
    """The chosen rows of labels or tokens.

    batch_rows(x[N, S...]: int, rows[B]: int) -> (y[B, S...]: int)
    """
    _result: Tensor = _op(x, rows)
    return _result
