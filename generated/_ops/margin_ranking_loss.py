# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op margin_ranking_loss(a[~S...], b[~S...], target[~S...]: T, margin: float = 0.0) -> loss[S...]:
    """How far target * (a - b) falls short of the margin. With b = 0 and a margin of 1, the hinge loss."""
    loss[i...] = positive_part(margin - target[i...] * (a[i...] - b[i...]))
    check a[3, 4], b[3, 4], target = [1, -1, -1, 1], margin = 0.3

def positive_part(x):
    return 0 if x < 0 else x
'''
_op = binding.Op("margin_ranking_loss", _SOURCE, "ops/loss/pointwise.op", 59, __name__)


def margin_ranking_loss(
    a: Tensor | float,
    b: Tensor | float,
    target: Tensor | float,
    margin: float | Tensor = 0.0,
) -> Tensor:
    """How far target * (a - b) falls short of the margin. With b = 0 and a margin of 1, the hinge loss.

    margin_ranking_loss(a[~S...], b[~S...], target[~S...]: T, margin: float = 0.0) -> loss[S...]
    """
    _result: Tensor = _op(a, b, target, margin)
    return _result
