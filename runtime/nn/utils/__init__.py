"""Helpers around gradients, weights and sequences."""

from opgen.runtime.nn.utils import rnn
from opgen.runtime.nn.utils.gradients import (
    clip_grad_norm_,
    clip_grad_value_,
    parameters_to_vector,
    vector_to_parameters,
)
from opgen.runtime.nn.utils.weights import spectral_norm, weight_norm

__all__ = [
    "clip_grad_norm_", "clip_grad_value_", "parameters_to_vector", "rnn", "spectral_norm", "vector_to_parameters",
    "weight_norm",
]  # fmt: skip
