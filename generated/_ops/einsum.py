# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op einsum(a[~S...]: T, b[~S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T):
    """Any product of two tensors whose axes are lined up: a * b, broadcast, and summed over `dim`."""
    y[i...] = sum[k... < (S if dim else 1)...](a[(i + k)...] * b[(i + k)...])
    check a[2, 3, 5, 1], b[2, 1, 5, 7], dim = 2
'''
_op = binding.Op("einsum", _SOURCE, "ops/product/products.op", 15, __name__)


def einsum(a: Tensor | float, b: Tensor | float, dim: int | Sequence[int] | None = None) -> Tensor:
    """Any product of two tensors whose axes are lined up: a * b, broadcast, and summed over `dim`.

    einsum(a[~S...]: T, b[~S...]: T, dim: axes of S = none) -> (y[(1 if dim else S)...]: T)
    """
    _result: Tensor = _op(a, b, dim)
    return _result
