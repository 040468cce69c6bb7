"""Starting values for parameters, with PyTorch's names and distributions. Each fills a tensor in place."""

from __future__ import annotations

import math

from opgen import generated
from opgen import runtime as rt
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime.core import Tensor

__all__ = [
    "calculate_gain", "constant_", "eye_", "kaiming_normal_", "kaiming_uniform_", "normal_", "ones_", "orthogonal_",
    "trunc_normal_", "uniform_", "xavier_normal_", "xavier_uniform_", "zeros_",
]  # fmt: skip

_NEARLY_ONE = 1 - 2**-22
_LINEAR = ("linear", "sigmoid", *(f"conv{kind}{rank}d" for kind in ("", "_transpose") for rank in (1, 2, 3)))
_GAINS = {**dict.fromkeys(_LINEAR, 1.0), "tanh": 5 / 3, "relu": math.sqrt(2), "selu": 3 / 4}


def calculate_gain(nonlinearity: str, param: float | None = None) -> float:
    """The factor that keeps the variance through a nonlinearity."""
    if nonlinearity == "leaky_relu":
        return math.sqrt(2 / (1 + (0.01 if param is None else param) ** 2))
    if nonlinearity not in _GAINS:
        raise ArgumentError(f"no gain is known for {nonlinearity!r}; choose from leaky_relu, {', '.join(_GAINS)}")
    return _GAINS[nonlinearity]


def _calculate_fan_in_and_fan_out(tensor: Tensor) -> tuple[int, int]:
    if tensor.dim() < 2:
        raise ShapeError(f"fans need a tensor of at least two axes, and this one has shape {list(tensor.shape)}")
    window = math.prod(tensor.shape[2:])
    return tensor.shape[1] * window, tensor.shape[0] * window


def _fill(tensor: Tensor, values: Tensor) -> Tensor:
    with rt.no_grad():
        tensor.copy_(values)
    return tensor


def constant_(tensor: Tensor, val: float) -> Tensor:
    with rt.no_grad():
        tensor.fill_(val)
    return tensor


def zeros_(tensor: Tensor) -> Tensor:
    return constant_(tensor, 0.0)


def ones_(tensor: Tensor) -> Tensor:
    return constant_(tensor, 1.0)


def eye_(tensor: Tensor) -> Tensor:
    if tensor.dim() != 2:
        raise ShapeError(f"eye_ fills a matrix, not shape {list(tensor.shape)}")
    return _fill(tensor, rt.eye(*tensor.shape))


def uniform_(tensor: Tensor, a: float = 0.0, b: float = 1.0) -> Tensor:
    with rt.no_grad():
        tensor.uniform_(a, b)
    return tensor


def normal_(tensor: Tensor, mean: float = 0.0, std: float = 1.0) -> Tensor:
    with rt.no_grad():
        tensor.normal_(mean, std)
    return tensor


def trunc_normal_(tensor: Tensor, mean: float = 0.0, std: float = 1.0, a: float = -2.0, b: float = 2.0) -> Tensor:
    """Normal values within `[a, b]`, by the inverse of the distribution function."""
    low, high = (math.erf((bound - mean) / (std * math.sqrt(2))) for bound in (a, b))
    drawn = rt.empty(tensor.shape).uniform_(low, high).clamp(-_NEARLY_ONE, _NEARLY_ONE)
    return _fill(tensor, (generated.inverse_erf(drawn) * (std * math.sqrt(2)) + mean).clamp(a, b))


def _xavier_std(tensor: Tensor, gain: float) -> float:
    return gain * math.sqrt(2 / max(sum(_calculate_fan_in_and_fan_out(tensor)), 1))


def xavier_uniform_(tensor: Tensor, gain: float = 1.0) -> Tensor:
    bound = math.sqrt(3) * _xavier_std(tensor, gain)
    return uniform_(tensor, -bound, bound)


def xavier_normal_(tensor: Tensor, gain: float = 1.0) -> Tensor:
    return normal_(tensor, 0.0, _xavier_std(tensor, gain))


def _kaiming_std(tensor: Tensor, a: float, mode: str, nonlinearity: str) -> float:
    if mode not in ("fan_in", "fan_out"):
        raise ArgumentError(f"the mode is 'fan_in' or 'fan_out', not {mode!r}")
    fan = _calculate_fan_in_and_fan_out(tensor)[mode == "fan_out"]
    return calculate_gain(nonlinearity, a) / math.sqrt(max(fan, 1))


def kaiming_uniform_(tensor: Tensor, a: float = 0, mode: str = "fan_in", nonlinearity: str = "leaky_relu") -> Tensor:
    bound = math.sqrt(3) * _kaiming_std(tensor, a, mode, nonlinearity)
    return uniform_(tensor, -bound, bound)


def kaiming_normal_(tensor: Tensor, a: float = 0, mode: str = "fan_in", nonlinearity: str = "leaky_relu") -> Tensor:
    return normal_(tensor, 0.0, _kaiming_std(tensor, a, mode, nonlinearity))


def orthogonal_(tensor: Tensor, gain: float = 1.0) -> Tensor:
    """A random matrix whose rows or columns, whichever are fewer, are orthonormal. Later axes count as columns."""
    if tensor.dim() < 2:
        raise ShapeError(f"orthogonal_ needs at least two axes, not shape {list(tensor.shape)}")
    rows, columns = tensor.shape[0], math.prod(tensor.shape[1:])
    matrix = rt.randn(min(rows, columns), max(rows, columns), dtype=tensor.dtype.compute)
    matrix = matrix / matrix.square().sum().sqrt()
    # Newton-Schulz iteration reaches the orthogonal factor with products alone: each round multiplies small singular
    # values by 1.5, so 60 rounds cover all that float32 can tell from zero.
    for _ in range(60):
        matrix = 1.5 * matrix - 0.5 * ((matrix @ matrix.t()) @ matrix)
    return _fill(tensor, (gain * (matrix if rows <= columns else matrix.t())).reshape(tensor.shape))


def weight_and_bias_(weight: Tensor, bias: Tensor | None) -> None:
    """PyTorch's default for linear layers and convolutions: uniform within `1 / sqrt(fan_in)`."""
    bound = 1 / math.sqrt(max(_calculate_fan_in_and_fan_out(weight)[0], 1))
    uniform_(weight, -bound, bound)
    if bias is not None:
        uniform_(bias, -bound, bound)
