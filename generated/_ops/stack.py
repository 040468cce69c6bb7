# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op stack(*xs[S...]: T) -> (y[len(xs), S...]: T):
    """Joins tensors of one shape along a new first axis."""
    y[m, i...] = xs[m, i...]
    check xs[3, 5], xs[3, 5], xs[3, 5]
'''
_op = binding.Op("stack", _SOURCE, "ops/shape/layout.op", 30, __name__)


def stack(xs: Sequence[Tensor]) -> Tensor:
    """Joins tensors of one shape along a new first axis.

    stack(*xs[S...]: T) -> (y[len(xs), S...]: T)
    """
    _result: Tensor = _op(xs)
    return _result
