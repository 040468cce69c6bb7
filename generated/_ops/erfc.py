# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op erfc(x[S...]) -> y[S...]:
    """1 - erf(x), accurate for large x."""
    y[i...] = erfc(x[i...])
    check x[3, 7] in (-2, 2)
'''
_op = binding.Op("erfc", _SOURCE, "ops/elementwise/functions.op", 113, __name__)


def erfc(x: Tensor) -> Tensor:
    """1 - erf(x), accurate for large x.

    erfc(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
