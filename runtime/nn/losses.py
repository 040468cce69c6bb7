"""Losses as modules. Options after PyTorch's deprecated `size_average` and `reduce` go by keyword."""

from __future__ import annotations

from dataclasses import KW_ONLY

from opgen.runtime.core import Tensor
from opgen.runtime.nn.configured import Configured


class CrossEntropyLoss(Configured, calls="cross_entropy"):
    """Cross entropy of logits against labels or probabilities."""

    weight: Tensor | None = None
    _: KW_ONLY
    reduction: str = "mean"
    ignore_index: int = -100
    label_smoothing: float = 0.0


class NLLLoss(Configured, calls="nll_loss"):
    """Minus the log-probability of each label."""

    weight: Tensor | None = None
    _: KW_ONLY
    reduction: str = "mean"
    ignore_index: int = -100


class MSELoss(Configured, calls="mse_loss"):
    """The squared difference."""

    _: KW_ONLY
    reduction: str = "mean"


class L1Loss(Configured, calls="l1_loss"):
    """The absolute difference."""

    _: KW_ONLY
    reduction: str = "mean"


class SmoothL1Loss(Configured, calls="smooth_l1_loss"):
    """L1, made quadratic within `beta` of zero."""

    _: KW_ONLY
    reduction: str = "mean"
    beta: float = 1.0


class HuberLoss(Configured, calls="huber_loss"):
    """Quadratic within `delta` of zero, and linear beyond."""

    reduction: str = "mean"
    delta: float = 1.0


class BCELoss(Configured, calls="binary_cross_entropy"):
    """Binary cross entropy of probabilities."""

    weight: Tensor | None = None
    _: KW_ONLY
    reduction: str = "mean"


class BCEWithLogitsLoss(Configured, calls="binary_cross_entropy_with_logits"):
    """Binary cross entropy of logits."""

    weight: Tensor | None = None
    _: KW_ONLY
    reduction: str = "mean"
    pos_weight: Tensor | None = None


class KLDivLoss(Configured, calls="kl_div"):
    """The Kullback-Leibler divergence of log-probabilities from a target."""

    _: KW_ONLY
    reduction: str = "mean"
    log_target: bool = False


class CosineSimilarity(Configured, calls="cosine_similarity"):
    """The cosine of the angle between vectors along an axis."""

    dim: int = 1
    eps: float = 1e-8
