"""Sharing memory with pyopencl's arrays."""

from __future__ import annotations

import sys
import weakref
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from opgen.errors import ArgumentError, ArgumentTypeError, StateError, UnsupportedError
from opgen.runtime.core import creation, tensors
from opgen.runtime.core.devices import current_device
from opgen.runtime.core.layout import layout_of
from opgen.runtime.core.modes import modes
from opgen.runtime.core.storage import Storage, require_support

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

# Arrays over one buffer become views of one storage, so that an overlap between them is seen.
_shared: weakref.WeakValueDictionary[tuple[object, ...], Storage] = weakref.WeakValueDictionary()


def is_array(value: object) -> bool:
    module = sys.modules.get("pyopencl.array")
    return module is not None and isinstance(value, module.Array)


def among(values: Sequence[object]) -> bool:
    return any(among(value) if isinstance(value, list | tuple) else is_array(value) for value in values)


def taken_in(value: Any) -> Any:
    """The value, with a tensor in place of each pyopencl array."""
    if isinstance(value, list | tuple) and value and is_array(value[0]):
        return list(map(taken_in, value))
    return from_pyopencl(value) if is_array(value) else value


def from_pyopencl(array: Any) -> Tensor:
    """A tensor over the memory of a `pyopencl.array.Array` in the runtime's context. Nothing is copied."""
    if not is_array(array):
        raise ArgumentTypeError(f"expected a pyopencl.array.Array, not a {type(array).__name__}")
    device, dtype = current_device(), creation.dtype_of(array.dtype)
    if dtype is None:
        raise ArgumentTypeError(f"there are no {array.dtype} tensors. Convert the array with its astype method")
    if array.context != device.context:
        raise ArgumentError(
            "the array belongs to another OpenCL context. Make it on rt.interop.queue(), "
            "or call rt.interop.adopt(your_queue) before making any tensor"
        )
    if any(step < 0 or step % dtype.itemsize for step in (*array.strides, array.offset)):
        raise UnsupportedError(f"a tensor's strides are whole elements and not negative, unlike {array.strides} bytes")
    shape, offset = tuple(map(int, array.shape)), int(array.offset) // dtype.itemsize
    if not array.size:
        return creation.empty(shape, dtype)
    require_support(device, dtype)
    if array.queue != device.queue:
        array.finish()
    key = (device, array.base_data.int_ptr, dtype) if hasattr(array.base_data, "int_ptr") else ()
    storage = _shared.get(key)
    if storage is None:
        block = device.wrap(array.base_data)
        storage = _shared[key] = Storage(layout_of(dtype, (block.nbytes // dtype.itemsize,)), device, block)
    layout = layout_of(dtype, shape, tuple(int(step) // dtype.itemsize for step in array.strides), offset)
    if offset + layout.span > storage.layout.numel:
        raise ArgumentError(f"a {layout} array at element {offset} does not fit in its buffer")
    return tensors.wrap(storage, layout, offset)


def to_pyopencl(tensor: Tensor) -> Any:
    """A `pyopencl.array.Array` over a tensor's memory, on the runtime's queue. Nothing is copied."""
    import pyopencl.array

    if not isinstance(tensor, tensors.Tensor):
        raise ArgumentTypeError(f"expected a Tensor, not a {type(tensor).__name__}")
    if modes.recorder is not None:
        raise StateError("a captured step cannot hand a tensor to pyopencl, since a replay would not run that code")
    layout, storage = tensor._layout, tensor._storage
    device, size = storage.device, layout.dtype.itemsize
    buffer = storage.block_on(device).buffer
    _shared[device, buffer.int_ptr, layout.dtype] = storage
    return pyopencl.array.Array(
        device.queue,
        layout.shape,
        layout.dtype.numpy,
        allocator=_Keeper(storage),
        data=buffer,
        offset=tensor._offset * size,
        strides=tuple(stride * size for stride in layout.strides),
    )


class _Keeper:
    """Keeps the pool from using a storage's memory again. It is an allocator because an array's slices inherit that."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def __call__(self, nbytes: int) -> Any:
        import pyopencl

        return pyopencl.Buffer(self._storage.device.context, pyopencl.mem_flags.READ_WRITE, nbytes)
