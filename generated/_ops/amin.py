# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op amin(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T):
    """The smallest value. Ties share the gradient."""
    require prod((S if dim else 1)...) > 0, "an empty axis has no smallest value"
    y[i...] = min[k... < (S if dim else 1)...](x[(i + k)...])
    check x[3, 5, 7], dim = 1
'''
_op = binding.Op("amin", _SOURCE, "ops/reduction/totals.op", 27, __name__)


def amin(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The smallest value. Ties share the gradient.

    amin(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T)
    """
    _result: Tensor = _op(x, dim)
    return _result
