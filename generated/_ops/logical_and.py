# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op logical_and(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool):
    """Whether a and b are both nonzero."""
    y[i...] = bool(a[i...]) and bool(b[i...])
    check a[3, 7]: bool, b[7]: bool
'''
_op = binding.Op("logical_and", _SOURCE, "ops/elementwise/logic.op", 33, __name__)


def logical_and(a: Tensor | float, b: Tensor | float) -> Tensor:
    """Whether a and b are both nonzero.

    logical_and(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool)
    """
    _result: Tensor = _op(a, b)
    return _result
