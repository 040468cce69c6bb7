# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op bitwise_and(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """The AND of each pair of bits, for integers and bools."""
    y[i...] = bitwise_and(a[i...], b[i...])
    check a[3, 7]: int32 in (-9, 9), b[7]: int32 in (1, 5)
'''
_op = binding.Op("bitwise_and", _SOURCE, "ops/elementwise/logic.op", 53, __name__)


def bitwise_and(a: Tensor | float, b: Tensor | float) -> Tensor:
    """The AND of each pair of bits, for integers and bools.

    bitwise_and(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
