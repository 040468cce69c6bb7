# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op atan2(a[~S...], b[~S...]) -> y[S...]:
    """The angle of the point (b, a)."""
    y[i...] = atan2(a[i...], b[i...])
    check a[3, 7] in (-5, 5), b[7] in (0.5, 2)
'''
_op = binding.Op("atan2", _SOURCE, "ops/elementwise/arithmetic.op", 69, __name__)


def atan2(a: Tensor | float, b: Tensor | float) -> Tensor:
    """The angle of the point (b, a).

    atan2(a[~S...], b[~S...]) -> y[S...]
    """
    _result: Tensor = _op(a, b)
    return _result
