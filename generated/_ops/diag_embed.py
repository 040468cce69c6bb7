# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op diag_embed(x[B..., N]: T, offset: int = 0) -> (y[B..., N + abs(offset), N + abs(offset)]: T):
    """Matrices that hold x on one diagonal, and zeros elsewhere."""
    y[b..., m, n] = (x[b..., m + min(offset, 0)] ?? 0) if n - m == offset else 0
    check x[2, 3], offset = -1
'''
_op = binding.Op("diag_embed", _SOURCE, "ops/shape/layout.op", 99, __name__)


def diag_embed(x: Tensor, offset: int = 0) -> Tensor:
    """Matrices that hold x on one diagonal, and zeros elsewhere.

    diag_embed(x[B..., N]: T, offset: int = 0) -> (y[B..., N + abs(offset), N + abs(offset)]: T)
    """
    _result: Tensor = _op(x, offset)
    return _result
