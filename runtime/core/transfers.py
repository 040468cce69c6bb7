"""Moving a tensor's values between the device and the host."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from opgen.compiler.ir.dtypes import DType
from opgen.errors import ShapeError
from opgen.runtime.core import creation, devices
from opgen.runtime.core.modes import Switch, modes

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

_MOST_SKIPPED = 2**20  # Fetching this many unwanted elements costs less than building a kernel to gather the rest.


def read(tensor: Tensor) -> NDArray[Any]:
    layout, storage = tensor._layout, tensor._storage
    with devices.waiting(read_back=True):
        if layout.span - layout.numel > _MOST_SKIPPED:
            packed = tensor.detach().clone()
            tensor, layout, storage = packed, packed._layout, packed._storage
        flat = np.empty(layout.span, layout.dtype.numpy)
        if layout.span:
            storage.device.download(storage.block_on(storage.device), flat, tensor._offset * flat.itemsize)
    if layout.contiguous:
        return flat.reshape(layout.shape)
    return np.ndarray(layout.shape, flat.dtype, flat, 0, [stride * flat.itemsize for stride in layout.strides]).copy()


def read_into(tensor: Tensor, array: NDArray[Any]) -> None:
    """Fills a row-major array of the same dtype and size, with no copy in between if the tensor is row-major too."""
    layout, storage = tensor._layout, tensor._storage
    if array.dtype != layout.dtype.numpy or array.size != layout.numel:
        raise ShapeError(f"a {layout} tensor does not fit a {array.dtype} array of {array.size} elements")
    if not layout.contiguous:
        array[...] = read(tensor).reshape(array.shape)
        return
    with devices.waiting(read_back=True):
        storage.device.download(storage.block_on(storage.device), array, tensor._offset * array.itemsize)


def write(tensor: Tensor, array: NDArray[Any], wait: bool = False) -> None:
    """With `wait`, the device reads the array itself, and no copy is made for it."""
    layout, storage = tensor._layout, tensor._storage
    array = np.asarray(array, layout.dtype.numpy, order="C")
    if array.shape != layout.shape:
        raise ShapeError(f"a {layout} tensor cannot take an array of shape {list(array.shape)}")
    if not layout.contiguous or modes.recorder is not None:
        with Switch("grad", False):
            tensor.copy_(creation.tensor(array))
    elif layout.numel:
        block = storage.block_on(storage.device)
        storage.device.upload(block, array.reshape(-1), tensor._offset * array.itemsize, wait)
        storage.version += 1


def describe(tensor: Tensor) -> str:
    if tensor._storage.block is None:
        return f"tensor({tensor._layout}, without values)"
    array, dtype = read(tensor), tensor.dtype
    array = array.astype(np.float32) if dtype is DType.bfloat16 else array
    parts = [np.array2string(array, precision=4, separator=", ", prefix="tensor(", floatmode="maxprec_equal")]
    if not array.size and array.ndim != 1:
        parts.append(f"size={array.shape}")
    if dtype not in (DType.float32, DType.int64, DType.bool):
        parts.append(f"dtype={dtype}")
    if tensor.requires_grad:
        parts.append("requires_grad=True" if tensor.is_leaf else f"grad_fn={tensor.grad_fn}")
    return f"tensor({', '.join(parts)})"
