"""Device memory that a tensor and its views share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opgen.compiler.ir.dtypes import DType
from opgen.errors import DeviceError, StateError, UnsupportedError
from opgen.runtime.core.devices import current_device
from opgen.runtime.core.layout import Layout
from opgen.runtime.core.modes import modes

if TYPE_CHECKING:
    from opgen.driver import Block, Device


class Storage:
    """Room for a row-major tensor of `layout`. `version` counts the writes after the first.

    While a step is being recorded, the storages that it makes have no block.
    """

    __slots__ = ("__weakref__", "block", "device", "layout", "version")

    def __init__(self, layout: Layout, device: Device, block: Block | None) -> None:
        self.layout = layout
        self.device = device
        self.block = block
        self.version = 0

    def block_on(self, device: Device) -> Block:
        if self.block is None:
            raise StateError(
                f"this {self.layout} tensor has no values: the captured step that made it failed, or is being recorded"
            )
        if device is not self.device:
            raise DeviceError(f"this {self.layout} tensor is on {self.device.name}, but ops now run on {device.name}")
        return self.block


def require_support(device: Device, dtype: DType) -> None:
    if dtype is DType.float64 and not device.target.fp64:
        raise UnsupportedError(f"{device.name} has no float64. Use float32, as in rt.tensor(data, dtype=rt.float32)")


def new_storage(layout: Layout) -> Storage:
    device, recorder = current_device(), modes.recorder
    require_support(device, layout.dtype)
    if recorder is None:
        return Storage(layout, device, device.allocate(layout.nbytes))
    storage = Storage(layout, device, None)
    recorder.add_storage(storage)
    return storage
