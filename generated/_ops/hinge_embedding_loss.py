# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op hinge_embedding_loss(x[~S...], target[~S...]: T, margin: float = 1.0) -> loss[S...]:
    """x where the target is 1, and how far x falls short of the margin where it is -1."""
    loss[i...] = (x[i...] if target[i...] != -1 else 0) + (positive_part(margin - x[i...]) if target[i...] != 1 else 0)
    check x[3, 4], target = [1, -1, -1, 1], margin = 0.3

def positive_part(x):
    return 0 if x < 0 else x
'''
_op = binding.Op("hinge_embedding_loss", _SOURCE, "ops/loss/pointwise.op", 54, __name__)


def hinge_embedding_loss(
    x: Tensor | float,
    target: Tensor | float,
    margin: float | Tensor = 1.0,
) -> Tensor:
    """x where the target is 1, and how far x falls short of the margin where it is -1.

    hinge_embedding_loss(x[~S...], target[~S...]: T, margin: float = 1.0) -> loss[S...]
    """
    _result: Tensor = _op(x, target, margin)
    return _result
