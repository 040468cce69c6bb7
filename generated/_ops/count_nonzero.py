# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op count_nonzero(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: int):
    """How many values are nonzero."""
    y[i...] = sum[k... < (S if dim else 1)...](1 if bool(x[(i + k)...]) else 0)
    check x[5, 7]: bool, dim = 0
'''
_op = binding.Op("count_nonzero", _SOURCE, "ops/reduction/totals.op", 55, __name__)


def count_nonzero(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """How many values are nonzero.

    count_nonzero(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: int)
    """
    _result: Tensor = _op(x, dim)
    return _result
