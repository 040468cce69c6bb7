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


class CTCLoss(Configured, calls="ctc_loss"):
    """Minus the log-probability of a sequence of labels, over all its alignments with the input."""

    blank: int = 0
    reduction: str = "mean"
    zero_infinity: bool = False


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


class HingeEmbeddingLoss(Configured, calls="hinge_embedding_loss"):
    """A distance where the target is 1, and its shortfall from the margin where it is -1."""

    margin: float = 1.0
    _: KW_ONLY
    reduction: str = "mean"


class MarginRankingLoss(Configured, calls="margin_ranking_loss"):
    """How far one input is from leading the other by the margin."""

    margin: float = 0.0
    _: KW_ONLY
    reduction: str = "mean"


class CosineEmbeddingLoss(Configured, calls="cosine_embedding_loss"):
    """Draws pairs together or apart by their cosine."""

    margin: float = 0.0
    _: KW_ONLY
    reduction: str = "mean"


class MultiMarginLoss(Configured, calls="multi_margin_loss"):
    """The hinge loss over several classes."""

    p: int = 1
    margin: float = 1.0
    weight: Tensor | None = None
    _: KW_ONLY
    reduction: str = "mean"


class TripletMarginLoss(Configured, calls="triplet_margin_loss"):
    """Draws an anchor nearer to a positive than to a negative."""

    margin: float = 1.0
    p: float = 2.0
    eps: float = 1e-6
    swap: bool = False
    _: KW_ONLY
    reduction: str = "mean"


class PairwiseDistance(Configured, calls="pairwise_distance"):
    """The distance between vectors along the last axis."""

    p: float = 2.0
    eps: float = 1e-6
    keepdim: bool = False
