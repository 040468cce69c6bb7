# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op softsign(x[S...]) -> y[S...]:
    """x / (1 + |x|)."""
    y[i...] = x[i...] / (1 + abs(x[i...]))
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("softsign", _SOURCE, "ops/activation/pointwise.op", 75, __name__)


def softsign(x: Tensor) -> Tensor:
    """x / (1 + |x|).

    softsign(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
