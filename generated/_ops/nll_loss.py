# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from typing import Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op nll_loss(scores[N, C, D...], labels[N, D...]: int, weight[C]?: wide, ignore_index: int = -100,
            reduction: "mean" | "sum" | "none" = "mean") -> loss[O...]:
    """Minus the score at each label. The mean is over the weights of the labels that are not ignored."""
    let O... = ((N, D...) if reduction == "none" else ())...
    each[n, d...] = 0 if labels[n, d...] == ignore_index else (
        -scores[n, labels[n, d...], d...] * (weight[labels[n, d...]] ?? 1))
    count[] = sum[n, d...](float(label_weight(labels[n, d...], weight, ignore_index))) if reduction == "mean" else 1
    if reduction == "none":
        loss[n, d...] = each[n, d...]
    else:
        loss[] = sum[n, d...](each[n, d...]) / count[]
    grad:
        scores.grad[n, c, d...] = 0 if c != labels[n, d...] or c == ignore_index else (
            -pull(loss.grad, count, n, d) * (weight[c] ?? 1))
    check scores[11, 3], labels[11] in (0, 3), weight[3] in (0.5, 2), ignore_index = 1
    check scores[5, 3, 4], labels[5, 4] in (0, 3), reduction = "none"
    check scores[5, 7], labels[5] in (0, 7), reduction = "sum"

def label_weight(label, weight, ignore_index):
    return 0 if label == ignore_index else weight[label] ?? 1

def pull(cotangent, count, n, d):
    """The gradient of one label's loss, whether or not the losses were summed."""
    return (cotangent[n, d...] if len(shape(cotangent)...) > 0 else cotangent[]) / count[]
'''
_op = binding.Op("nll_loss", _SOURCE, "ops/loss/classification.op", 54, __name__)


def nll_loss(
    scores: Tensor,
    labels: Tensor,
    weight: Tensor | None = None,
    ignore_index: int = -100,
    reduction: Literal["mean", "sum", "none"] | str = "mean",
) -> Tensor:
    """Minus the score at each label. The mean is over the weights of the labels that are not ignored.

    nll_loss(scores[N, C, D...], labels[N, D...]: int, weight[C]?: wide, ignore_index: int = -100, reduction: "mean" | "sum" | "none" = "mean") -> loss[O...]
    """
    _result: Tensor = _op(scores, labels, weight, ignore_index, reduction)
    return _result
