# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op ne(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool):
    """Whether a != b."""
    y[i...] = a[i...] != b[i...]
    check a[3, 7]: int64 in (0, 3), b[7]: int64 in (0, 3)
'''
_op = binding.Op("ne", _SOURCE, "ops/elementwise/logic.op", 8, __name__)


def ne(a: Tensor | float, b: Tensor | float) -> Tensor:
    """Whether a != b.

    ne(a[~S...]: T, b[~S...]: T) -> (y[S...]: bool)
    """
    _result: Tensor = _op(a, b)
    return _result
