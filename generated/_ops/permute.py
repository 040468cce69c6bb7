# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op permute(x[S...]: T, order: int... of S) -> (y[S[order]...]: T):
    """Reorders the axes: axis k of the result is axis order[k] of x."""
    require sum((2 ** order)...) == 2 ** len(S...) - 1, "order must name each axis once"
    # The digits of this number, in base rank, are the inverse of the order.
    let inverse = sum((range(len(S...)) * len(S...) ** order)...)
    y[j...] = x[j[inverse // len(S...) ** range(len(S...)) % len(S...)]...]
    check x[2, 3, 5], order = (2, 0, 1)
'''
_op = binding.Op("permute", _SOURCE, "ops/shape/layout.op", 3, __name__)


def permute(x: Tensor, order: int | Sequence[int]) -> Tensor:
    """Reorders the axes: axis k of the result is axis order[k] of x.

    permute(x[S...]: T, order: int... of S) -> (y[S[order]...]: T)
    """
    _result: Tensor = _op(x, order)
    return _result
