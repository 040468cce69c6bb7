# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op xlogy(a[~S...], b[~S...]) -> y[S...]:
    """a * log(b), and zero where a is zero."""
    y[i...] = 0 if a[i...] == 0 and not isnan(b[i...]) else a[i...] * log(b[i...])
    check a[3, 7], b[7] in (0.5, 2)
'''
_op = binding.Op("xlogy", _SOURCE, "ops/elementwise/arithmetic.op", 142, __name__)


def xlogy(a: Tensor | float, b: Tensor | float) -> Tensor:
    """a * log(b), and zero where a is zero.

    xlogy(a[~S...], b[~S...]) -> y[S...]
    """
    _result: Tensor = _op(a, b)
    return _result
