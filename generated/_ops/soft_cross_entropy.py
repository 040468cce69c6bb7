# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op soft_cross_entropy(logits[N, C, D...], targets[N, C, D...], weight[C]?: wide,
                      smoothing: float = 0.0) -> loss[N, D...]:
    """The cross entropy of each sample against a distribution over the classes."""
    top[n, d...] = max[c](stop_gradient(logits[n, c, d...]))
    total[n, d...] = sum[c](exp(logits[n, c, d...] - top[n, d...]))
    loss[n, d...] = sum[c]((weight[c] ?? 1) * (targets[n, c, d...] * (1 - smoothing) + smoothing / C)
                           * (log(total[n, d...]) - (logits[n, c, d...] - top[n, d...])))
    check logits[5, 7], targets[5, 7] in (0, 0.3), weight[7] in (0.5, 2), smoothing = 0.1
'''
_op = binding.Op("soft_cross_entropy", _SOURCE, "ops/loss/classification.op", 45, __name__)


def soft_cross_entropy(
    logits: Tensor,
    targets: Tensor,
    weight: Tensor | None = None,
    smoothing: float | Tensor = 0.0,
) -> Tensor:
    """The cross entropy of each sample against a distribution over the classes.

    soft_cross_entropy(logits[N, C, D...], targets[N, C, D...], weight[C]?: wide, smoothing: float = 0.0) -> loss[N, D...]
    """
    _result: Tensor = _op(logits, targets, weight, smoothing)
    return _result
