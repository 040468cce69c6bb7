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
    let count = C * prod(I...)
    # Each channel's moments come first, since that runs in whole vectors where channels lie last.
    own[n, g, c] = mean[i...](x[n, (g, c), i...])
    spread[n, g, c] = mean[i...]((x[n, (g, c), i...] - own[n, g, c]) ** 2)
    centre[n, g] = mean[c](own[n, g, c])
    variance[n, g] = mean[c](spread[n, g, c] + (own[n, g, c] - centre[n, g]) ** 2)
    gain[n, g, c < C] = rsqrt(variance[n, g] + eps) * (w[(g, c)] ?? 1)
    level[n, g, c] = (own[n, g, c] - centre[n, g]) * gain[n, g, c] + (b[(g, c)] ?? 0)
    y[n, (g, c), i...] = (x[n, (g, c), i...] - own[n, g, c]) * gain[n, g, c] + level[n, g, c]
    grad:
        shift[n, g, c] = sum[i...](y.grad[n, (g, c), i...])
        own_tilt[n, g, c] = sum[i...](y.grad[n, (g, c), i...] * (x[n, (g, c), i...] - own[n, g, c]))
        tilt[n, g, c] = own_tilt[n, g, c] + shift[n, g, c] * (own[n, g, c] - centre[n, g])
        b.grad[(g, c)] = sum[n](shift[n, g, c])
        w.grad[(g, c)] = sum[n](tilt[n, g, c] * rsqrt(variance[n, g] + eps))
        group_shift[n, g] = sum[c](shift[n, g, c] * gain[n, g, c])
        group_tilt[n, g] = sum[c](tilt[n, g, c] * gain[n, g, c])
        slope[n, g, c < C] = group_tilt[n, g] / (variance[n, g] + eps) / count
        drop[n, g, c] = group_shift[n, g] / count + (own[n, g, c] - centre[n, g]) * slope[n, g, c]
        x.grad[n, (g, c), i...] = (y.grad[n, (g, c), i...] * gain[n, g, c] - drop[n, g, c]
                                   - (x[n, (g, c), i...] - own[n, g, c]) * slope[n, g, c])
    check x[2, 6, 5], groups = 3, w[6], b[6]
    check x[3, 10], groups = 2
'''
_op = binding.Op("group_norm", _SOURCE, "ops/normalisation/normalisation.op", 73, __name__)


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
