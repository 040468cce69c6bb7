"""Launches without an event, which pyopencl does not offer. On NVIDIA, an event idles the device for 2 µs."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable
from typing import Any

import pyopencl as cl

from opgen.compiler.target import Target


@functools.cache
def _entry_point() -> Any:
    """The function of the loader that pyopencl is linked to, where the system finds it through pyopencl."""
    try:
        return ctypes.CDLL(cl._cl.__file__).clEnqueueNDRangeKernel
    except (OSError, AttributeError):
        return None


def event_spacing(target: Target) -> int:
    """One launch in so many gets an event, by which the host is kept from running far ahead."""
    # Other drivers may report a failed launch through its event alone. NVIDIA's fails every later call.
    return 64 if (target.vendor, target.kind) == ("nvidia", "gpu") and _entry_point() is not None else 1


def starter(queue: Any, kernel: Any, size: int, group_size: int, waits: Any = ()) -> Callable[[], int]:
    """A function that queues the kernel and gives the driver's status. The caller keeps both objects alive.

    `waits` comes from `wait_list`, and is read at each call.
    """
    sizes = (ctypes.byref(ctypes.c_size_t(count)) for count in (size, group_size))
    handles = (ctypes.c_void_p(each.int_ptr) for each in (queue, kernel))
    return functools.partial(_entry_point(), *handles, 1, None, *sizes, len(waits), waits or None, None)


def wait_list(count: int) -> Any:
    """Room for the `int_ptr` of so many events."""
    return (ctypes.c_void_p * count)()
