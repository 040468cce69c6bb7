"""The methods of a tensor that copy it, change its dtype or make another like it."""

from __future__ import annotations

import builtins
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from opgen.compiler.ir.dtypes import DType
from opgen.errors import ArgumentTypeError
from opgen.runtime.core import devices
from opgen.runtime.core.dtypes import as_dtype
from opgen.runtime.core.late import ops
from opgen.runtime.core.layout import Layout, integers

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor


def _converter(dtype: DType) -> Callable[[Any], Tensor]:
    return lambda self: self.to(dtype)


class Conversions:
    """A part of `Tensor`."""

    _layout: Layout
    is_cuda = is_sparse = False

    def clone(self) -> Tensor:
        """A row-major copy, through which gradients flow."""
        return cast("Tensor", ops.cast(self, self._layout.dtype))

    def contiguous(self) -> Tensor:
        return cast("Tensor", self) if self._layout.contiguous else self.clone()

    def to(
        self,
        *where: Any,
        device: Any = None,
        dtype: DType | None = None,
        non_blocking: builtins.bool = False,
        copy: builtins.bool = False,
    ) -> Tensor:
        """Converts to a dtype, or to another tensor's. A device changes nothing, since there is only one."""
        for target in (*where, device, dtype):
            if isinstance(target, DType | builtins.type):
                dtype = as_dtype(target)
            elif isinstance(target, Conversions):
                dtype = target._layout.dtype
            elif isinstance(target, str):
                devices.device(target)
            elif target is not None and not isinstance(target, devices.device | builtins.int):
                raise ArgumentTypeError(f"to() takes a dtype such as rt.float32, a device or a tensor, not {target!r}")
        dtype = dtype or self._layout.dtype
        return cast("Tensor", ops.cast(self, dtype) if copy or dtype is not self._layout.dtype else self)

    def cpu(self) -> Tensor:
        return cast("Tensor", self)

    def cuda(self, device: Any = None, non_blocking: builtins.bool = False) -> Tensor:
        return cast("Tensor", self)

    pin_memory = cpu

    def type(self, dtype: Any) -> Tensor:
        """Converts to a dtype, or to that of `rt.FloatTensor` or its kin."""
        return self.to(dtype=as_dtype(getattr(dtype, "dtype", dtype)))

    def type_as(self, other: Tensor) -> Tensor:
        return self.to(other.dtype)

    def new(self, *data: Any) -> Tensor:
        from opgen.runtime.core.creation import data_or_sizes

        return data_or_sizes(data, self._layout.dtype)

    def new_full(
        self,
        size: Any,
        fill_value: Any,
        *,
        dtype: DType | None = None,
        device: Any = None,
        requires_grad: builtins.bool = False,
    ) -> Tensor:
        made: Tensor = ops.full(integers((size,), "sizes"), fill_value, as_dtype(dtype or self._layout.dtype))
        return made.requires_grad_(requires_grad)

    def new_zeros(self, *size: Any, **options: Any) -> Tensor:
        return self.new_full(integers(size, "sizes"), 0, **options)

    def new_ones(self, *size: Any, **options: Any) -> Tensor:
        return self.new_full(integers(size, "sizes"), 1, **options)

    new_empty = new_zeros

    def new_tensor(self, data: Any, *, dtype: DType | None = None, **options: Any) -> Tensor:
        from opgen.runtime.core.creation import tensor

        return tensor(data, dtype or self._layout.dtype, **options)

    half, bfloat16 = _converter(DType.float16), _converter(DType.bfloat16)
    float, double = _converter(DType.float32), _converter(DType.float64)
    byte, int, long = _converter(DType.uint8), _converter(DType.int32), _converter(DType.int64)
    bool = _converter(DType.bool)
