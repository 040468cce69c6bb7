"""The one device that tensors live on, opened at first use."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from opgen.errors import ArgumentError, OutOfRangeError, StateError
from opgen.runtime.core import sites
from opgen.runtime.core.modes import modes

if TYPE_CHECKING:
    from opgen.driver import Device

_current: Device | None = None
_read_backs = 0
# Where each op that checks its indices was last called. The device reports a bad one only at the next wait.
checked_ops: dict[str, sites.Site] = {}


def current_device() -> Device:
    global _current
    if _current is None:
        from opgen import driver  # Importing opgen.runtime must not load OpenCL.

        _current = driver.open_device()
    return _current


def set_device(chosen: Device | None) -> Device | None:
    """Makes new tensors and ops use `chosen`, in every thread. Returns the device that was in use."""
    global _current
    before, _current = _current, chosen
    return before


@contextmanager
def using_device(chosen: Device) -> Iterator[None]:
    before = set_device(chosen)
    try:
        yield
    finally:
        set_device(before)


def read_backs() -> int:
    """How many times values have been copied from the device to the host."""
    return _read_backs


@contextmanager
def waiting(read_back: bool) -> Iterator[None]:
    """Surrounds every wait for the device."""
    global _read_backs
    if read_back and modes.recorder is not None:
        raise StateError(
            "a captured step cannot read a value back from the device, as it does at\n"
            f"  {sites.spell(sites.user_site())}\n"
            "Return the tensor from the step and read it outside."
        )
    _read_backs += read_back
    try:
        yield
    except OutOfRangeError as error:
        for op, site in list(checked_ops.items()):
            if op in str(error):
                sites.extend(error, f"  {op} was last called from {sites.spell(site)}")
        raise


def synchronize() -> None:
    """Waits until the device has done all that it was given."""
    with waiting(read_back=False):
        current_device().synchronize()


@dataclass(frozen=True, init=False)
class device:
    """A device's name, for scripts written for PyTorch. Every name means the device that `OPGEN_DEVICE` picks."""

    type: str
    index: int | None

    def __init__(self, type: str | int | device = "opencl", index: int | None = None) -> None:
        kind, _, number = (f"opencl:{type}" if isinstance(type, int) else str(type)).partition(":")
        if kind not in ("opencl", "cpu", "gpu", "cuda", "mps", "xpu") or (number and not number.isdecimal()):
            raise ArgumentError(f"{type!r} is not a device. OPGEN_DEVICE picks the one that all tensors live on")
        object.__setattr__(self, "type", kind)
        object.__setattr__(self, "index", int(number) if number else index)

    def __str__(self) -> str:
        return self.type if self.index is None else f"{self.type}:{self.index}"
