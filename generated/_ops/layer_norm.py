# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op layer_norm(x[B..., D], w[D]?: wide, b[D]?: wide, eps: float = 1e-5) -> y[B..., D]:
    """Normalises each row to mean 0 and variance 1, then scales and shifts it."""
    centre[i...] = mean[d](x[i..., d])
    gain[i...] = rsqrt(mean[d]((x[i..., d] - centre[i...]) ** 2) + eps)
    y[i..., d] = (x[i..., d] - centre[i...]) * gain[i...] * (w[d] ?? 1) + (b[d] ?? 0)
    grad:
        shift[i...] = mean[d](y.grad[i..., d] * (w[d] ?? 1))
        tilt[i...] = mean[d](y.grad[i..., d] * (w[d] ?? 1) * ((x[i..., d] - centre[i...]) * gain[i...]))
        x.grad[i..., d] = gain[i...] * (
            y.grad[i..., d] * (w[d] ?? 1) - shift[i...] - (x[i..., d] - centre[i...]) * gain[i...] * tilt[i...])
        w.grad[d] = sum[i...](y.grad[i..., d] * (x[i..., d] - centre[i...]) * gain[i...])
        b.grad[d] = sum[i...](y.grad[i..., d])
    check x[2, 3, 7], w[7], b[7]
    check x[3, 5]
'''
_op = binding.Op("layer_norm", _SOURCE, "ops/normalisation/normalisation.op", 48, __name__)


def layer_norm(
    x: Tensor,
    w: Tensor | None = None,
    b: Tensor | None = None,
    eps: float | Tensor = 1e-05,
) -> Tensor:
    """Normalises each row to mean 0 and variance 1, then scales and shifts it.

    layer_norm(x[B..., D], w[D]?: wide, b[D]?: wide, eps: float = 1e-5) -> y[B..., D]
    """
    _result: Tensor = _op(x, w, b, eps)
    return _result
