# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op logical_xor(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool):
    """Whether exactly one of a and b is nonzero."""
    y[i...] = bool(a[i...]) != bool(b[i...])
    check a[3, 7]: bool, b[7]: bool
'''
_op = binding.Op("logical_xor", _SOURCE, "ops/elementwise/logic.op", 43, __name__)


def logical_xor(a: Tensor | float, b: Tensor | float) -> Tensor:
    """Whether exactly one of a and b is nonzero.

    logical_xor(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool)
    """
    _result: Tensor = _op(a, b)
    return _result
