# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op euclidean_norm(x[S...], dim: axes of S = none) -> y[O...]:
    """The root of the sum of squares."""
    let O... = (1 if dim else S)...
    squares[i... < O...] = sum[k... < (S if dim else 1)...](x[(i + k)...] ** 2)
    y[i...] = flat_root(squares[i...])
    check x[5, 7], dim = 1

def flat_root(x):
    """A square root whose slope at zero counts as zero."""
    return 0 if x == 0 else sqrt(x)
'''
_op = binding.Op("euclidean_norm", _SOURCE, "ops/reduction/totals.op", 74, __name__)


def euclidean_norm(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The root of the sum of squares.

    euclidean_norm(x[S...], dim: axes of S = none) -> y[O...]
    """
    _result: Tensor = _op(x, dim)
    return _result
