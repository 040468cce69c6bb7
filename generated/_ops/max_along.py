# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op max_along(x[A..., N, B...]: T, dim: axis of N) -> (values[A..., B...]: T, indices[A..., B...]: int):
    """The largest value along an axis, and its first position, which takes the whole gradient."""
    require N > 0, "an empty axis has no largest value"
    indices[a..., b...] = argmax[n](x[a..., n, b...])
    # Not a read at the position, so that a step which needs only the value is a plain reduction.
    values[a..., b...] = max[n](x[a..., n, b...])
    grad:
        x.grad[a..., n, b...] = values.grad[a..., b...] if n == indices[a..., b...] else 0
    check x[3, 5, 7], dim = 1
'''
_op = binding.Op("max_along", _SOURCE, "ops/reduction/along_axis.op", 3, __name__)


def max_along(x: Tensor, dim: int) -> tuple[Tensor, Tensor]:
    """The largest value along an axis, and its first position, which takes the whole gradient.

    max_along(x[A..., N, B...]: T, dim: axis of N) -> (values[A..., B...]: T, indices[A..., B...]: int)
    """
    _result: tuple[Tensor, Tensor] = _op(x, dim)
    return _result
