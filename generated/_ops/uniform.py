# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op uniform(shape: int..., low: float, high: float, dtype: type) -> (y[shape...]: dtype):
    """Numbers spread evenly from low up to high."""
    y[i...] = low + (high - low) * uniform()
    check shape = (5, 7), low = -1, high = 3, dtype = float32
'''
_op = binding.Op("uniform", _SOURCE, "ops/random/draws.op", 3, __name__)


def uniform(shape: int | Sequence[int], low: float | Tensor, high: float | Tensor, dtype: DType) -> Tensor:
    """Numbers spread evenly from low up to high.

    uniform(shape: int..., low: float, high: float, dtype: type) -> (y[shape...]: dtype)
    """
    _result: Tensor = _op(shape, low, high, dtype)
    return _result
