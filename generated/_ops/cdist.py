# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op cdist(a[~B..., N, D], b[~B..., M, D], p: int = 2) -> y[B..., N, M]:
    """The distance from each row of a to each row of b, in the 1-norm or the 2-norm."""
    require p == 1 or p == 2, "p is 1 or 2"
    if p == 1:
        y[i..., n, m] = sum[d](abs(a[i..., n, d] - b[i..., m, d]))
    else:
        squares[i..., n, m] = sum[d]((a[i..., n, d] - b[i..., m, d]) ** 2)
        y[i..., n, m] = flat_root(squares[i..., n, m])
    check a[2, 3, 7], b[5, 7]
    check a[3, 7], b[5, 7], p = 1

def flat_root(x):
    """A square root whose slope at zero counts as zero."""
    return 0 if x == 0 else sqrt(x)
'''
_op = binding.Op("cdist", _SOURCE, "ops/reduction/totals.op", 89, __name__)


def cdist(a: Tensor, b: Tensor, p: int = 2) -> Tensor:
    """The distance from each row of a to each row of b, in the 1-norm or the 2-norm.

    cdist(a[~B..., N, D], b[~B..., M, D], p: int = 2) -> y[B..., N, M]
    """
    _result: Tensor = _op(a, b, p)
    return _result
