"""Normalisation, and distances built on norms."""

from __future__ import annotations

from opgen import generated as ops
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime import functions
from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import Ints, integers


def _by_running_statistics(
    x: Tensor, mean: Tensor | None, var: Tensor | None, weight: Tensor | None, bias: Tensor | None, eps: float
) -> Tensor:
    if mean is None or var is None:
        raise ArgumentError("running_mean and running_var are needed when the input's own statistics are not used")
    return ops.frozen_batch_norm(x, mean, var, weight, bias, eps)


def batch_norm(
    input: Tensor,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
    *,
    num_batches_tracked: Tensor | None = None,
) -> Tensor:
    """Normalises each channel. Training updates the running statistics, and adds one to num_batches_tracked."""
    if not training:
        return _by_running_statistics(input, running_mean, running_var, weight, bias, eps)
    return ops.batch_norm(input, running_mean, running_var, weight, bias, num_batches_tracked, momentum, eps)


def instance_norm(
    input: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    use_input_stats: bool = True,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    """Normalises each channel of each sample."""
    if not use_input_stats:
        return _by_running_statistics(input, running_mean, running_var, weight, bias, eps)
    return ops.instance_norm(input, running_mean, running_var, weight, bias, momentum, eps)


def _as_rows(x: Tensor, normalized_shape: Ints, *parameters: Tensor | None) -> tuple[Tensor, list[Tensor | None]]:
    """The input and the parameters, with the normalised axes merged into one."""
    shape = integers(normalized_shape, "normalized_shape")
    if not shape or x.shape[-len(shape) :] != shape:
        raise ShapeError(f"shape {tuple(x.shape)} does not end in normalized_shape {shape}")
    for parameter in parameters:
        if parameter is not None and parameter.shape != shape:
            raise ShapeError(f"a weight or bias of shape {tuple(parameter.shape)} is not of normalized_shape {shape}")
    if len(shape) == 1:
        return x, list(parameters)
    return x.flatten(-len(shape)), [None if parameter is None else parameter.flatten() for parameter in parameters]


def layer_norm(
    input: Tensor, normalized_shape: Ints, weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-5
) -> Tensor:
    """Normalises over the last axes to mean 0 and variance 1, then scales and shifts."""
    rows, (weight, bias) = _as_rows(input, normalized_shape, weight, bias)
    y = ops.layer_norm(rows, weight, bias, eps)
    return y if rows is input else y.view(input.shape)


def rms_norm(input: Tensor, normalized_shape: Ints, weight: Tensor | None = None, eps: float | None = None) -> Tensor:
    """Divides by the root mean square over the last axes, then scales."""
    rows, (weight,) = _as_rows(input, normalized_shape, weight)
    y = ops.rms_norm(rows, weight, functions.finfo(input.dtype.compute).eps if eps is None else eps)
    return y if rows is input else y.view(input.shape)


def group_norm(
    input: Tensor, num_groups: int, weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-5
) -> Tensor:
    """Normalises each group of channels in each sample."""
    return ops.group_norm(input, num_groups, weight, bias, eps)


def local_response_norm(input: Tensor, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0) -> Tensor:
    """Divides each value by a power of the energy in neighbouring channels."""
    return ops.local_response_norm(input, size, alpha, beta, k)


def normalize(input: Tensor, p: float = 2.0, dim: Ints = 1, eps: float = 1e-12) -> Tensor:
    """Scales vectors along an axis to unit length."""
    return input / functions.clamp_min(functions.norm(input, p, dim, keepdim=True), eps)


def cosine_similarity(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
    """The cosine of the angle between vectors along an axis."""
    a, b = functions.broadcast_tensors(x1, x2)
    return functions.sum(normalize(a, 2, dim, eps) * normalize(b, 2, dim, eps), dim)


def pairwise_distance(x1: Tensor, x2: Tensor, p: float = 2.0, eps: float = 1e-6, keepdim: bool = False) -> Tensor:
    """The distance between vectors along the last axis."""
    return functions.norm(x1 - x2 + eps, p, -1, keepdim)
