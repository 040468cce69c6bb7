# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op smooth_l1_loss(x[~S...], target[~S...], beta: float = 1.0) -> loss[S...]:
    """The Huber loss, scaled so that its slope is one."""
    loss[i...] = huber(x[i...] - target[i...], beta) / beta
    check x[3, 7], target[3, 7], beta = 0.6

def huber(error, delta):
    return 0.5 * error * error if abs(error) < delta else delta * (abs(error) - 0.5 * delta)
'''
_op = binding.Op("smooth_l1_loss", _SOURCE, "ops/loss/pointwise.op", 21, __name__)


def smooth_l1_loss(x: Tensor | float, target: Tensor | float, beta: float | Tensor = 1.0) -> Tensor:
    """The Huber loss, scaled so that its slope is one.

    smooth_l1_loss(x[~S...], target[~S...], beta: float = 1.0) -> loss[S...]
    """
    _result: Tensor = _op(x, target, beta)
    return _result
