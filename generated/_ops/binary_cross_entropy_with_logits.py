# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op binary_cross_entropy_with_logits(x[S...], target[S...], weight[~S...]?, pos_weight[~S...]?) -> loss[S...]:
    """The cross entropy of sigmoid(x), without overflow."""
    loss[i...] = (weight[i...] ?? 1) * (
        (1 - target[i...]) * log1p_exp(x[i...]) + (pos_weight[i...] ?? 1) * target[i...] * log1p_exp(-x[i...]))
    check x[3, 7] in (-5, 5), target[3, 7] in (0, 1), weight[3, 1], pos_weight[7] in (0.5, 2)

def log1p_exp(x):
    """log(1 + exp(x)), without overflow, and with the right slope at zero."""
    return (x if x > 0 else 0) + log1p(exp(-x if x > 0 else x))
'''
_op = binding.Op("binary_cross_entropy_with_logits", _SOURCE, "ops/loss/pointwise.op", 36, __name__)


def binary_cross_entropy_with_logits(
    x: Tensor,
    target: Tensor,
    weight: Tensor | float | None = None,
    pos_weight: Tensor | float | None = None,
) -> Tensor:
    """The cross entropy of sigmoid(x), without overflow.

    binary_cross_entropy_with_logits(x[S...], target[S...], weight[~S...]?, pos_weight[~S...]?) -> loss[S...]
    """
    _result: Tensor = _op(x, target, weight, pos_weight)
    return _result
