# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op relu6(x[S...]) -> y[S...]:
    """x, kept between 0 and 6."""
    y[i...] = 0 if x[i...] <= 0 else 6 if x[i...] >= 6 else x[i...]
    grad:
        x.grad[i...] = 0 if y[i...] <= 0 or y[i...] >= 6 else y.grad[i...]
    check x[3, 7] in (-3, 9)
'''
_op = binding.Op("relu6", _SOURCE, "ops/activation/pointwise.op", 10, __name__)


def relu6(x: Tensor) -> Tensor:
    """x, kept between 0 and 6.

    relu6(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
