# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op softmax(x[A..., N, B...], dim: axis of N = -1) -> y[A..., N, B...]:
    """exp(x), scaled to sum to one along an axis."""
    top[a..., b...] = max[n](x[a..., n, b...])
    total[a..., b...] = sum[n](exp(x[a..., n, b...] - top[a..., b...]))
    y[a..., n, b...] = exp(x[a..., n, b...] - top[a..., b...]) / total[a..., b...]
    grad:
        shared[a..., b...] = sum[n](y.grad[a..., n, b...] * y[a..., n, b...])
        x.grad[a..., n, b...] = y[a..., n, b...] * (y.grad[a..., n, b...] - shared[a..., b...])
    check x[5, 7] in (-5, 5)
    check x[2, 5, 3], dim = 1
'''
_op = binding.Op("softmax", _SOURCE, "ops/activation/along_axis.op", 3, __name__)


def softmax(x: Tensor, dim: int = -1) -> Tensor:
    """exp(x), scaled to sum to one along an axis.

    softmax(x[A..., N, B...], dim: axis of N = -1) -> y[A..., N, B...]
    """
    _result: Tensor = _op(x, dim)
    return _result
