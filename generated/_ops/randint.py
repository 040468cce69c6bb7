# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op randint(shape: int..., low[]: int, high[]: int, dtype: type) -> (y[shape...]: dtype):
    """Whole numbers from low up to, but without, high."""
    y[i...] = low[] + random_bits() % (high[] - low[])
    check shape = (5, 7), low[] in (-5, 0), high[] in (3, 9), dtype = int64
'''
_op = binding.Op("randint", _SOURCE, "ops/random/draws.op", 13, __name__)


def randint(shape: int | Sequence[int], low: Tensor | float, high: Tensor | float, dtype: DType) -> Tensor:
    """Whole numbers from low up to, but without, high.

    randint(shape: int..., low[]: int, high[]: int, dtype: type) -> (y[shape...]: dtype)
    """
    _result: Tensor = _op(shape, low, high, dtype)
    return _result
