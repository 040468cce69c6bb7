# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op amax(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T):
    """The largest value. Ties share the gradient."""
    require prod((S if dim else 1)...) > 0, "an empty axis has no largest value"
    y[i...] = max[k... < (S if dim else 1)...](x[(i + k)...])
    check x[3, 5, 7], dim = (0, 2)
'''
_op = binding.Op("amax", _SOURCE, "ops/reduction/totals.op", 21, __name__)


def amax(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The largest value. Ties share the gradient.

    amax(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T)
    """
    _result: Tensor = _op(x, dim)
    return _result
