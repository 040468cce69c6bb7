# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op binary_cross_entropy(p[S...], target[S...], weight[~S...]?) -> loss[S...]:
    """The cross entropy of probabilities. As in PyTorch, no logarithm goes below -100."""
    require not any[i...](p[i...] < 0 or p[i...] > 1), "a probability is not between 0 and 1. Are these logits?"
    loss[i...] = -(weight[i...] ?? 1) * (
        target[i...] * max(log(p[i...]), -100) + (1 - target[i...]) * max(log1p(-p[i...]), -100))
    grad:
        p.grad[i...] = (loss.grad[i...] * (weight[i...] ?? 1) * (p[i...] - target[i...])
                        / max(p[i...] * (1 - p[i...]), 1e-12))
    check p[3, 7] in (0.1, 0.9), target[3, 7] in (0, 1), weight[7]
'''
_op = binding.Op("binary_cross_entropy", _SOURCE, "ops/loss/pointwise.op", 26, __name__)


def binary_cross_entropy(p: Tensor, target: Tensor, weight: Tensor | float | None = None) -> Tensor:
    """The cross entropy of probabilities. As in PyTorch, no logarithm goes below -100.

    binary_cross_entropy(p[S...], target[S...], weight[~S...]?) -> loss[S...]
    """
    _result: Tensor = _op(p, target, weight)
    return _result
