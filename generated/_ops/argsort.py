# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op argsort(x[B..., N]: T, descending: bool = false) -> (order[B..., N]: int):
    """The positions that sort each row."""
    order[b..., n] = argsort[n](x[b..., n], reverse = descending)
    check x[3, 11]
    check x = [1.0, nan, 3.0, 1.0, -inf], descending = true
'''
_op = binding.Op("argsort", _SOURCE, "ops/sorting/sorting.op", 6, __name__)


def argsort(x: Tensor, descending: bool = False) -> Tensor:
    """The positions that sort each row.

    argsort(x[B..., N]: T, descending: bool = false) -> (order[B..., N]: int)
    """
    _result: Tensor = _op(x, descending)
    return _result
