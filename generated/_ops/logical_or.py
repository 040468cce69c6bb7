# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op logical_or(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool):
    """Whether a or b is nonzero."""
    y[i...] = bool(a[i...]) or bool(b[i...])
    check a[3, 7]: bool, b[7]: bool
'''
_op = binding.Op("logical_or", _SOURCE, "ops/elementwise/logic.op", 38, __name__)


def logical_or(a: Tensor | float, b: Tensor | float) -> Tensor:
    """Whether a or b is nonzero.

    logical_or(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool)
    """
    _result: Tensor = _op(a, b)
    return _result
