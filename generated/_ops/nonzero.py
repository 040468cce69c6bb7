# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op nonzero(mask[N]: bool, count: int) -> (y[count]: int):
    """The positions at which a mask holds. `count` is how many there are."""
    require count >= 1
    before[n] = cumsum[n](1 if mask[n] else 0, exclusive = true)
    y[min(before[n], count - 1)] += n if mask[n] else 0
    check mask = [false, true, true, false, true], count = 3
'''
_op = binding.Op("nonzero", _SOURCE, "ops/shape/indexing.op", 56, __name__)


def nonzero(mask: Tensor, count: int) -> Tensor:
    """The positions at which a mask holds. `count` is how many there are.

    nonzero(mask[N]: bool, count: int) -> (y[count]: int)
    """
    _result: Tensor = _op(mask, count)
    return _result
