# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op adadelta_step(inout p[S...], g[S...], inout second[S...]: wide, inout moves[S...]: wide, lr: float = 1.0,
                 decay: float = 0.0, rate: float = 0.1, eps: float = 1e-6, maximize: bool = false):
    """Adadelta. `moves` is the running average of squared updates."""
    slope[i...] = decayed_gradient(g[i...], p[i...], decay, maximize)
    second[i...] = moved_towards(second[i...], slope[i...] ** 2, rate)
    move[i...] = sqrt(moves[i...] + eps) / sqrt(second[i...] + eps) * slope[i...]
    moves[i...] = moved_towards(moves[i...], move[i...] ** 2, rate)
    p[i...] = p[i...] - lr * move[i...]
    check p[13], g[13], second[13] in (0.1, 1), moves[13] in (0.1, 1), decay = 0.1

def decayed_gradient(g, p, decay, maximize):
    return (-g if maximize else g) + decay * p

def moved_towards(average, value, rate):
    return average + rate * (value - average)
'''
_op = binding.Op("adadelta_step", _SOURCE, "ops/optim/adaptive.op", 42, __name__)


def adadelta_step(
    p: Tensor,
    g: Tensor,
    second: Tensor,
    moves: Tensor,
    lr: float | Tensor = 1.0,
    decay: float | Tensor = 0.0,
    rate: float | Tensor = 0.1,
    eps: float | Tensor = 1e-06,
    maximize: bool = False,
) -> None:
    """Adadelta. `moves` is the running average of squared updates.

    adadelta_step(inout p[S...], g[S...], inout second[S...]: wide, inout moves[S...]: wide, lr: float = 1.0, decay: float = 0.0, rate: float = 0.1, eps: float = 1e-6, maximize: bool = false)
    """
    _op(p, g, second, moves, lr, decay, rate, eps, maximize)
