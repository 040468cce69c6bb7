"""`FloatTensor` and its kin, for older scripts. Each makes tensors, and names a dtype in `type` and `isinstance`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from opgen.compiler.ir.dtypes import DType
from opgen.runtime.core.creation import data_or_sizes
from opgen.runtime.core.tensors import Tensor


@dataclass(frozen=True)
class TensorType:
    dtype: DType

    def __call__(self, *data: Any) -> Tensor:
        return data_or_sizes(data, self.dtype)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, Tensor) and instance.dtype is self.dtype


BoolTensor, ByteTensor = TensorType(DType.bool), TensorType(DType.uint8)
IntTensor, LongTensor = TensorType(DType.int32), TensorType(DType.int64)
FloatTensor, DoubleTensor = TensorType(DType.float32), TensorType(DType.float64)
