# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op fold(x[N, (C, W), L], size: int..., kernel: int... of size, dilation: int... of size = 1,
        padding: int... of size = 0, stride: int... of size = 1) -> y[N, C, size...]:
    """The transpose of unfold: each column is added to the window that it stands for."""
    require all((min(min(kernel, stride), dilation) >= 1)...), "kernels, strides and dilations start at 1"
    require all((padding >= 0)...), "padding cannot be negative"
    require all((size + 2 * padding > dilation * (kernel - 1))...), "the kernel is larger than the padded output"
    let W = prod(kernel...)
    let O... = ((size + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1)...
    require L == prod(O...), "there must be one column for each window of the output"
    windows[n, c, k... < kernel..., o... < O...] = x[n, (c, position(k...)), position(o...)]
    spread[n, c, (o * stride + k * dilation)... < (size + 2 * padding)...] += windows[n, c, k..., o...]
    y[n, c, i...] = spread[n, c, (i + padding)...]
    check x[2, 18, 24], size = (7, 5), kernel = (3, 2), padding = 1, stride = (2, 1)
'''
_op = binding.Op("fold", _SOURCE, "ops/convolution/convolution.op", 43, __name__)


def fold(
    x: Tensor,
    size: int | Sequence[int],
    kernel: int | Sequence[int],
    dilation: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    stride: int | Sequence[int] = 1,
) -> Tensor:
    """The transpose of unfold: each column is added to the window that it stands for.

    fold(x[N, (C, W), L], size: int..., kernel: int... of size, dilation: int... of size = 1, padding: int... of size = 0, stride: int... of size = 1) -> y[N, C, size...]
    """
    _result: Tensor = _op(x, size, kernel, dilation, padding, stride)
    return _result
