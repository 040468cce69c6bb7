# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op cat(*xs[A..., *N, B...]: T, dim: axis of N = 0) -> (y[A..., sum(N...), B...]: T):
    """Joins tensors along an axis."""
    y[a..., j, b...] = sum[m](xs[m, a..., j - sum(N[:m]...), b...] ?? 0)
    check xs[2, 3, 5], xs[2, 1, 5], xs[2, 4, 5], dim = 1
'''
_op = binding.Op("cat", _SOURCE, "ops/shape/layout.op", 25, __name__)


def cat(xs: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along an axis.

    cat(*xs[A..., *N, B...]: T, dim: axis of N = 0) -> (y[A..., sum(N...), B...]: T)
    """
    _result: Tensor = _op(xs, dim)
    return _result
