# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op matmul(a[~B..., M, K]: T, b[~B..., K, N]: T) -> (y[B..., M, N]: T):
    """The matrix product, with leading axes broadcast."""
    y[i..., m, n] = sum[k](a[i..., m, k] * b[i..., k, n])
    check a[5, 7], b[7, 3]
    check a[2, 1, 5, 7], b[3, 7, 2]
'''
_op = binding.Op("matmul", _SOURCE, "ops/product/products.op", 9, __name__)


def matmul(a: Tensor, b: Tensor) -> Tensor:
    """The matrix product, with leading axes broadcast.

    matmul(a[~B..., M, K]: T, b[~B..., K, N]: T) -> (y[B..., M, N]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
