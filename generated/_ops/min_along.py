# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op min_along(x[A..., N, B...]: T, dim: axis of N) -> (values[A..., B...]: T, indices[A..., B...]: int):
    """The smallest value along an axis, and its first position, which takes the whole gradient."""
    require N > 0, "an empty axis has no smallest value"
    indices[a..., b...] = argmin[n](x[a..., n, b...])
    values[a..., b...] = min[n](x[a..., n, b...])
    grad:
        x.grad[a..., n, b...] = values.grad[a..., b...] if n == indices[a..., b...] else 0
    check x[5, 7], dim = -1
'''
_op = binding.Op("min_along", _SOURCE, "ops/reduction/along_axis.op", 13, __name__)


def min_along(x: Tensor, dim: int) -> tuple[Tensor, Tensor]:
    """The smallest value along an axis, and its first position, which takes the whole gradient.

    min_along(x[A..., N, B...]: T, dim: axis of N) -> (values[A..., B...]: T, indices[A..., B...]: int)
    """
    _result: tuple[Tensor, Tensor] = _op(x, dim)
    return _result
