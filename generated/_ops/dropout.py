# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op dropout(x[S...], p: float = 0.5) -> y[S...]:
    """Zeroes each value with probability p, and scales the others up."""
    y[i...] = x[i...] * boost(uniform() >= p, p)
    check x[5, 7], p = 0.3

def boost(kept, p):
    """The factor that keeps the mean unchanged."""
    return 1 / (1 - p) if kept else 0
'''
_op = binding.Op("dropout", _SOURCE, "ops/normalisation/dropout.op", 7, __name__)


def dropout(x: Tensor, p: float | Tensor = 0.5) -> Tensor:
    """Zeroes each value with probability p, and scales the others up.

    dropout(x[S...], p: float = 0.5) -> y[S...]
    """
    _result: Tensor = _op(x, p)
    return _result
