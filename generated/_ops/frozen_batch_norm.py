# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op frozen_batch_norm(x[N, C, I...], centre[C]: wide, variance[C]: wide, w[C]?: wide, b[C]?: wide,
                     eps: float = 1e-5) -> y[N, C, I...]:
    """Normalises each channel by the statistics that are given."""
    y[n, c, i...] = (x[n, c, i...] - centre[c]) * (rsqrt(variance[c] + eps) * (w[c] ?? 1)) + (b[c] ?? 0)
    check x[3, 4, 5, 2], centre[4], variance[4] in (0.5, 2), w[4], b[4]
'''
_op = binding.Op("frozen_batch_norm", _SOURCE, "ops/normalisation/normalisation.op", 42, __name__)


def frozen_batch_norm(
    x: Tensor,
    centre: Tensor,
    variance: Tensor,
    w: Tensor | None = None,
    b: Tensor | None = None,
    eps: float | Tensor = 1e-05,
) -> Tensor:
    """Normalises each channel by the statistics that are given.

    frozen_batch_norm(x[N, C, I...], centre[C]: wide, variance[C]: wide, w[C]?: wide, b[C]?: wide, eps: float = 1e-5) -> y[N, C, I...]
    """
    _result: Tensor = _op(x, centre, variance, w, b, eps)
    return _result
