"""Constants, and the limits of each element type."""

from __future__ import annotations

import math

import numpy as np

from opgen.errors import ArgumentTypeError
from opgen.runtime.core import DType, Tensor, get_default_dtype

e, inf, nan, pi = math.e, math.inf, math.nan, math.pi


class finfo:
    """The limits of a float type: `bits`, `eps`, `max`, `min` and `tiny`, the smallest normal number."""

    def __init__(self, type: DType | None = None) -> None:
        dtype = type or get_default_dtype()
        if not isinstance(dtype, DType) or dtype.kind != "float":
            raise ArgumentTypeError(f"finfo takes a float type, not {dtype!r}. iinfo takes integer types")
        import ml_dtypes  # slow to import

        limits = ml_dtypes.finfo(dtype.numpy)  # type: ignore[no-untyped-call]
        self.bits, self.eps, self.max, self.min = (
            int(limits.bits),
            float(limits.eps),
            float(limits.max),
            float(limits.min),
        )
        self.tiny = self.smallest_normal = float(limits.smallest_normal)


class iinfo:
    """The limits of an integer type: `bits`, `max` and `min`."""

    def __init__(self, type: DType) -> None:
        if not isinstance(type, DType) or type.kind != "int":
            raise ArgumentTypeError(f"iinfo takes an integer type, not {type!r}. finfo takes float types")
        limits = np.iinfo(type.numpy)
        self.bits, self.max, self.min = limits.bits, limits.max, limits.min


def is_floating_point(input: Tensor) -> bool:
    """Whether a tensor holds floats."""
    return input.dtype.is_floating_point
