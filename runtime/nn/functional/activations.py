"""Activations and dropout."""

from __future__ import annotations

from opgen import generated as ops
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime import functions
from opgen.runtime.core import DType, Tensor

sigmoid, tanh = functions.sigmoid, functions.tanh


def _source(x: Tensor, inplace: bool) -> Tensor:
    """What an op reads. One that works in place reads a copy if the tape may save it."""
    return x.clone() if inplace and x.requires_grad else x


def _result(x: Tensor, y: Tensor, inplace: bool) -> Tensor:
    return x.copy_(y) if inplace else y


def relu(input: Tensor, inplace: bool = False) -> Tensor:
    """max(input, 0)."""
    return _result(input, ops.relu(input), inplace)


def relu6(input: Tensor, inplace: bool = False) -> Tensor:
    """Keeps values between 0 and 6."""
    return _result(input, ops.relu6(input), inplace)


def leaky_relu(input: Tensor, negative_slope: float = 0.01, inplace: bool = False) -> Tensor:
    """The input above zero, and a fraction of it below."""
    return _result(input, ops.leaky_relu(_source(input, inplace), negative_slope), inplace)


def prelu(input: Tensor, weight: Tensor) -> Tensor:
    """A leaky ReLU with a learnt slope, for each channel or for all."""
    if input.dim() < 2:
        return ops.prelu(input.reshape(-1, 1), weight.flatten()).view(input.shape)
    return ops.prelu(input, weight.flatten())


def elu(input: Tensor, alpha: float = 1.0, inplace: bool = False) -> Tensor:
    """The input above zero, and alpha * (exp(input) - 1) below."""
    return _result(input, ops.elu(_source(input, inplace), alpha), inplace)


def celu(input: Tensor, alpha: float = 1.0, inplace: bool = False) -> Tensor:
    """An ELU whose slope is continuous for every alpha."""
    return _result(input, ops.celu(_source(input, inplace), alpha), inplace)


def selu(input: Tensor, inplace: bool = False) -> Tensor:
    """The ELU of self-normalising networks."""
    return _result(input, ops.selu(_source(input, inplace)), inplace)


def gelu(input: Tensor, approximate: str = "none") -> Tensor:
    """The input times its normal distribution function: exact, or with "tanh" as in GPT-2."""
    return ops.gelu(input, approximate)


def silu(input: Tensor, inplace: bool = False) -> Tensor:
    """input * sigmoid(input)."""
    return _result(input, ops.silu(_source(input, inplace)), inplace)


def mish(input: Tensor, inplace: bool = False) -> Tensor:
    """input * tanh(softplus(input))."""
    return _result(input, ops.mish(_source(input, inplace)), inplace)


def softplus(input: Tensor, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
    """A smooth ReLU."""
    return ops.softplus(input, beta, threshold)


def softsign(input: Tensor) -> Tensor:
    """input / (1 + |input|)."""
    return ops.softsign(input)


def tanhshrink(input: Tensor) -> Tensor:
    """input - tanh(input)."""
    return input - tanh(input)


def logsigmoid(input: Tensor) -> Tensor:
    """log(sigmoid(input)), without overflow."""
    return ops.log_sigmoid(input)


def hardtanh(input: Tensor, min_val: float = -1.0, max_val: float = 1.0, inplace: bool = False) -> Tensor:
    """Keeps values between two bounds."""
    if min_val > max_val:
        raise ArgumentError(f"min_val {min_val} is above max_val {max_val}")
    return _result(input, ops.hardtanh(_source(input, inplace), min_val, max_val), inplace)


def hardsigmoid(input: Tensor, inplace: bool = False) -> Tensor:
    """A straight line from (-3, 0) to (3, 1), and flat beyond."""
    return _result(input, ops.hardsigmoid(_source(input, inplace)), inplace)


def hardswish(input: Tensor, inplace: bool = False) -> Tensor:
    """input * hardsigmoid(input)."""
    return _result(input, ops.hardswish(_source(input, inplace)), inplace)


def threshold(input: Tensor, threshold: float, value: float, inplace: bool = False) -> Tensor:
    """The input above the threshold, and `value` elsewhere."""
    return _result(input, ops.threshold(_source(input, inplace), threshold, value), inplace)


def glu(input: Tensor, dim: int = -1) -> Tensor:
    """The first half of an axis, gated by the sigmoid of the second."""
    return ops.glu(input, dim)


def _class_axis(x: Tensor, dim: int | None) -> int:
    """PyTorch's guess when no axis is named."""
    return int(x.dim() not in (0, 1, 3)) if dim is None else dim


def softmax(input: Tensor, dim: int | None = None, *, dtype: DType | None = None) -> Tensor:
    """exp(input), scaled to sum to one along an axis."""
    return functions.softmax(input, _class_axis(input, dim), dtype)


def log_softmax(input: Tensor, dim: int | None = None, *, dtype: DType | None = None) -> Tensor:
    """The logarithm of softmax, without overflow or underflow."""
    return functions.log_softmax(input, _class_axis(input, dim), dtype)


def gumbel_softmax(logits: Tensor, tau: float = 1.0, hard: bool = False, *, dim: int = -1) -> Tensor:
    """A differentiable draw from softmax(logits). A hard one is one-hot, with the gradient of the soft one."""
    noise = functions.log(ops.race(functions.ones_like(logits))).to(logits.dtype)
    soft = functions.softmax((logits + noise) / tau, dim)
    if not hard:
        return soft
    chosen = ops.one_hot(functions.argmax(soft, dim), soft.size(dim)).movedim(-1, dim)
    return chosen.to(soft.dtype) + (soft - soft.detach())


def drops(p: float, training: bool = True) -> bool:
    """Whether dropout has anything to do."""
    if not 0 <= p <= 1:
        raise ArgumentError(f"a dropout probability is between 0 and 1, not {p}")
    return training and p > 0


def dropout(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """In training, zeroes each value with probability p and scales the others up."""
    return _result(input, ops.dropout(input, p), inplace) if drops(p, training) else input


def _drop_channels(x: Tensor, p: float, training: bool, inplace: bool, batched: bool) -> Tensor:
    if x.dim() < 2:
        raise ShapeError(f"shape {tuple(x.shape)} has no channels to drop")
    if not drops(p, training):
        return x
    return _result(x, ops.channel_dropout(x if batched else x.unsqueeze(0), p).view(x.shape), inplace)


def dropout1d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of sequences."""
    if input.dim() > 3:
        raise ShapeError(f"dropout1d takes 3 axes, or 2 without a batch, not shape {tuple(input.shape)}")
    return _drop_channels(input, p, training, inplace, batched=input.dim() == 3)


def dropout2d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of images."""
    return _drop_channels(input, p, training, inplace, batched=True)


def dropout3d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of volumes."""
    return _drop_channels(input, p, training, inplace, batched=input.dim() == 5)
