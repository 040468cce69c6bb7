# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op max_pool(x[N, C, I...]: T, kernel: int... of I, stride: int... of I, padding: int... of I = 0,
            dilation: int... of I = 1, ceil_mode: bool = false) -> (y[N, C, O...]: T):
    """The largest value in each window. The first of a tie takes the whole gradient."""
    require all((min(min(kernel, stride), dilation) >= 1)...), "kernels, strides and dilations start at 1"
    require all((0 <= 2 * padding <= kernel)...), "padding must be between 0 and half the kernel"
    let O... = window_count(I, kernel, stride, padding, dilation, ceil_mode)...
    require all((O >= 1)...), "the kernel is larger than the padded input"
    at[n < N, c < C, o... < O...] = argmax[k... < kernel...](x[n, c, (o * stride + k * dilation - padding)...] ?? -inf)
    y[n, c, o...] = x[n, c, (o * stride + unravel(at[n, c, o...], kernel...) * dilation - padding)...] ?? -inf
    check x[2, 3, 6, 8], kernel = 2, stride = 2
    check x[2, 3, 8, 7], kernel = (3, 2), stride = 2, padding = 1, dilation = (1, 2), ceil_mode = true

def window_count(size, kernel, stride, padding, dilation, ceil_mode):
    """With ceil_mode a last window may hang over the end, if it starts before the far padding."""
    room = size + 2 * padding - dilation * (kernel - 1) - 1
    return min((room + stride - 1) // stride, (size + padding - 1) // stride) + 1 if ceil_mode else room // stride + 1
'''
_op = binding.Op("max_pool", _SOURCE, "ops/pooling/pooling.op", 8, __name__)


def max_pool(
    x: Tensor,
    kernel: int | Sequence[int],
    stride: int | Sequence[int],
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
) -> Tensor:
    """The largest value in each window. The first of a tie takes the whole gradient.

    max_pool(x[N, C, I...]: T, kernel: int... of I, stride: int... of I, padding: int... of I = 0, dilation: int... of I = 1, ceil_mode: bool = false) -> (y[N, C, O...]: T)
    """
    _result: Tensor = _op(x, kernel, stride, padding, dilation, ceil_mode)
    return _result
