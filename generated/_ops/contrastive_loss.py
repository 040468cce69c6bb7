# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op contrastive_loss(a[N, D], b[N, D], similar[N]: T, margin: float = 1.0) -> loss[N]:
    """Half the squared distance of a similar pair, and half the squared shortfall from the margin of any other."""
    squares[n] = sum[d]((a[n, d] - b[n, d]) ** 2)
    loss[n] = 0.5 * (squares[n] if bool(similar[n]) else positive_part(margin - flat_root(squares[n])) ** 2)
    check a[11, 3], b[11, 3], similar[11]: bool, margin = 2

def flat_root(x):
    """A square root whose slope at zero counts as zero."""
    return 0 if x == 0 else sqrt(x)

def positive_part(x):
    return 0 if x < 0 else x
'''
_op = binding.Op("contrastive_loss", _SOURCE, "ops/loss/pointwise.op", 64, __name__)


def contrastive_loss(a: Tensor, b: Tensor, similar: Tensor, margin: float | Tensor = 1.0) -> Tensor:
    """Half the squared distance of a similar pair, and half the squared shortfall from the margin of any other.

    contrastive_loss(a[N, D], b[N, D], similar[N]: T, margin: float = 1.0) -> loss[N]
    """
    _result: Tensor = _op(a, b, similar, margin)
    return _result
