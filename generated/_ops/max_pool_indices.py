# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op max_pool_indices(x[N, C, I...], kernel: int... of I, stride: int... of I, padding: int... of I = 0,
                    dilation: int... of I = 1, ceil_mode: bool = false) -> (indices[N, C, O...]: int):
    """Where max_pool finds each of its values, counted row by row within a channel."""
    let O... = window_count(I, kernel, stride, padding, dilation, ceil_mode)...
    at[n < N, c < C, o... < O...] = argmax[k... < kernel...](x[n, c, (o * stride + k * dilation - padding)...] ?? -inf)
    indices[n, c, o...] = ravel(
        (max(o * stride + unravel(at[n, c, o...], kernel...) * dilation - padding, 0)...), (I...))
    check x[2, 3, 8, 7], kernel = 3, stride = 2, padding = 1
    check x[2, 3, 7], kernel = 2, stride = 2, ceil_mode = true

def window_count(size, kernel, stride, padding, dilation, ceil_mode):
    """With ceil_mode a last window may hang over the end, if it starts before the far padding."""
    room = size + 2 * padding - dilation * (kernel - 1) - 1
    return min((room + stride - 1) // stride, (size + padding - 1) // stride) + 1 if ceil_mode else room // stride + 1
'''
_op = binding.Op("max_pool_indices", _SOURCE, "ops/pooling/pooling.op", 20, __name__)


def max_pool_indices(
    x: Tensor,
    kernel: int | Sequence[int],
    stride: int | Sequence[int],
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
) -> Tensor:
    """Where max_pool finds each of its values, counted row by row within a channel.

    max_pool_indices(x[N, C, I...], kernel: int... of I, stride: int... of I, padding: int... of I = 0, dilation: int... of I = 1, ceil_mode: bool = false) -> (indices[N, C, O...]: int)
    """
    _result: Tensor = _op(x, kernel, stride, padding, dilation, ceil_mode)
    return _result
