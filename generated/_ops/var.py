# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op var(x[S...], dim: axes of S = none, correction: float = 1.0, root: bool = false) -> y[O...]:
    """The variance, in two passes. With `root`, the standard deviation."""
    let O... = (1 if dim else S)...
    let R... = (S if dim else 1)...
    centre[i... < O...] = mean[k... < R...](stop_gradient(x[(i + k)...]))
    spread[i...] = sum[k... < R...]((x[(i + k)...] - centre[i...]) ** 2) / max(prod(R...) - correction, 0)
    y[i...] = flat_root(spread[i...]) if root else spread[i...]
    check x[3, 5, 7], dim = (0, 2)
    check x[5, 7], dim = 1, correction = 0, root = true

def flat_root(x):
    """A square root whose slope at zero counts as zero."""
    return 0 if x == 0 else sqrt(x)
'''
_op = binding.Op("var", _SOURCE, "ops/reduction/totals.op", 60, __name__)


def var(
    x: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float | Tensor = 1.0,
    root: bool = False,
) -> Tensor:
    """The variance, in two passes. With `root`, the standard deviation.

    var(x[S...], dim: axes of S = none, correction: float = 1.0, root: bool = false) -> y[O...]
    """
    _result: Tensor = _op(x, dim, correction, root)
    return _result
