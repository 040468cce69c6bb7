# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op mean(x[S...], dim: axes of S = none) -> y[(1 if dim else S)...]:
    """The mean."""
    y[i...] = mean[k... < (S if dim else 1)...](x[(i + k)...])
    check x[3, 5, 7], dim = 1
'''
_op = binding.Op("mean", _SOURCE, "ops/reduction/totals.op", 10, __name__)


def mean(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The mean.

    mean(x[S...], dim: axes of S = none) -> y[(1 if dim else S)...]
    """
    _result: Tensor = _op(x, dim)
    return _result
