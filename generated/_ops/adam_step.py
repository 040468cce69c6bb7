# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op adam_step(inout p[S...], g[S...], inout first[S...]: wide, inout second[S...]: wide, inout peak[S...]?: wide,
             lr: float = 0.001, decay: float = 0.0, shrink: float = 1.0, first_rate: float = 0.1,
             second_rate: float = 0.001, correction: float = 1.0, eps: float = 1e-8, maximize: bool = false):
    """Adam. `lr` and `correction` undo the bias of the two moments, `shrink` is AdamW's decay, and `peak` is AMSGrad's."""
    first[i...] = moved_towards(first[i...], decayed_gradient(g[i...], p[i...], decay, maximize), first_rate)
    second[i...] = moved_towards(second[i...], decayed_gradient(g[i...], p[i...], decay, maximize) ** 2, second_rate)
    if given(peak):
        peak[i...] = max(peak[i...], second[i...])
        p[i...] = shrink * p[i...] - lr * first[i...] / (correction * sqrt(peak[i...]) + eps)
    else:
        p[i...] = shrink * p[i...] - lr * first[i...] / (correction * sqrt(second[i...]) + eps)
    check p[3, 5], g[3, 5], first[3, 5], second[3, 5] in (0.1, 1), lr = 0.1, shrink = 0.99, correction = 1.5
    check p[13], g[13], first[13], second[13] in (0.1, 1), peak[13] in (0.1, 1), lr = 0.1, decay = 0.1

def decayed_gradient(g, p, decay, maximize):
    return (-g if maximize else g) + decay * p

def moved_towards(average, value, rate):
    return average + rate * (value - average)
'''
_op = binding.Op("adam_step", _SOURCE, "ops/optim/adaptive.op", 6, __name__)


def adam_step(
    p: Tensor,
    g: Tensor,
    first: Tensor,
    second: Tensor,
    peak: Tensor | None = None,
    lr: float | Tensor = 0.001,
    decay: float | Tensor = 0.0,
    shrink: float | Tensor = 1.0,
    first_rate: float | Tensor = 0.1,
    second_rate: float | Tensor = 0.001,
    correction: float | Tensor = 1.0,
    eps: float | Tensor = 1e-08,
    maximize: bool = False,
) -> None:
    """Adam. `lr` and `correction` undo the bias of the two moments, `shrink` is AdamW's decay, and `peak` is AMSGrad's.

    adam_step(inout p[S...], g[S...], inout first[S...]: wide, inout second[S...]: wide, inout peak[S...]?: wide, lr: float = 0.001, decay: float = 0.0, shrink: float = 1.0, first_rate: float = 0.1, second_rate: float = 0.001, correction: float = 1.0, eps: float = 1e-8, maximize: bool = false)
    """
    _op(p, g, first, second, peak, lr, decay, shrink, first_rate, second_rate, correction, eps, maximize)
