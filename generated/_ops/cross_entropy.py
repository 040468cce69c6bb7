# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from typing import Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op cross_entropy(logits[N, C, D...], labels[N, D...]: int, weight[C]?: wide, ignore_index: int = -100,
                 reduction: "mean" | "sum" | "none" = "mean", smoothing: float? = none) -> loss[O...]:
    """Minus the log-softmax at each label. The mean is over the weights of the labels that are not ignored."""
    let O... = ((N, D...) if reduction == "none" else ())...
    top[n, d...] = max[c](logits[n, c, d...])
    lse[n, d...] = log(sum[c](exp(logits[n, c, d...] - top[n, d...])))
    if given(smoothing):
        each[n, d...] = 0 if labels[n, d...] == ignore_index else (
            (1 - smoothing) * (weight[labels[n, d...]] ?? 1)
            * (lse[n, d...] - (logits[n, labels[n, d...], d...] - top[n, d...]))
            + smoothing * mean[c]((weight[c] ?? 1) * (lse[n, d...] - (logits[n, c, d...] - top[n, d...]))))
    else:
        each[n, d...] = 0 if labels[n, d...] == ignore_index else (weight[labels[n, d...]] ?? 1) * (
            lse[n, d...] - (logits[n, labels[n, d...], d...] - top[n, d...]))
    count[] = sum[n, d...](float(label_weight(labels[n, d...], weight, ignore_index))) if reduction == "mean" else 1
    if reduction == "none":
        loss[n, d...] = each[n, d...]
    else:
        loss[] = sum[n, d...](each[n, d...]) / count[]
    grad:
        if given(smoothing):
            spread[] = mean[c < C](float(weight[c] ?? 1))
            logits.grad[n, c, d...] = 0 if labels[n, d...] == ignore_index else pull(loss.grad, count, n, d) * (
                exp(logits[n, c, d...] - top[n, d...] - lse[n, d...])
                * ((1 - smoothing) * (weight[labels[n, d...]] ?? 1) + smoothing * spread[])
                - (weight[c] ?? 1) * ((1 - smoothing if c == labels[n, d...] else 0) + smoothing / C))
        else:
            logits.grad[n, c, d...] = 0 if labels[n, d...] == ignore_index else (
                pull(loss.grad, count, n, d) * (weight[labels[n, d...]] ?? 1)
                * (exp(logits[n, c, d...] - top[n, d...] - lse[n, d...]) - (1 if c == labels[n, d...] else 0)))
    check logits[11, 7] in (-4, 4), labels[11] in (0, 7)
    check logits[5, 3, 4], labels[5, 4] in (0, 3), weight[3] in (0.5, 2), ignore_index = 1, smoothing = 0.2
    check logits[11, 3], labels[11] in (0, 3), ignore_index = 2, reduction = "none"
    check logits[5, 7], labels[5] in (0, 7), reduction = "sum"

def label_weight(label, weight, ignore_index):
    return 0 if label == ignore_index else weight[label] ?? 1

def pull(cotangent, count, n, d):
    """The gradient of one label's loss, whether or not the losses were summed."""
    return (cotangent[n, d...] if len(shape(cotangent)...) > 0 else cotangent[]) / count[]
'''
_op = binding.Op("cross_entropy", _SOURCE, "ops/loss/classification.op", 3, __name__)


def cross_entropy(
    logits: Tensor,
    labels: Tensor,
    weight: Tensor | None = None,
    ignore_index: int = -100,
    reduction: Literal["mean", "sum", "none"] | str = "mean",
    smoothing: float | Tensor | None = None,
) -> Tensor:
    """Minus the log-softmax at each label. The mean is over the weights of the labels that are not ignored.

    cross_entropy(logits[N, C, D...], labels[N, D...]: int, weight[C]?: wide, ignore_index: int = -100, reduction: "mean" | "sum" | "none" = "mean", smoothing: float? = none) -> loss[O...]
    """
    _result: Tensor = _op(logits, labels, weight, ignore_index, reduction, smoothing)
    return _result
