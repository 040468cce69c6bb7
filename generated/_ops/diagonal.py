# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op diagonal(x[B..., M, N]: T, offset: int = 0) -> (y[B..., max(min(M + min(offset, 0), N - max(offset, 0)), 0)]: T):
    """One diagonal of each matrix."""
    y[b..., k] = x[b..., k - min(offset, 0), k + max(offset, 0)]
    check x[2, 4, 5], offset = 1
'''
_op = binding.Op("diagonal", _SOURCE, "ops/shape/layout.op", 94, __name__)


def diagonal(x: Tensor, offset: int = 0) -> Tensor:
    """One diagonal of each matrix.

    diagonal(x[B..., M, N]: T, offset: int = 0) -> (y[B..., max(min(M + min(offset, 0), N - max(offset, 0)), 0)]: T)
    """
    _result: Tensor = _op(x, offset)
    return _result
