# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op pad(x[S...]: T, before: int... of S, after: int... of S, value[]: U) -> (y[(before + S + after)...]: T):
    """Adds a border of one value. A negative width trims."""
    y[i...] = x[(i - before)...] ?? value[]
    check x[3, 5], before = (1, -1), after = (0, 2), value[]
'''
_op = binding.Op("pad", _SOURCE, "ops/shape/layout.op", 35, __name__)


def pad(
    x: Tensor,
    before: int | Sequence[int],
    after: int | Sequence[int],
    value: Tensor | float,
) -> Tensor:
    """Adds a border of one value. A negative width trims.

    pad(x[S...]: T, before: int... of S, after: int... of S, value[]: U) -> (y[(before + S + after)...]: T)
    """
    _result: Tensor = _op(x, before, after, value)
    return _result
