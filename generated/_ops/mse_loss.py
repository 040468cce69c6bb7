# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op mse_loss(x[~S...], target[~S...]) -> loss[S...]:
    """The squared difference."""
    loss[i...] = (x[i...] - target[i...]) ** 2
    check x[3, 7], target[3, 7]
'''
_op = binding.Op("mse_loss", _SOURCE, "ops/loss/pointwise.op", 3, __name__)


def mse_loss(x: Tensor | float, target: Tensor | float) -> Tensor:
    """The squared difference.

    mse_loss(x[~S...], target[~S...]) -> loss[S...]
    """
    _result: Tensor = _op(x, target)
    return _result
