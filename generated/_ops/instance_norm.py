# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op instance_norm(x[N, C, I...], inout running_mean[C]?: wide, inout running_var[C]?: wide, w[C]?: wide, b[C]?: wide,
                 momentum: float = 0.1, eps: float = 1e-5) -> y[N, C, I...]:
    """Normalises each channel of each sample, and moves the running statistics toward the samples' average."""
    let count = prod(I...)
    require count != 1, "each channel needs more than one value"
    centre[n, c] = mean[i...](x[n, c, i...])
    variance[n, c] = mean[i...]((x[n, c, i...] - stop_gradient(centre[n, c])) ** 2)
    y[n, c, i...] = (x[n, c, i...] - centre[n, c]) * rsqrt(variance[n, c] + eps) * (w[c] ?? 1) + (b[c] ?? 0)
    if given(running_mean) and N > 0:
        running_mean[c] = (1 - momentum) * running_mean[c] + momentum * mean[n](centre[n, c])
    if given(running_var) and N > 0:
        running_var[c] = (1 - momentum) * running_var[c] + momentum * mean[n](variance[n, c]) * count / (count - 1)
    check x[2, 3, 5, 2], running_mean[3], running_var[3] in (0.5, 2), w[3], b[3]
'''
_op = binding.Op("instance_norm", _SOURCE, "ops/normalisation/normalisation.op", 102, __name__)


def instance_norm(
    x: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    w: Tensor | None = None,
    b: Tensor | None = None,
    momentum: float | Tensor = 0.1,
    eps: float | Tensor = 1e-05,
) -> Tensor:
    """Normalises each channel of each sample, and moves the running statistics toward the samples' average.

    instance_norm(x[N, C, I...], inout running_mean[C]?: wide, inout running_var[C]?: wide, w[C]?: wide, b[C]?: wide, momentum: float = 0.1, eps: float = 1e-5) -> y[N, C, I...]
    """
    _result: Tensor = _op(x, running_mean, running_var, w, b, momentum, eps)
    return _result
