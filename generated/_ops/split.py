# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op split(x[A..., N, B...]: T, dim: axis of N, at: int) -> (head[A..., at, B...]: T, tail[A..., N - at, B...]: T):
    """What comes before a position along an axis, and the rest."""
    head[a..., n < at, b...] = x[a..., n, b...]
    tail[a..., n, b...] = x[a..., at + n, b...]
    check x[2, 7, 3], dim = 1, at = 3
'''
_op = binding.Op("split", _SOURCE, "ops/shape/layout.op", 11, __name__)


def split(x: Tensor, dim: int, at: int) -> tuple[Tensor, Tensor]:
    """What comes before a position along an axis, and the rest.

    split(x[A..., N, B...]: T, dim: axis of N, at: int) -> (head[A..., at, B...]: T, tail[A..., N - at, B...]: T)
    """
    _result: tuple[Tensor, Tensor] = _op(x, dim, at)
    return _result
