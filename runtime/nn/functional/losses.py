"""Losses. `reduction` is "mean", "sum" or "none"."""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from opgen import generated as ops
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime import functions
from opgen.runtime.core import DType, Tensor, tensor
from opgen.runtime.functions.arguments import Ints, floating_pair, integers, require_tensor
from opgen.runtime.nn.functional.normalisation import cosine_similarity, pairwise_distance


def _reduced(loss: Tensor, reduction: str) -> Tensor:
    if reduction not in ("mean", "sum", "none"):
        raise ArgumentError(f"reduction is 'mean', 'sum' or 'none', not {reduction!r}")
    return loss if reduction == "none" else functions.mean(loss) if reduction == "mean" else functions.sum(loss)


def _compared(input: Tensor, target: Tensor) -> tuple[Tensor | float, Tensor | float]:
    if require_tensor(input, "a loss").shape != require_tensor(target, "a loss").shape:
        message = f"The input has shape {tuple(input.shape)} and the target {tuple(target.shape)}. They are broadcast."
        warnings.warn(message, stacklevel=3)
    return floating_pair(input, target)


def cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    ignore_index: int = -100,
    reduction: str = "mean",
    label_smoothing: float = 0.0,
) -> Tensor:
    """The cross entropy of logits `[batch, classes, ...]` against labels, or against probabilities."""
    if not 0 <= label_smoothing <= 1:
        raise ArgumentError(f"label_smoothing is between 0 and 1, not {label_smoothing}")
    single = require_tensor(input, "cross_entropy").dim() == 1
    require_tensor(target, "cross_entropy")
    logits, target = (input.unsqueeze(0), target.unsqueeze(0)) if single else (input, target)
    if target.dtype.is_floating_point and target.shape == logits.shape:
        if ignore_index >= 0:
            raise ArgumentError("ignore_index needs labels as the target, and this one holds probabilities")
        loss = _reduced(ops.soft_cross_entropy(logits, target, weight, label_smoothing), reduction)
    else:
        loss = ops.cross_entropy(logits, target, weight, ignore_index, reduction, label_smoothing or None)
    return loss.view(()) if single else loss


def nll_loss(
    input: Tensor, target: Tensor, weight: Tensor | None = None, *, ignore_index: int = -100, reduction: str = "mean"
) -> Tensor:
    """Minus the log-probability at each label."""
    if input.dim() == 1:
        return ops.nll_loss(input.unsqueeze(0), target.unsqueeze(0), weight, ignore_index, reduction).view(())
    return ops.nll_loss(input, target, weight, ignore_index, reduction)


def _lengths(lengths: Tensor | Ints, batch: int, name: str) -> Tensor:
    found = lengths.flatten() if isinstance(lengths, Tensor) else tensor(integers(lengths, name), dtype=DType.int64)
    if len(found) != batch:
        raise ShapeError(f"{name} has {len(found)} values for a batch of {batch}")
    return found


def ctc_loss(
    log_probs: Tensor,
    targets: Tensor,
    input_lengths: Tensor | Ints,
    target_lengths: Tensor | Ints,
    blank: int = 0,
    reduction: str = "mean",
    zero_infinity: bool = False,
) -> Tensor:
    """Connectionist temporal classification of `[time, batch, classes]`. Targets are padded rows, or joined in one."""
    if require_tensor(log_probs, "ctc_loss").dim() not in (2, 3):
        raise ShapeError(f"ctc_loss takes 3 axes, or 2 without a batch, not shape {tuple(log_probs.shape)}")
    scores = log_probs if log_probs.dim() == 3 else log_probs.unsqueeze(1)
    steps, batch, classes = scores.shape
    if not 0 <= blank < classes:
        raise ArgumentError(f"blank {blank} is not one of {classes} classes")
    padded = require_tensor(targets, "ctc_loss").dim() != 1
    if padded and targets.shape[:-1] != (batch,):
        raise ShapeError(f"targets of shape {tuple(targets.shape)} do not fit a batch of {batch}")
    frames, lengths = _lengths(input_lengths, batch, "input_lengths"), _lengths(target_lengths, batch, "target_lengths")
    # A bound that needs no read-back: a target with more labels than there are steps has no alignment.
    longest = min(targets.shape[-1], steps)
    if not padded and isinstance(target_lengths, Sequence):
        longest = min(longest, max([0, *integers(target_lengths, "target_lengths")]))
    labels = ops.ctc_states(targets.flatten(), lengths, longest, blank, targets.shape[1] if padded else None)
    loss = ops.ctc_loss(scores, labels, frames, lengths, zero_infinity)
    if reduction == "mean":
        loss = loss / lengths.clamp(min=1)
    return _reduced(loss if log_probs.dim() == 3 else loss.view(()), reduction)


def mse_loss(input: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    """The squared difference."""
    return _reduced(ops.mse_loss(*_compared(input, target)), reduction)


def l1_loss(input: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    """The absolute difference."""
    return _reduced(ops.l1_loss(*_compared(input, target)), reduction)


def huber_loss(input: Tensor, target: Tensor, reduction: str = "mean", delta: float = 1.0) -> Tensor:
    """Half the squared difference up to delta, and a straight line beyond."""
    if not delta > 0:
        raise ArgumentError(f"delta must be positive, not {delta}")
    return _reduced(ops.huber_loss(*_compared(input, target), delta), reduction)


def smooth_l1_loss(input: Tensor, target: Tensor, *, reduction: str = "mean", beta: float = 1.0) -> Tensor:
    """The Huber loss, scaled so that its slope is one."""
    if not beta >= 0:
        raise ArgumentError(f"beta cannot be {beta}")
    pair = _compared(input, target)
    return _reduced(ops.smooth_l1_loss(*pair, beta) if beta else ops.l1_loss(*pair), reduction)


def binary_cross_entropy(
    input: Tensor, target: Tensor, weight: Tensor | None = None, *, reduction: str = "mean"
) -> Tensor:
    """The cross entropy of probabilities."""
    return _reduced(ops.binary_cross_entropy(input, target, weight), reduction)


def binary_cross_entropy_with_logits(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    reduction: str = "mean",
    pos_weight: Tensor | None = None,
) -> Tensor:
    """The cross entropy of sigmoid(input), without overflow."""
    return _reduced(ops.binary_cross_entropy_with_logits(input, target, weight, pos_weight), reduction)


def kl_div(input: Tensor, target: Tensor, *, reduction: str = "mean", log_target: bool = False) -> Tensor:
    """The KL divergence from log-probabilities to the target. "batchmean" divides the sum by the batch size."""
    loss = ops.kl_div(input, target, log_target)
    if reduction == "batchmean":
        return functions.sum(loss) / (len(input) if input.dim() else 1)
    return _reduced(loss, reduction)


def hinge_embedding_loss(input: Tensor, target: Tensor, margin: float = 1.0, *, reduction: str = "mean") -> Tensor:
    """The input where the target is 1, and its shortfall from the margin where the target is -1."""
    return _reduced(ops.hinge_embedding_loss(input, target, margin), reduction)


def margin_ranking_loss(
    input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0.0, *, reduction: str = "mean"
) -> Tensor:
    """The shortfall of target * (input1 - input2) from the margin."""
    return _reduced(ops.margin_ranking_loss(input1, input2, target, margin), reduction)


def multi_margin_loss(
    input: Tensor,
    target: Tensor,
    p: int = 1,
    margin: float = 1.0,
    weight: Tensor | None = None,
    *,
    reduction: str = "mean",
) -> Tensor:
    """The hinge loss over many classes."""
    scores = input if input.dim() == 2 else input.unsqueeze(0)
    return _reduced(ops.multi_margin_loss(scores, target.flatten(), weight, p, margin).view(target.shape), reduction)


def triplet_margin_loss(
    anchor: Tensor,
    positive: Tensor,
    negative: Tensor,
    margin: float = 1.0,
    p: float = 2.0,
    eps: float = 1e-6,
    swap: bool = False,
    *,
    reduction: str = "mean",
) -> Tensor:
    """The shortfall from the margin of how much nearer the anchor is to the positive than to the negative."""
    near, far = pairwise_distance(anchor, positive, p, eps), pairwise_distance(anchor, negative, p, eps)
    if swap:
        far = functions.minimum(far, pairwise_distance(positive, negative, p, eps))
    return _reduced(ops.margin_ranking_loss(far, near, 1, margin), reduction)


def cosine_embedding_loss(
    input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0.0, *, reduction: str = "mean"
) -> Tensor:
    """One less the cosine where the target is 1, and the cosine's excess over the margin where it is -1."""
    distance = 1 - cosine_similarity(input1, input2, -1)
    return _reduced(ops.hinge_embedding_loss(distance, target, 1 - margin), reduction)


def contrastive_loss(
    input1: Tensor, input2: Tensor, similar: Tensor, margin: float = 1.0, *, reduction: str = "mean"
) -> Tensor:
    """Half the squared distance of each similar pair, and half the squared shortfall from the margin of the others."""
    return _reduced(ops.contrastive_loss(input1, input2, similar, margin), reduction)


def distillation_loss(student: Tensor, teacher: Tensor, temperature: float = 1.0, *, reduction: str = "mean") -> Tensor:
    """For each sample, the KL divergence of the softened logits, times the temperature squared."""
    if not temperature > 0:
        raise ArgumentError(f"the temperature must be positive, not {temperature}")
    return _reduced(ops.distillation_loss(student, teacher, temperature), reduction)
