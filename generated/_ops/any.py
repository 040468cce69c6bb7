# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op any(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: bool):
    """Whether some value is nonzero."""
    y[i...] = any[k... < (S if dim else 1)...](bool(x[(i + k)...]))
    check x[11, 2]: bool, dim = 1
'''
_op = binding.Op("any", _SOURCE, "ops/reduction/totals.op", 45, __name__)


def any(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """Whether some value is nonzero.

    any(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: bool)
    """
    _result: Tensor = _op(x, dim)
    return _result
