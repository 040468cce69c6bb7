# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op transpose(x[A..., M, N]: T) -> (y[A..., N, M]: T):
    """Swaps the last two axes."""
    y[a..., n, m] = x[a..., m, n]
    check x[2, 3, 5]
'''
_op = binding.Op("transpose", _SOURCE, "ops/shape/layout.op", 3, __name__)


def transpose(x: Tensor) -> Tensor:
    """Swaps the last two axes.

    transpose(x[A..., M, N]: T) -> (y[A..., N, M]: T)
    """
    _result: Tensor = _op(x)
    return _result
