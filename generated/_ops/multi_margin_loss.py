# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op multi_margin_loss(scores[N, C], labels[N]: int, weight[C]?, p: int = 1, margin: float = 1.0) -> loss[N]:
    """The hinge loss of each sample over many classes."""
    require p == 1 or p == 2, "p is 1 or 2"
    loss[n] = (weight[labels[n]] ?? 1) * mean[c](
        0 if c == labels[n] else positive_part(margin - scores[n, labels[n]] + scores[n, c]) ** p)
    check scores[5, 7], labels[5] in (0, 7), weight[7], p = 2, margin = 0.5

def positive_part(x):
    return 0 if x < 0 else x
'''
_op = binding.Op("multi_margin_loss", _SOURCE, "ops/loss/classification.op", 72, __name__)


def multi_margin_loss(
    scores: Tensor,
    labels: Tensor,
    weight: Tensor | None = None,
    p: int = 1,
    margin: float | Tensor = 1.0,
) -> Tensor:
    """The hinge loss of each sample over many classes.

    multi_margin_loss(scores[N, C], labels[N]: int, weight[C]?, p: int = 1, margin: float = 1.0) -> loss[N]
    """
    _result: Tensor = _op(scores, labels, weight, p, margin)
    return _result
