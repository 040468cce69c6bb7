"""Clipping gradients, and parameters as one vector."""

from __future__ import annotations

import math
from collections.abc import Iterable

from opgen import generated
from opgen import runtime as rt
from opgen.errors import StateError
from opgen.runtime import functions
from opgen.runtime.core import Tensor


def _gradients(parameters: Tensor | Iterable[Tensor]) -> list[Tensor]:
    members = [parameters] if isinstance(parameters, Tensor) else parameters
    return [parameter.grad for parameter in members if parameter.grad is not None]


def _total_norm(gradients: list[Tensor], order: float) -> Tensor:
    wide = (gradient.to(gradient.dtype.compute) for gradient in gradients)
    return functions.norm(functions.stack([functions.norm(gradient, order) for gradient in wide]), order)


def clip_grad_norm_(
    parameters: Tensor | Iterable[Tensor],
    max_norm: float,
    norm_type: float | str = 2.0,
    error_if_nonfinite: bool = False,
    foreach: bool | None = None,
) -> Tensor:
    """Scales the gradients so that their joint norm is at most `max_norm`. Returns the norm from before."""
    gradients = _gradients(parameters)
    if not gradients:
        return functions.zeros(())
    with rt.no_grad():
        norm = _total_norm(gradients, float(norm_type))
        if error_if_nonfinite and not math.isfinite(norm.item()):
            raise StateError(f"the gradients cannot be clipped: their norm is {norm.item()}")
        for gradient in gradients:
            generated.scale_to_norm(gradient, norm, float(max_norm))
    return norm


def clip_grad_value_(parameters: Tensor | Iterable[Tensor], clip_value: float, foreach: bool | None = None) -> None:
    """Clamps every element of the gradients to `[-clip_value, clip_value]`."""
    with rt.no_grad():
        for gradient in _gradients(parameters):
            gradient.clamp_(-clip_value, clip_value)


def parameters_to_vector(parameters: Iterable[Tensor]) -> Tensor:
    return functions.cat([parameter.reshape(-1) for parameter in parameters])


def vector_to_parameters(vec: Tensor, parameters: Iterable[Tensor]) -> None:
    """Copies the parts of a vector into the parameters."""
    members = list(parameters)
    with rt.no_grad():
        for parameter, part in zip(members, functions.split(vec, [each.numel() for each in members]), strict=True):
            parameter.copy_(part.view(parameter.shape))
