# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op huber_loss(x[~S...], target[~S...], delta: float = 1.0) -> loss[S...]:
    """Half the squared difference up to delta, and a straight line beyond."""
    loss[i...] = huber(x[i...] - target[i...], delta)
    check x[3, 7], target[3, 7], delta = 0.6

def huber(error, delta):
    return 0.5 * error * error if abs(error) < delta else delta * (abs(error) - 0.5 * delta)
'''
_op = binding.Op("huber_loss", _SOURCE, "ops/loss/pointwise.op", 16, __name__)


def huber_loss(x: Tensor | float, target: Tensor | float, delta: float | Tensor = 1.0) -> Tensor:
    """Half the squared difference up to delta, and a straight line beyond.

    huber_loss(x[~S...], target[~S...], delta: float = 1.0) -> loss[S...]
    """
    _result: Tensor = _op(x, target, delta)
    return _result
