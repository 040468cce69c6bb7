# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op l1_loss(x[~S...], target[~S...]) -> loss[S...]:
    """The absolute difference."""
    loss[i...] = abs(x[i...] - target[i...])
    check x[3, 7], target[3, 7]
'''
_op = binding.Op("l1_loss", _SOURCE, "ops/loss/pointwise.op", 8, __name__)


def l1_loss(x: Tensor | float, target: Tensor | float) -> Tensor:
    """The absolute difference.

    l1_loss(x[~S...], target[~S...]) -> loss[S...]
    """
    _result: Tensor = _op(x, target)
    return _result
