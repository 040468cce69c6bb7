# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op remainder(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """What floor_divide leaves over. It has the sign of b."""
    y[i...] = a[i...] % b[i...]
    check a[3, 7] in (-5, 5), b[7] in (0.5, 2)
    check a[3, 7]: int32 in (-9, 9), b[7]: int32 in (1, 5)
'''
_op = binding.Op("remainder", _SOURCE, "ops/elementwise/arithmetic.op", 36, __name__)


def remainder(a: Tensor | float, b: Tensor | float) -> Tensor:
    """What floor_divide leaves over. It has the sign of b.

    remainder(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
