# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import DType, Tensor

_SOURCE = '''\
op full(shape: int..., value[]: T, dtype: type) -> (y[shape...]: dtype):
    """A tensor that holds one value throughout."""
    y[i...] = value[]
    check shape = (3, 7), value[], dtype = float32
'''
_op = binding.Op("full", _SOURCE, "ops/elementwise/filling.op", 15, __name__)


def full(shape: int | Sequence[int], value: Tensor | float, dtype: DType) -> Tensor:
    """A tensor that holds one value throughout.

    full(shape: int..., value[]: T, dtype: type) -> (y[shape...]: dtype)
    """
    _result: Tensor = _op(shape, value, dtype)
    return _result
