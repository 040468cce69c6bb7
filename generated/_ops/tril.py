# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op tril(x[B..., M, N]: T, diagonal: int = 0) -> (y[B..., M, N]: T):
    """Zeroes what lies above a diagonal."""
    y[b..., m, n] = x[b..., m, n] if n - m <= diagonal else 0
    check x[2, 3, 5], diagonal = 1
'''
_op = binding.Op("tril", _SOURCE, "ops/shape/layout.op", 84, __name__)


def tril(x: Tensor, diagonal: int = 0) -> Tensor:
    """Zeroes what lies above a diagonal.

    tril(x[B..., M, N]: T, diagonal: int = 0) -> (y[B..., M, N]: T)
    """
    _result: Tensor = _op(x, diagonal)
    return _result
