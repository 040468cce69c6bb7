"""Which devices the machine has, and which of them a selector means."""

from __future__ import annotations

import functools
import hashlib
import os
import site
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyopencl as cl

from opgen.compiler.target import Target
from opgen.driver.advice import how_to_get_a_device
from opgen.driver.failures import status_name
from opgen.driver.reported import target_of
from opgen.errors import DeviceError

_EMULATORS = ("llvmpipe", "oclgrind", "basic render")


@dataclass(frozen=True)
class DeviceInfo:
    """A device as its driver describes it. `index` is its place in `opgen devices`."""

    index: int
    platform: str
    platform_version: str
    driver: str
    memory: int
    integrated: bool
    target: Target
    handle: Any = field(default=None, repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.target.name

    @property
    def emulated(self) -> bool:
        return any(word in self.name.lower() for word in _EMULATORS)

    @property
    def key(self) -> str:
        """Changes with anything that could change a kernel's binary or its best parameters."""
        identity = (self.platform, self.platform_version, self.driver, self.name, self.target.vector_width)
        limits = (self.target.compute_units, self.target.max_group, self.target.local_bytes)
        return hashlib.blake2b(repr((identity, limits)).encode(), digest_size=8).hexdigest()

    def __str__(self) -> str:
        return f"{self.index}: {self.name} ({self.target.kind.upper()}, {self.platform})"


def list_devices() -> list[DeviceInfo]:
    """Every device of every platform that answers."""
    return list(_survey()[0])


def skipped_platforms() -> list[str]:
    """A note for each platform that is broken or has no device."""
    return list(_survey()[1])


@functools.cache
def _survey() -> tuple[list[DeviceInfo], list[str]]:
    _add_cpu_extra()
    try:
        platforms = cl.get_platforms()
    except cl.Error:
        platforms = []
    devices: list[DeviceInfo] = []
    notes, seen = [], set()
    for number, platform in enumerate(platforms):
        name = f"number {number}"
        try:
            name = platform.name
            # A driver that two vendor files name is listed twice.
            if (name, platform.version) in seen:
                continue
            seen.add((name, platform.version))
            handles = platform.get_devices()
            for handle in handles:
                devices.append(_describe(len(devices), platform, handle))
            if not handles:
                notes.append(f"The platform {name} has no device.")
        except cl.Error as error:
            notes.append(f"The platform {name} is skipped: it answered {status_name(error.code)}.")
    return devices, notes


def _add_cpu_extra() -> None:
    """Intel's wheel registers itself with a placeholder path, so the loader is told where it really is."""
    places = ("lib/libintelocl.so", "Library/bin/intelocl64.dll")
    libraries = (Path(root, place) for root in (sys.prefix, site.getuserbase()) for place in places)
    library = next((str(path) for path in libraries if path.is_file()), None)
    named = [name for name in os.environ.get("OCL_ICD_FILENAMES", "").split(os.pathsep) if name]
    if library and library not in named:
        os.environ["OCL_ICD_FILENAMES"] = os.pathsep.join([*named, library])


def _describe(index: int, platform: Any, device: Any) -> DeviceInfo:
    try:
        integrated = bool(device.host_unified_memory)
    except cl.Error:
        integrated = False
    driver, memory, target = device.driver_version, device.global_mem_size, target_of(platform, device)
    return DeviceInfo(index, platform.name, platform.version, driver, memory, integrated, target, device)


def _merit(info: DeviceInfo) -> tuple[int, ...]:
    is_gpu = info.target.kind == "gpu"
    # Mesa's Clover lists a Radeon a second time, with an OpenCL that is older than our kernels'.
    outdated = info.platform_version.startswith(("OpenCL 1.0", "OpenCL 1.1"))
    discrete, size = is_gpu and not info.integrated, (info.memory * is_gpu, info.target.compute_units)
    return (not info.emulated, is_gpu, discrete, not outdated, *size)


def candidates(selector: str, devices: Sequence[DeviceInfo]) -> list[DeviceInfo]:
    """The devices that `selector` allows, best first. It is empty, an index, a kind, or part of a name."""
    if not devices:
        raise DeviceError("\n".join(["No OpenCL device was found.", *skipped_platforms(), how_to_get_a_device()]))
    word = selector.strip().lower()
    ranked = sorted(devices, key=_merit, reverse=True)
    listing = "".join(f"\n  {info}" for info in devices)
    if word in ("", "cpu", "gpu"):
        found = [info for info in ranked if word in ("", info.target.kind)]
    elif word.isdecimal() and len(word) < 3:
        found = [info for info in devices if info.index == int(word)]
    else:
        # A platform's name comes first: every driver for an Intel CPU has "Intel" in its device's name.
        found = (
            [info for info in ranked if word == info.name.lower()]
            or [info for info in ranked if word in f"{info.platform} {info.platform_version}".lower()]
            or [info for info in ranked if word in info.name.lower()]
        )
        if len({(info.name, info.platform_version) for info in found}) > 1:
            raise DeviceError(f"'{selector}' matches several devices. Give an index, or more of the name:{listing}")
    if not found:
        raise DeviceError(f"No device matches '{selector}'. The devices are:{listing}")
    return found
