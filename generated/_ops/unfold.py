# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op unfold(x[N, C, I...], kernel: int... of I, dilation: int... of I = 1, padding: int... of I = 0,
          stride: int... of I = 1) -> y[N, C, kernel..., O...]:
    """Every window that a convolution would see, side by side."""
    require all((min(min(kernel, stride), dilation) >= 1)...), "kernels, strides and dilations start at 1"
    require all((I + 2 * padding > dilation * (kernel - 1))...), "the kernel is larger than the padded input"
    let O... = ((I + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1)...
    y[n, c, k..., o...] = x[n, c, (o * stride + k * dilation - padding)...] ?? 0
    check x[2, 3, 7, 5], kernel = (3, 2), padding = 1, stride = (2, 1)
'''
_op = binding.Op("unfold", _SOURCE, "ops/convolution/convolution.op", 34, __name__)


def unfold(
    x: Tensor,
    kernel: int | Sequence[int],
    dilation: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    stride: int | Sequence[int] = 1,
) -> Tensor:
    """Every window that a convolution would see, side by side.

    unfold(x[N, C, I...], kernel: int... of I, dilation: int... of I = 1, padding: int... of I = 0, stride: int... of I = 1) -> y[N, C, kernel..., O...]
    """
    _result: Tensor = _op(x, kernel, dilation, padding, stride)
    return _result
