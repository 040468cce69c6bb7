# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op div(a[~S...], b[~S...]) -> y[S...]:
    """a / b."""
    y[i...] = a[i...] / b[i...]
    check a[3, 7] in (-5, 5), b[7] in (0.5, 2)
'''
_op = binding.Op("div", _SOURCE, "ops/elementwise/arithmetic.op", 19, __name__)


def div(a: Tensor | float, b: Tensor | float) -> Tensor:
    """a / b.

    div(a[~S...], b[~S...]) -> y[S...]
    """
    _result: Tensor = _op(a, b)
    return _result
