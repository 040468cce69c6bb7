# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op scale_to_norm(inout g[S...], norm[], limit: float):
    """Scales a gradient so that `norm`, the norm of all gradients together, becomes at most `limit`."""
    g[i...] = g[i...] * min(limit / (norm[] + 1e-6), 1)
    check g[13], norm[] in (2, 3), limit = 0.5
'''
_op = binding.Op("scale_to_norm", _SOURCE, "ops/optim/descent.op", 19, __name__)


def scale_to_norm(g: Tensor, norm: Tensor | float, limit: float | Tensor) -> None:
    """Scales a gradient so that `norm`, the norm of all gradients together, becomes at most `limit`.

    scale_to_norm(inout g[S...], norm[], limit: float)
    """
    _op(g, norm, limit)
