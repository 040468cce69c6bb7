# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op adagrad_step(inout p[S...], g[S...], inout total[S...]: wide, lr: float = 0.01, decay: float = 0.0,
                eps: float = 1e-10, maximize: bool = false):
    """Adagrad. `total` is the sum of squared gradients."""
    total[i...] = total[i...] + decayed_gradient(g[i...], p[i...], decay, maximize) ** 2
    p[i...] = p[i...] - lr * decayed_gradient(g[i...], p[i...], decay, maximize) / (sqrt(total[i...]) + eps)
    check p[13], g[13], total[13] in (0.1, 1), lr = 0.1, decay = 0.1

def decayed_gradient(g, p, decay, maximize):
    return (-g if maximize else g) + decay * p
'''
_op = binding.Op("adagrad_step", _SOURCE, "ops/optim/adaptive.op", 20, __name__)


def adagrad_step(
    p: Tensor,
    g: Tensor,
    total: Tensor,
    lr: float | Tensor = 0.01,
    decay: float | Tensor = 0.0,
    eps: float | Tensor = 1e-10,
    maximize: bool = False,
) -> None:
    """Adagrad. `total` is the sum of squared gradients.

    adagrad_step(inout p[S...], g[S...], inout total[S...]: wide, lr: float = 0.01, decay: float = 0.0, eps: float = 1e-10, maximize: bool = false)
    """
    _op(p, g, total, lr, decay, eps, maximize)
