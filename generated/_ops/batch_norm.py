# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op batch_norm(x[N, C, I...], inout running_mean[C]?: wide, inout running_var[C]?: wide, w[C]?: wide, b[C]?: wide,
              inout batches[]?: int, momentum: float = 0.1, eps: float = 1e-5) -> y[N, C, I...]:
    """Normalises each channel by the statistics of this batch, and moves the running ones toward them."""
    let count = N * prod(I...)
    require count != 1, "training needs more than one value in each channel"
    # The batch is too large for the cache, so one pass takes both moments, about a value from amid the data.
    # The three that it is chosen from share no row, column or diagonal, which might be unlike the rest.
    pivot[c < C] = stop_gradient(median_of_three(
        x[0, c, unravel(prod(I...) * 52 // 101, max(I, 1)...)...] ?? 0,
        x[N // 2, c, unravel(prod(I...) * 37 // 101, max(I, 1)...)...] ?? 0,
        x[N - 1, c, unravel(prod(I...) * 71 // 101, max(I, 1)...)...] ?? 0))
    first[c] = mean[n, i...](x[n, c, i...] - pivot[c])
    second[c] = mean[n, i...]((x[n, c, i...] - pivot[c]) ** 2)
    centre[c] = pivot[c] + first[c]
    variance[c] = max(second[c] - first[c] ** 2, 0)
    gain[c] = rsqrt(variance[c] + eps)
    scale[c] = gain[c] * (w[c] ?? 1)
    y[n, c, i...] = (x[n, c, i...] - centre[c]) * scale[c] + (b[c] ?? 0)
    if given(running_mean) and count > 0:
        running_mean[c] = (1 - momentum) * running_mean[c] + momentum * centre[c]
    if given(running_var) and count > 0:
        running_var[c] = (1 - momentum) * running_var[c] + momentum * variance[c] * count / (count - 1)
    if given(batches):
        batches[] = batches[] + 1
    grad:
        shift[c] = sum[n, i...](y.grad[n, c, i...])
        tilt[c] = sum[n, i...](y.grad[n, c, i...] * (x[n, c, i...] - centre[c]))
        b.grad[c] = shift[c]
        w.grad[c] = tilt[c] * gain[c] if count > 0 else 0
        level[c] = shift[c] / count
        slope[c] = tilt[c] * gain[c] * gain[c] / count
        x.grad[n, c, i...] = scale[c] * (y.grad[n, c, i...] - level[c] - (x[n, c, i...] - centre[c]) * slope[c])
    check x[3, 4, 5, 2], running_mean[4], running_var[4] in (0.5, 2), w[4], b[4], batches[] in (0, 9)
    check x[7, 3]

def median_of_three(a, b, c):
    return max(min(a, b), min(max(a, b), c))
'''
_op = binding.Op("batch_norm", _SOURCE, "ops/normalisation/normalisation.op", 4, __name__)


def batch_norm(
    x: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    w: Tensor | None = None,
    b: Tensor | None = None,
    batches: Tensor | None = None,
    momentum: float | Tensor = 0.1,
    eps: float | Tensor = 1e-05,
) -> Tensor:
    """Normalises each channel by the statistics of this batch, and moves the running ones toward them.

    batch_norm(x[N, C, I...], inout running_mean[C]?: wide, inout running_var[C]?: wide, w[C]?: wide, b[C]?: wide, inout batches[]?: int, momentum: float = 0.1, eps: float = 1e-5) -> y[N, C, I...]
    """
    _result: Tensor = _op(x, running_mean, running_var, w, b, batches, momentum, eps)
    return _result
