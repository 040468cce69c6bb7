"""Making tensors from the host's data."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from opgen.compiler.ir.dtypes import DType
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError
from opgen.runtime.core import devices, foreign, tensors
from opgen.runtime.core.dtypes import as_dtype, get_default_dtype
from opgen.runtime.core.layout import Size, integers, layout_of
from opgen.runtime.core.live import is_recording, outside_capture
from opgen.runtime.core.storage import new_storage

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

_DTYPES = {dtype.name: dtype for dtype in DType}
# Integer types that the device lacks, and the smallest that holds all their values.
_WIDENED = {"int8": DType.int32, "int16": DType.int32, "uint16": DType.int32, "uint32": DType.int64}


def is_tensor(obj: object) -> bool:
    return isinstance(obj, tensors.Tensor)


def dtype_of(numpy_dtype: np.dtype[Any]) -> DType | None:
    return _DTYPES.get(numpy_dtype.name)


def empty(shape: Sequence[int], dtype: DType | None = None) -> Tensor:
    """A row-major tensor whose values are whatever the memory held."""
    sizes = integers(tuple(shape), "sizes")
    if min(sizes, default=0) < 0:
        raise ShapeError(f"sizes cannot be negative, as in {list(sizes)}")
    layout = layout_of(as_dtype(dtype or get_default_dtype()), sizes)
    return tensors.wrap(new_storage(layout), layout, 0)


def _host_array(data: Any, dtype: DType | None) -> NDArray[Any]:
    try:
        array = np.asarray(data)
    except ValueError as error:
        raise ShapeError(f"the rows of the data differ in length: {error}") from None
    found = dtype_of(array.dtype if array.dtype.isnative else array.dtype.newbyteorder("="))
    if found is None and array.dtype.kind not in "iuf":
        raise ArgumentTypeError(f"a tensor holds real numbers of up to 64 bits, and this data is {array.dtype.name}")
    if dtype is None:
        dtype = found or _WIDENED.get(array.dtype.name)
        if dtype is None:
            raise ArgumentTypeError(f"there are no {array.dtype.name} tensors. Name a dtype to convert the data to")
        if dtype is DType.float64 and not _holds_numpy(data):
            dtype = get_default_dtype()
    elif dtype.kind == "int" and array.size and not _holds_numpy(data):
        limits = np.iinfo(dtype.numpy)
        if not limits.min <= array.min() <= array.max() <= limits.max:
            raise ArgumentError(f"values from {array.min()} to {array.max()} do not fit in {dtype}")
    with np.errstate(over="ignore"):
        return np.asarray(array, dtype.numpy, order="C")


def _holds_numpy(data: Any) -> bool:
    """Whether the data has a dtype of its own. Python's floats do not, and become the default."""
    while isinstance(data, list | tuple) and data:
        data = data[0]
    return hasattr(data, "dtype")


def tensor(data: Any, dtype: DType | None = None, device: Any = None, requires_grad: bool = False) -> Tensor:
    """A copy of an array, a tensor, a number or nested lists. Python's floats take the default dtype."""
    if device is not None:
        devices.device(device)
    if dtype is not None:
        dtype = as_dtype(dtype)
    if isinstance(data := foreign.taken_in(data), tensors.Tensor):
        return data.detach().to(dtype=dtype, copy=True).requires_grad_(requires_grad)
    array = _host_array(data, dtype)
    with outside_capture():
        result = empty(array.shape, _DTYPES[array.dtype.name]).write(array)
    if is_recording():
        result = result.clone()  # The step may change it, and every replay must start from the same values.
    return result.requires_grad_() if requires_grad else result


def as_tensor(data: Any, dtype: DType | None = None, device: Any = None) -> Tensor:
    """A tensor or a pyopencl array that has the dtype is not copied. Anything else is."""
    data = foreign.taken_in(data)
    return data.to(device=device, dtype=dtype) if isinstance(data, tensors.Tensor) else tensor(data, dtype, device)


def from_numpy(array: NDArray[Any]) -> Tensor:
    """A copy of the array. Unlike PyTorch's, it does not share the array's memory."""
    if not isinstance(array, np.ndarray):
        raise ArgumentTypeError(f"from_numpy takes a NumPy array, not a {type(array).__name__}")
    return tensor(array)


def data_or_sizes(given: tuple[Any, ...], dtype: DType) -> Tensor:
    """What PyTorch's older constructors make: a copy of one array or list, or an empty tensor of the given sizes."""
    if len(given) == 1 and not isinstance(given[0], int | Size):
        return tensor(given[0], dtype)
    return empty(given[0] if len(given) == 1 and isinstance(given[0], Size) else given or (0,), dtype)
