# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op linear(x[B..., K], w[N, K], b[N]?) -> y[B..., N]:
    """x times the transpose of w, plus a bias."""
    y[i..., n] = sum[k](x[i..., k] * w[n, k]) + (b[n] ?? 0)
    check x[5, 7], w[3, 7], b[3]
    check x[2, 5, 7], w[3, 7]
'''
_op = binding.Op("linear", _SOURCE, "ops/product/products.op", 3, __name__)


def linear(x: Tensor, w: Tensor, b: Tensor | None = None) -> Tensor:
    """x times the transpose of w, plus a bias.

    linear(x[B..., K], w[N, K], b[N]?) -> y[B..., N]
    """
    _result: Tensor = _op(x, w, b)
    return _result
