# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op acosh(x[S...]) -> y[S...]:
    """The inverse hyperbolic cosine."""
    y[i...] = acosh(x[i...])
    check x[3, 7] in (1.2, 4)
'''
_op = binding.Op("acosh", _SOURCE, "ops/elementwise/functions.op", 98, __name__)


def acosh(x: Tensor) -> Tensor:
    """The inverse hyperbolic cosine.

    acosh(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
