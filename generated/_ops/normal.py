# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op normal(shape: int..., mean: float, std: float, dtype: type) -> (y[shape...]: dtype):
    """Normally distributed numbers."""
    y[i...] = mean + std * normal()
    check shape = (5, 7), mean = 1, std = 2, dtype = float32
'''
_op = binding.Op("normal", _SOURCE, "ops/random/draws.op", 8, __name__)


def normal(shape: int | Sequence[int], mean: float | Tensor, std: float | Tensor, dtype: DType) -> Tensor:
    """Normally distributed numbers.

    normal(shape: int..., mean: float, std: float, dtype: type) -> (y[shape...]: dtype)
    """
    _result: Tensor = _op(shape, mean, std, dtype)
    return _result
