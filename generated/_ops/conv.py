# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op conv(x[N, (G, C), I...], w[(G, F), C, K...], b[(G, F)]?,
        stride: int... of I = 1, padding: int... of I = 0, dilation: int... of I = 1,
        groups: int = 1) -> y[N, (G, F), O...]:
    """Cross-correlation of x with the filters w, plus a bias."""
    require groups >= 1 and all((min(stride, dilation) >= 1)...), "groups, strides and dilations start at 1"
    require all((padding >= 0)...), "padding cannot be negative"
    require all((I + 2 * padding > dilation * (K - 1))...), "the kernel is larger than the padded input"
    let G = groups
    let O... = ((I + 2 * padding - dilation * (K - 1) - 1) // stride + 1)...
    y[n, (g, f), o...] = sum[c, k...](
        (x[n, (g, c), (o * stride + k * dilation - padding)...] ?? 0) * w[(g, f), c, k...]) + (b[(g, f)] ?? 0)
    check x[2, 3, 7, 8], w[5, 3, 3, 3], b[5]
    check x[2, 6, 9, 11], w[4, 3, 3, 2], stride = (2, 1), padding = 1, dilation = (1, 2), groups = 2
    check x[2, 3, 11], w[3, 1, 4], b[3], stride = 3, padding = 2, groups = 3
'''
_op = binding.Op("conv", _SOURCE, "ops/convolution/convolution.op", 3, __name__)


def conv(
    x: Tensor,
    w: Tensor,
    b: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    groups: int = 1,
) -> Tensor:
    """Cross-correlation of x with the filters w, plus a bias.

    conv(x[N, (G, C), I...], w[(G, F), C, K...], b[(G, F)]?, stride: int... of I = 1, padding: int... of I = 0, dilation: int... of I = 1, groups: int = 1) -> y[N, (G, F), O...]
    """
    _result: Tensor = _op(x, w, b, stride, padding, dilation, groups)
    return _result
