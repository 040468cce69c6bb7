# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sum(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T):
    """The sum."""
    y[i...] = sum[k... < (S if dim else 1)...](x[(i + k)...])
    check x[3, 5, 7], dim = (0, 2)
    check x[5, 7]
'''
_op = binding.Op("sum", _SOURCE, "ops/reduction/totals.op", 4, __name__)


def sum(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The sum.

    sum(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T)
    """
    _result: Tensor = _op(x, dim)
    return _result
