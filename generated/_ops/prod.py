# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op prod(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T):
    """The product."""
    y[i...] = prod[k... < (S if dim else 1)...](x[(i + k)...])
    check x[3, 5] in (0.5, 1.5), dim = 1
    check x = [[2.0, 0.0, 3.0], [0.0, 0.0, 1.0]], dim = 1
'''
_op = binding.Op("prod", _SOURCE, "ops/reduction/totals.op", 15, __name__)


def prod(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The product.

    prod(x[S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T)
    """
    _result: Tensor = _op(x, dim)
    return _result
