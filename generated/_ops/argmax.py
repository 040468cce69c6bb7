# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op argmax(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: int):
    """The first position of the largest value, counted row by row over the reduced axes."""
    require prod((S if dim else 1)...) > 0, "an empty axis has no largest value"
    y[i...] = argmax[k... < (S if dim else 1)...](x[(i + k)...])
    check x[5, 7], dim = 1
'''
_op = binding.Op("argmax", _SOURCE, "ops/reduction/totals.op", 33, __name__)


def argmax(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The first position of the largest value, counted row by row over the reduced axes.

    argmax(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: int)
    """
    _result: Tensor = _op(x, dim)
    return _result
