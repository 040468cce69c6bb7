# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op rms_norm(x[B..., D], w[D]?: wide, eps: float = 1e-6) -> y[B..., D]:
    """Divides each row by its root mean square, then scales it."""
    gain[i...] = rsqrt(mean[d](x[i..., d] ** 2) + eps)
    y[i..., d] = x[i..., d] * gain[i...] * (w[d] ?? 1)
    grad:
        tilt[i...] = mean[d](y.grad[i..., d] * (w[d] ?? 1) * (x[i..., d] * gain[i...]))
        x.grad[i..., d] = gain[i...] * (y.grad[i..., d] * (w[d] ?? 1) - x[i..., d] * gain[i...] * tilt[i...])
        w.grad[d] = sum[i...](y.grad[i..., d] * x[i..., d] * gain[i...])
    check x[2, 3, 7], w[7]
'''
_op = binding.Op("rms_norm", _SOURCE, "ops/normalisation/normalisation.op", 63, __name__)


def rms_norm(x: Tensor, w: Tensor | None = None, eps: float | Tensor = 1e-06) -> Tensor:
    """Divides each row by its root mean square, then scales it.

    rms_norm(x[B..., D], w[D]?: wide, eps: float = 1e-6) -> y[B..., D]
    """
    _result: Tensor = _op(x, w, eps)
    return _result
