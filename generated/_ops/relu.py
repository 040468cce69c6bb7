# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op relu(x[S...]: T) -> (y[S...]: T):
    """max(x, 0)."""
    y[i...] = 0 if x[i...] <= 0 else x[i...]
    grad:
        x.grad[i...] = 0 if y[i...] <= 0 else y.grad[i...]
    check x[3, 7]
'''
_op = binding.Op("relu", _SOURCE, "ops/activation/pointwise.op", 3, __name__)


def relu(x: Tensor) -> Tensor:
    """max(x, 0).

    relu(x[S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x)
    return _result
