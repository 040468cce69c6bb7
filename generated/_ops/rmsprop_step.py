# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op rmsprop_step(inout p[S...], g[S...], inout second[S...]: wide, inout velocity[S...]?: wide, inout first[S...]?: wide,
                lr: float = 0.01, decay: float = 0.0, rate: float = 0.01, momentum: float = 0.0, eps: float = 1e-8,
                maximize: bool = false):
    """RMSprop, with momentum if `velocity` is given, and centred if `first` is."""
    slope[i...] = decayed_gradient(g[i...], p[i...], decay, maximize)
    second[i...] = moved_towards(second[i...], slope[i...] ** 2, rate)
    if given(first):
        first[i...] = moved_towards(first[i...], slope[i...], rate)
    scaled[i...] = slope[i...] / (sqrt(second[i...] - (first[i...] ?? 0) ** 2) + eps)
    if given(velocity):
        velocity[i...] = momentum * velocity[i...] + scaled[i...]
    p[i...] = p[i...] - lr * (velocity[i...] ?? scaled[i...])
    check p[13], g[13], second[13] in (0.1, 1), lr = 0.1, decay = 0.1
    check p[13], g[13], second[13] in (1, 2), velocity[13], first[13] in (-0.5, 0.5), momentum = 0.9

def decayed_gradient(g, p, decay, maximize):
    return (-g if maximize else g) + decay * p

def moved_towards(average, value, rate):
    return average + rate * (value - average)
'''
_op = binding.Op("rmsprop_step", _SOURCE, "ops/optim/adaptive.op", 27, __name__)


def rmsprop_step(
    p: Tensor,
    g: Tensor,
    second: Tensor,
    velocity: Tensor | None = None,
    first: Tensor | None = None,
    lr: float | Tensor = 0.01,
    decay: float | Tensor = 0.0,
    rate: float | Tensor = 0.01,
    momentum: float | Tensor = 0.0,
    eps: float | Tensor = 1e-08,
    maximize: bool = False,
) -> None:
    """RMSprop, with momentum if `velocity` is given, and centred if `first` is.

    rmsprop_step(inout p[S...], g[S...], inout second[S...]: wide, inout velocity[S...]?: wide, inout first[S...]?: wide, lr: float = 0.01, decay: float = 0.0, rate: float = 0.01, momentum: float = 0.0, eps: float = 1e-8, maximize: bool = false)
    """
    _op(p, g, second, velocity, first, lr, decay, rate, momentum, eps, maximize)
