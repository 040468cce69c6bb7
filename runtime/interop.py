"""Working beside other PyOpenCL code: one context, one queue, and arrays that pass without a copy."""

from __future__ import annotations

from typing import Any

from opgen.runtime.core import devices
from opgen.runtime.core.foreign import from_pyopencl, to_pyopencl

__all__ = ["adopt", "from_pyopencl", "queue", "to_pyopencl"]


def adopt(queue: Any) -> None:
    """Makes the runtime work on an in-order `pyopencl.CommandQueue`. Tensors from before can only be read."""
    from opgen import driver

    devices.set_device(driver.adopt(queue))


def queue() -> Any:
    """The `pyopencl.CommandQueue` that ops run on."""
    return devices.current_device().queue
