# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op argmin(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: int):
    """The first position of the smallest value, counted row by row over the reduced axes."""
    require prod((S if dim else 1)...) > 0, "an empty axis has no smallest value"
    y[i...] = argmin[k... < (S if dim else 1)...](x[(i + k)...])
    check x[5, 7]
'''
_op = binding.Op("argmin", _SOURCE, "ops/reduction/totals.op", 39, __name__)


def argmin(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The first position of the smallest value, counted row by row over the reduced axes.

    argmin(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: int)
    """
    _result: Tensor = _op(x, dim)
    return _result
