# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op sub(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """a - b."""
    y[i...] = a[i...] - b[i...]
    check a[3, 7], b[7]
'''
_op = binding.Op("sub", _SOURCE, "ops/elementwise/arithmetic.op", 9, __name__)


def sub(a: Tensor | float, b: Tensor | float) -> Tensor:
    """a - b.

    sub(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
