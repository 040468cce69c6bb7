# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op bitwise_or(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """The OR of each pair of bits, for integers and bools."""
    y[i...] = bitwise_or(a[i...], b[i...])
    check a[3, 7]: int32 in (-9, 9), b[7]: int32 in (1, 5)
'''
_op = binding.Op("bitwise_or", _SOURCE, "ops/elementwise/logic.op", 58, __name__)


def bitwise_or(a: Tensor | float, b: Tensor | float) -> Tensor:
    """The OR of each pair of bits, for integers and bools.

    bitwise_or(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
