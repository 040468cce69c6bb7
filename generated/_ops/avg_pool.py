# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op avg_pool(x[N, C, I...], kernel: int... of I, stride: int... of I, padding: int... of I = 0,
            ceil_mode: bool = false, count_include_pad: bool = true, divisor: int? = none) -> y[N, C, O...]:
    """The mean of each window."""
    require all((min(kernel, stride) >= 1)...), "kernels and strides start at 1"
    require all((0 <= 2 * padding <= kernel)...), "padding must be between 0 and half the kernel"
    require (divisor ?? 1) != 0, "the divisor cannot be zero"
    let O... = window_count(I, kernel, stride, padding, 1, ceil_mode)...
    require all((O >= 1)...), "the kernel is larger than the padded input"
    y[n, c, o...] = sum[k... < kernel...](x[n, c, (o * stride + k - padding)...] ?? 0) / (divisor ?? prod(
        overlap(o * stride - padding, kernel, I, padding if count_include_pad else 0)...))
    check x[2, 3, 6, 8], kernel = 2, stride = 2
    check x[2, 3, 8, 7], kernel = (3, 2), stride = 2, padding = 1, ceil_mode = true, count_include_pad = false

def overlap(start, length, size, margin):
    """How much of a window lies within an axis and its margins."""
    return min(start + length, size + margin) - max(start, -margin)

def window_count(size, kernel, stride, padding, dilation, ceil_mode):
    """With ceil_mode a last window may hang over the end, if it starts before the far padding."""
    room = size + 2 * padding - dilation * (kernel - 1) - 1
    return min((room + stride - 1) // stride, (size + padding - 1) // stride) + 1 if ceil_mode else room // stride + 1
'''
_op = binding.Op("avg_pool", _SOURCE, "ops/pooling/pooling.op", 30, __name__)


def avg_pool(
    x: Tensor,
    kernel: int | Sequence[int],
    stride: int | Sequence[int],
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor: int | None = None,
) -> Tensor:
    """The mean of each window.

    avg_pool(x[N, C, I...], kernel: int... of I, stride: int... of I, padding: int... of I = 0, ceil_mode: bool = false, count_include_pad: bool = true, divisor: int? = none) -> y[N, C, O...]
    """
    _result: Tensor = _op(x, kernel, stride, padding, ceil_mode, count_include_pad, divisor)
    return _result
