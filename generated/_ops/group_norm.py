# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op group_norm(x[N, (G, C), I...], groups: int, w[(G, C)]?: wide, b[(G, C)]?: wide,
              eps: float = 1e-5) -> y[N, (G, C), I...]:
    """Normalises each group of channels in each sample."""
    require groups >= 1
    let G = groups
    centre[n, g] = mean[c, i...](x[n, (g, c), i...])
    # The variance is least about the mean, so no gradient passes through the mean here.
    variance[n, g] = mean[c, i...]((x[n, (g, c), i...] - stop_gradient(centre[n, g])) ** 2)
    y[n, (g, c), i...] = ((x[n, (g, c), i...] - centre[n, g]) * rsqrt(variance[n, g] + eps) * (w[(g, c)] ?? 1)
                          + (b[(g, c)] ?? 0))
    check x[2, 6, 5], groups = 3, w[6], b[6]
'''
_op = binding.Op("group_norm", _SOURCE, "ops/normalisation/normalisation.op", 68, __name__)


def group_norm(
    x: Tensor,
    groups: int,
    w: Tensor | None = None,
    b: Tensor | None = None,
    eps: float | Tensor = 1e-05,
) -> Tensor:
    """Normalises each group of channels in each sample.

    group_norm(x[N, (G, C), I...], groups: int, w[(G, C)]?: wide, b[(G, C)]?: wide, eps: float = 1e-5) -> y[N, (G, C), I...]
    """
    _result: Tensor = _op(x, groups, w, b, eps)
    return _result
