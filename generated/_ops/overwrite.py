# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op overwrite(x[A..., N, B...]: T, dim: axis of N, writer[~A..., N, ~B...]: int,
             source[A..., M, B...]: T) -> (y[A..., N, B...]: T):
    """x, with the source values that last_writer chose."""
    y[a..., n, b...] = source[a..., writer[a..., n, b...] - 1, b...] ?? x[a..., n, b...]
    check x[3, 5, 2], dim = 1, writer[1, 5, 1] in (0, 3), source[3, 2, 2]
'''
_op = binding.Op("overwrite", _SOURCE, "ops/shape/indexing.op", 50, __name__)


def overwrite(x: Tensor, dim: int, writer: Tensor, source: Tensor) -> Tensor:
    """x, with the source values that last_writer chose.

    overwrite(x[A..., N, B...]: T, dim: axis of N, writer[~A..., N, ~B...]: int, source[A..., M, B...]: T) -> (y[A..., N, B...]: T)
    """
    _result: Tensor = _op(x, dim, writer, source)
    return _result
