# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op conv_transpose(x[N, (G, C), I...], w[(G, C), F, K...], b[(G, F)]?,
                  stride: int... of I = 1, padding: int... of I = 0, output_padding: int... of I = 0,
                  groups: int = 1, dilation: int... of I = 1) -> y[N, (G, F), O...]:
    """The transpose of conv: each input adds a scaled copy of the filter to the output."""
    require groups >= 1 and all((min(stride, dilation) >= 1)...), "groups, strides and dilations start at 1"
    require all((padding >= 0)...) and all((output_padding >= 0)...), "padding cannot be negative"
    require all((output_padding < max(stride, dilation))...), "output_padding must be below the stride or the dilation"
    let G = groups
    let O... = ((I - 1) * stride - 2 * padding + dilation * (K - 1) + output_padding + 1)...
    # The scatter covers the padding too, which the last line trims.
    let P... = (O + 2 * padding)...
    spread[n, g < G, f < F, (i * stride + k * dilation)... < P...] += sum[c](x[n, (g, c), i...] * w[(g, c), f, k...])
    y[n, (g, f), o...] = spread[n, g, f, (o + padding)...] + (b[(g, f)] ?? 0)
    check x[2, 3, 5, 4], w[3, 2, 3, 3], b[2]
    check x[2, 4, 5, 3], w[4, 3, 3, 2], stride = (2, 3), padding = (1, 0), output_padding = 1, groups = 2, dilation = 2
'''
_op = binding.Op("conv_transpose", _SOURCE, "ops/convolution/convolution.op", 18, __name__)


def conv_transpose(
    x: Tensor,
    w: Tensor,
    b: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    output_padding: int | Sequence[int] = 0,
    groups: int = 1,
    dilation: int | Sequence[int] = 1,
) -> Tensor:
    """The transpose of conv: each input adds a scaled copy of the filter to the output.

    conv_transpose(x[N, (G, C), I...], w[(G, C), F, K...], b[(G, F)]?, stride: int... of I = 1, padding: int... of I = 0, output_padding: int... of I = 0, groups: int = 1, dilation: int... of I = 1) -> y[N, (G, F), O...]
    """
    _result: Tensor = _op(x, w, b, stride, padding, output_padding, groups, dilation)
    return _result
