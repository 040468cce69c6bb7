# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op add(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """a + b."""
    y[i...] = a[i...] + b[i...]
    check a[3, 1, 7], b[5, 1]
    check a[3, 7]: int32 in (-9, 9), b[7]: int32 in (1, 5)
'''
_op = binding.Op("add", _SOURCE, "ops/elementwise/arithmetic.op", 3, __name__)


def add(a: Tensor | float, b: Tensor | float) -> Tensor:
    """a + b.

    add(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
