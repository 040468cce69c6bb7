# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op masked_fill(x[~S...]: T, mask[~S...]: bool, value[]: U) -> (y[S...]: T):
    """x, with `value` wherever the mask holds."""
    y[i...] = value[] if mask[i...] else x[i...]
    check x[3, 7], mask[7], value[]
'''
_op = binding.Op("masked_fill", _SOURCE, "ops/elementwise/logic.op", 96, __name__)


def masked_fill(x: Tensor | float, mask: Tensor | float, value: Tensor | float) -> Tensor:
    """x, with `value` wherever the mask holds.

    masked_fill(x[~S...]: T, mask[~S...]: bool, value[]: U) -> (y[S...]: T)
    """
    _result: Tensor = _op(x, mask, value)
    return _result
