# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op roll(x[S...]: T, shifts: int... of S) -> (y[S...]: T):
    """Shifts each axis, bringing what falls off one end in at the other."""
    y[i...] = x[((i - shifts) % max(S, 1))...]
    check x[3, 5], shifts = (1, -2)
'''
_op = binding.Op("roll", _SOURCE, "ops/shape/layout.op", 79, __name__)


def roll(x: Tensor, shifts: int | Sequence[int]) -> Tensor:
    """Shifts each axis, bringing what falls off one end in at the other.

    roll(x[S...]: T, shifts: int... of S) -> (y[S...]: T)
    """
    _result: Tensor = _op(x, shifts)
    return _result
