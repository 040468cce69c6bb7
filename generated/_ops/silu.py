# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op silu(x[S...]) -> y[S...]:
    """x * sigmoid(x)."""
    y[i...] = x[i...] * sigmoid(x[i...])
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("silu", _SOURCE, "ops/activation/pointwise.op", 56, __name__)


def silu(x: Tensor) -> Tensor:
    """x * sigmoid(x).

    silu(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
