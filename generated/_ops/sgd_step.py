# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sgd_step(inout p[S...], g[S...], inout velocity[S...]?: wide, lr: float = 0.001, decay: float = 0.0,
            momentum: float = 0.0, intake: float = 1.0, nesterov: bool = false, maximize: bool = false):
    """Stochastic gradient descent. `intake` is one less the dampening."""
    if given(velocity):
        velocity[i...] = momentum * velocity[i...] + intake * decayed_gradient(g[i...], p[i...], decay, maximize)
        p[i...] = p[i...] - lr * (
            decayed_gradient(g[i...], p[i...], decay, maximize) + momentum * velocity[i...] if nesterov else velocity[i...])
    else:
        p[i...] = p[i...] - lr * decayed_gradient(g[i...], p[i...], decay, maximize)
    check p[13], g[13], lr = 0.1, decay = 0.01, maximize = true
    check p[3, 5], g[3, 5], velocity[3, 5], lr = 0.1, decay = 0.01, momentum = 0.9, intake = 0.8
    check p[13], g[13], velocity[13], lr = 0.1, momentum = 0.9, nesterov = true

def decayed_gradient(g, p, decay, maximize):
    return (-g if maximize else g) + decay * p
'''
_op = binding.Op("sgd_step", _SOURCE, "ops/optim/descent.op", 6, __name__)


def sgd_step(
    p: Tensor,
    g: Tensor,
    velocity: Tensor | None = None,
    lr: float | Tensor = 0.001,
    decay: float | Tensor = 0.0,
    momentum: float | Tensor = 0.0,
    intake: float | Tensor = 1.0,
    nesterov: bool = False,
    maximize: bool = False,
) -> None:
    """Stochastic gradient descent. `intake` is one less the dampening.

    sgd_step(inout p[S...], g[S...], inout velocity[S...]?: wide, lr: float = 0.001, decay: float = 0.0, momentum: float = 0.0, intake: float = 1.0, nesterov: bool = false, maximize: bool = false)
    """
    _op(p, g, velocity, lr, decay, momentum, intake, nesterov, maximize)
