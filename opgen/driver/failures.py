"""The ways in which a driver fails, and OpenCL's status codes in words."""

from __future__ import annotations

from typing import Any

import pyopencl as cl

from opgen.errors import DeviceError, InternalError, OpgenError

# CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_RESOURCES and CL_OUT_OF_HOST_MEMORY
SHORT_OF_MEMORY = (-4, -5, -6)
# CL_DEVICE_NOT_AVAILABLE, CL_INVALID_CONTEXT, CL_INVALID_COMMAND_QUEUE, and NVIDIA's code after a bad access
LOST = (-2, -34, -36, -9999)


class KernelRefusedError(DeviceError):
    """The device will not build or start the kernel `kernel`. Another kernel for the same work may do.

    `log` is the compiler's output, if it was the build that failed. `group_limit` is set if a smaller group would do.
    """

    def __init__(self, message: str, kernel: str = "", log: str | None = None, group_limit: int = 0) -> None:
        super().__init__(message)
        self.kernel, self.log, self.group_limit = kernel, log, group_limit

    def as_final(self) -> OpgenError:
        """The error to raise if it was a portable kernel, with nothing simpler to take its place."""
        if self.log is None:
            return self
        if "not fully linked" in self.log:
            cause = "Mesa's maths library lacks a function that the kernel calls"
            return DeviceError(f"{self}\n{cause}. Install the libclc that this Mesa asks for, or use another driver.")
        return InternalError(str(self))


class DeviceLostError(DeviceError):
    """The device cannot be used again in this process."""


def status_name(code: int) -> str:
    codes: Any = cl.status_code
    try:
        return f"CL_{codes.to_string(code)}"
    except ValueError:
        return f"status {code}"


def size_text(nbytes: float) -> str:
    for unit in ("bytes", "KiB", "MiB", "GiB"):
        if nbytes < 1024:
            return f"{nbytes:.4g} {unit}"
        nbytes /= 1024
    return f"{nbytes:.4g} TiB"
