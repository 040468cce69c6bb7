# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op cos(x[S...]) -> y[S...]:
    """The cosine."""
    y[i...] = cos(x[i...])
    check x[3, 7] in (-4, 4)
'''
_op = binding.Op("cos", _SOURCE, "ops/elementwise/functions.op", 58, __name__)


def cos(x: Tensor) -> Tensor:
    """The cosine.

    cos(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
