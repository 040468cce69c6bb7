# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op flip(x[S...]: T, dim: axes of S) -> (y[S...]: T):
    """Reverses some axes."""
    y[i...] = x[(S - 1 - i if dim else i)...]
    check x[3, 5, 2], dim = (0, 1)
'''
_op = binding.Op("flip", _SOURCE, "ops/shape/layout.op", 74, __name__)


def flip(x: Tensor, dim: int | Sequence[int] | None) -> Tensor:
    """Reverses some axes.

    flip(x[S...]: T, dim: axes of S) -> (y[S...]: T)
    """
    _result: Tensor = _op(x, dim)
    return _result
