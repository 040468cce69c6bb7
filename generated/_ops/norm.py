# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op norm(x[S...], p: float = 2.0, dim: axes of S = none) -> y[O...]:
    """The p-norm, for a finite p other than zero."""
    let O... = (1 if dim else S)...
    powers[i... < O...] = sum[k... < (S if dim else 1)...](
        0 if x[(i + k)...] == 0 and p > 0 else abs(x[(i + k)...]) ** p)
    y[i...] = 0 if powers[i...] == 0 else powers[i...] ** (1 / p)
    check x[5, 7], p = 3, dim = 0
'''
_op = binding.Op("norm", _SOURCE, "ops/reduction/totals.op", 81, __name__)


def norm(x: Tensor, p: float | Tensor = 2.0, dim: int | Sequence[int] | None = None) -> Tensor:
    """The p-norm, for a finite p other than zero.

    norm(x[S...], p: float = 2.0, dim: axes of S = none) -> y[O...]
    """
    _result: Tensor = _op(x, p, dim)
    return _result
