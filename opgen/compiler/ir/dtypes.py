"""Element types. Arrays hold any of them; expressions compute in bool, int64, float32 or float64."""

from __future__ import annotations

from enum import Enum
from functools import cached_property
from typing import Any, Literal

import numpy as np

Kind = Literal["bool", "int", "float"]


class DType(Enum):
    """An element type, with its kind and its size in bytes."""

    bool = ("bool", 1, "?")
    uint8 = ("int", 1, "u1")
    int32 = ("int", 4, "i4")
    int64 = ("int", 8, "i8")
    float16 = ("float", 2, "f2")
    bfloat16 = ("float", 2, "bfloat16")
    float32 = ("float", 4, "f4")
    float64 = ("float", 8, "f8")

    def __init__(self, kind: Kind, itemsize: int, spelling: str) -> None:
        self.kind = kind
        self.itemsize = itemsize
        self._spelling = spelling
        self.is_floating_point = kind == "float"

    # Enum hashes its name in Python, which shows in the cost of an eager op.
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__

    @cached_property
    def numpy(self) -> np.dtype[Any]:
        if self is not DType.bfloat16:
            return np.dtype(self._spelling)
        import ml_dtypes  # slow to import, and most programs never need it

        dtype: np.dtype[Any] = np.dtype(ml_dtypes.bfloat16)
        return dtype

    @property
    def compute(self) -> DType:
        """The type that an element has once it is loaded."""
        return _COMPUTE.get(self, self)


_COMPUTE = {
    DType.uint8: DType.int64,
    DType.int32: DType.int64,
    DType.float16: DType.float32,
    DType.bfloat16: DType.float32,
}
_ORDER = {dtype: rank for rank, dtype in enumerate(DType)}


def promote(first: DType, second: DType) -> DType:
    """The type that two operands meet in, as in PyTorch."""
    if {first, second} == {DType.float16, DType.bfloat16}:
        return DType.float32
    return max(first, second, key=_ORDER.__getitem__)
