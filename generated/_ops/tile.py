# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op tile(x[S...]: T, times: int... of S) -> (y[(times * S)...]: T):
    """Repeats x along each axis."""
    y[i...] = x[(i % max(S, 1))...]
    check x[3, 5], times = (2, 3)
'''
_op = binding.Op("tile", _SOURCE, "ops/shape/layout.op", 69, __name__)


def tile(x: Tensor, times: int | Sequence[int]) -> Tensor:
    """Repeats x along each axis.

    tile(x[S...]: T, times: int... of S) -> (y[(times * S)...]: T)
    """
    _result: Tensor = _op(x, times)
    return _result
