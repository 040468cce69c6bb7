"""Activation and dropout layers."""

from __future__ import annotations

from opgen.runtime.nn.configured import Configured


class ReLU(Configured, calls="relu"):
    """`max(x, 0)`."""

    inplace: bool = False


class ReLU6(Configured, calls="relu6"):
    """`min(max(x, 0), 6)`."""

    inplace: bool = False


class LeakyReLU(Configured, calls="leaky_relu"):
    """ReLU with a slope below zero."""

    negative_slope: float = 0.01
    inplace: bool = False


class ELU(Configured, calls="elu"):
    """`alpha * (exp(x) - 1)` below zero, and `x` above."""

    alpha: float = 1.0
    inplace: bool = False


class CELU(Configured, calls="celu"):
    """ELU with a continuous derivative."""

    alpha: float = 1.0
    inplace: bool = False


class SELU(Configured, calls="selu"):
    """ELU scaled to keep the variance."""

    inplace: bool = False


class GELU(Configured, calls="gelu"):
    """`x` times the normal distribution function, exact or by `tanh`."""

    approximate: str = "none"


class SiLU(Configured, calls="silu"):
    """`x * sigmoid(x)`."""

    inplace: bool = False


class Mish(Configured, calls="mish"):
    """`x * tanh(softplus(x))`."""

    inplace: bool = False


class Sigmoid(Configured, calls="sigmoid"):
    """`1 / (1 + exp(-x))`."""


class LogSigmoid(Configured, calls="logsigmoid"):
    """`log(sigmoid(x))`."""


class Tanh(Configured, calls="tanh"):
    """The hyperbolic tangent."""


class Tanhshrink(Configured, calls="tanhshrink"):
    """`x - tanh(x)`."""


class Hardtanh(Configured, calls="hardtanh"):
    """Clamps to a range."""

    min_val: float = -1.0
    max_val: float = 1.0
    inplace: bool = False


class Hardsigmoid(Configured, calls="hardsigmoid"):
    """`relu6(x + 3) / 6`."""

    inplace: bool = False


class Hardswish(Configured, calls="hardswish"):
    """`x * hardsigmoid(x)`."""

    inplace: bool = False


class Softplus(Configured, calls="softplus"):
    """A smooth ReLU."""

    beta: float = 1.0
    threshold: float = 20.0


class Softsign(Configured, calls="softsign"):
    """`x / (1 + abs(x))`."""


class GLU(Configured, calls="glu"):
    """One half of an axis, gated by the sigmoid of the other."""

    dim: int = -1


class Softmax(Configured, calls="softmax"):
    """Probabilities along an axis."""

    dim: int | None = None


class LogSoftmax(Configured, calls="log_softmax"):
    """Logarithms of probabilities along an axis."""

    dim: int | None = None


class Dropout(Configured, calls="dropout", in_training=True):
    """In training, zeroes each element with probability `p` and scales up the rest."""

    p: float = 0.5
    inplace: bool = False


class Dropout1d(Configured, calls="dropout1d", in_training=True):
    """Dropout of whole channels of sequences."""

    p: float = 0.5
    inplace: bool = False


class Dropout2d(Configured, calls="dropout2d", in_training=True):
    """Dropout of whole channels of images."""

    p: float = 0.5
    inplace: bool = False


class Dropout3d(Configured, calls="dropout3d", in_training=True):
    """Dropout of whole channels of volumes."""

    p: float = 0.5
    inplace: bool = False


class Threshold(Configured, calls="threshold"):
    """Replaces what is not above `threshold` by `value`."""

    threshold: float
    value: float
    inplace: bool = False
