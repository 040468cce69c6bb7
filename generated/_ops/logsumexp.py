# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op logsumexp(x[S...], dim: axes of S = none) -> y[O...]:
    """log(sum(exp(x))), without overflow."""
    let O... = (1 if dim else S)...
    let R... = (S if dim else 1)...
    top[i... < O...] = finite_or_zero(max[k... < R...](x[(i + k)...]))
    y[i...] = top[i...] + log(sum[k... < R...](exp(x[(i + k)...] - top[i...])))
    grad:
        x.grad[j...] = y.grad[(0 if dim else j)...] * exp(x[j...] - y[(0 if dim else j)...])
    check x[3, 5, 7] in (-5, 5), dim = (0, 2)

def finite_or_zero(x):
    return 0 if isinf(x) else x
'''
_op = binding.Op("logsumexp", _SOURCE, "ops/reduction/totals.op", 100, __name__)


def logsumexp(x: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """log(sum(exp(x))), without overflow.

    logsumexp(x[S...], dim: axes of S = none) -> y[O...]
    """
    _result: Tensor = _op(x, dim)
    return _result
