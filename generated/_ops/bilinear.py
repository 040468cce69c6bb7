# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op bilinear(a[B..., J], b[B..., K], w[N, J, K], bias[N]?) -> y[B..., N]:
    """One bilinear form of a and b for each output, plus a bias."""
    half[i..., n, j] = sum[k](w[n, j, k] * b[i..., k])
    y[i..., n] = sum[j](a[i..., j] * half[i..., n, j]) + (bias[n] ?? 0)
    check a[5, 3], b[5, 4], w[2, 3, 4], bias[2]
'''
_op = binding.Op("bilinear", _SOURCE, "ops/product/products.op", 20, __name__)


def bilinear(a: Tensor, b: Tensor, w: Tensor, bias: Tensor | None = None) -> Tensor:
    """One bilinear form of a and b for each output, plus a bias.

    bilinear(a[B..., J], b[B..., K], w[N, J, K], bias[N]?) -> y[B..., N]
    """
    _result: Tensor = _op(a, b, w, bias)
    return _result
