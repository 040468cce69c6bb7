# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op local_response_norm(x[N, C, I...], size: int, alpha: float = 1e-4, beta: float = 0.75,
                       k: float = 1.0) -> y[N, C, I...]:
    """Divides each value by a power of the energy in neighbouring channels."""
    require size >= 1
    energy[n < N, c < C, i... < I...] = sum[j < size]((x[n, c + j - size // 2, i...] ?? 0) ** 2)
    y[n, c, i...] = x[n, c, i...] * (k + alpha / size * energy[n, c, i...]) ** -beta
    check x[2, 7, 3], size = 4, alpha = 0.5
'''
_op = binding.Op("local_response_norm", _SOURCE, "ops/normalisation/normalisation.op", 116, __name__)


def local_response_norm(
    x: Tensor,
    size: int,
    alpha: float | Tensor = 0.0001,
    beta: float | Tensor = 0.75,
    k: float | Tensor = 1.0,
) -> Tensor:
    """Divides each value by a power of the energy in neighbouring channels.

    local_response_norm(x[N, C, I...], size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0) -> y[N, C, I...]
    """
    _result: Tensor = _op(x, size, alpha, beta, k)
    return _result
