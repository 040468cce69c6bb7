"""The distributions that policies and variational models draw from. Their arguments' values are not checked."""

from __future__ import annotations

import math
from collections.abc import Sequence

from opgen.errors import ArgumentError, UnsupportedError
from opgen.runtime import functions as fn
from opgen.runtime.core import Size, Tensor, no_grad
from opgen.runtime.functions.arguments import Operand
from opgen.runtime.nn import functional as F

__all__ = ["Bernoulli", "Categorical", "Normal", "kl_divergence"]

_LOG_ROOT_TWO_PI = math.log(2 * math.pi) / 2


def _either(probs: Tensor | None, logits: Tensor | None) -> Tensor:
    if probs is not None and logits is None:
        return probs
    if logits is not None and probs is None:
        return logits
    raise ArgumentError("give either probs or logits")


def _inside(probs: Tensor) -> Tensor:
    """Keeps probabilities away from 0 and 1, where their logarithms are infinite."""
    eps = fn.finfo(probs.dtype).eps
    return fn.clamp(probs, eps, 1 - eps)


class Normal:
    """The normal distribution, element by element."""

    def __init__(self, loc: Operand, scale: Operand) -> None:
        dtype = next((value.dtype for value in (loc, scale) if isinstance(value, Tensor)), None)
        tensors = (
            value if isinstance(value, Tensor) else fn.full((), float(value), dtype=dtype) for value in (loc, scale)
        )
        self.loc, self.scale = self.mean, self.stddev = fn.broadcast_tensors(*tensors)
        self.batch_shape = self.loc.shape

    @property
    def variance(self) -> Tensor:
        return self.scale**2

    def rsample(self, sample_shape: Sequence[int] = ()) -> Tensor:
        """A draw through which gradients flow."""
        return self.loc + self.scale * fn.randn((*sample_shape, *self.batch_shape), dtype=self.loc.dtype)

    def sample(self, sample_shape: Sequence[int] = ()) -> Tensor:
        with no_grad():
            return self.rsample(sample_shape)

    def log_prob(self, value: Tensor) -> Tensor:
        return -(((value - self.loc) / self.scale) ** 2) / 2 - fn.log(self.scale) - _LOG_ROOT_TWO_PI

    def entropy(self) -> Tensor:
        return fn.log(self.scale) + (0.5 + _LOG_ROOT_TWO_PI)


class Categorical:
    """A choice among the classes of the last axis."""

    def __init__(self, probs: Tensor | None = None, logits: Tensor | None = None) -> None:
        given = _either(probs, logits)
        if probs is None:
            self.logits, self.probs = fn.log_softmax(given, -1), fn.softmax(given, -1)
        else:
            self.probs = given / fn.sum(given, -1, keepdim=True)
            self.logits = fn.log(_inside(self.probs))
        self.batch_shape = Size(given.shape[:-1])

    def sample(self, sample_shape: Sequence[int] = ()) -> Tensor:
        draws = fn.multinomial(self.probs.reshape(-1, self.probs.shape[-1]), math.prod(sample_shape), True)
        return draws.t().reshape((*sample_shape, *self.batch_shape))

    def log_prob(self, value: Tensor) -> Tensor:
        classes, logits = fn.broadcast_tensors(value.long().unsqueeze(-1), self.logits)
        return fn.gather(logits, -1, classes[..., :1]).squeeze(-1)

    def entropy(self) -> Tensor:
        return -fn.sum(self.probs * fn.clamp(self.logits, fn.finfo(self.logits.dtype).min), -1)


class Bernoulli:
    """One or zero, element by element."""

    def __init__(self, probs: Tensor | None = None, logits: Tensor | None = None) -> None:
        given = _either(probs, logits)
        self.probs, self.logits = (fn.sigmoid(given), given) if probs is None else (given, fn.logit(_inside(given)))
        self.mean, self.batch_shape = self.probs, given.shape

    def sample(self, sample_shape: Sequence[int] = ()) -> Tensor:
        return fn.bernoulli(self.probs.expand((*sample_shape, *self.batch_shape)))

    def log_prob(self, value: Tensor) -> Tensor:
        logits, value = fn.broadcast_tensors(self.logits, value)
        return -F.binary_cross_entropy_with_logits(logits, value, reduction="none")

    def entropy(self) -> Tensor:
        return -self.log_prob(self.probs)


def kl_divergence(p: object, q: object) -> Tensor:
    """The Kullback-Leibler divergence of p from q, for two normal or two categorical distributions."""
    if isinstance(p, Normal) and isinstance(q, Normal):
        ratio = (p.scale / q.scale) ** 2
        return (ratio + ((p.loc - q.loc) / q.scale) ** 2 - 1 - fn.log(ratio)) / 2
    if isinstance(p, Categorical) and isinstance(q, Categorical):
        gaps = fn.where(q.probs == 0, math.inf, p.logits - q.logits)
        return fn.sum(p.probs * fn.where(p.probs == 0, 0.0, gaps), -1)
    raise UnsupportedError(f"there is no kl_divergence of a {type(p).__name__} from a {type(q).__name__}")
