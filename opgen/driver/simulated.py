"""Devices described by their published limits. `PROFILE@DEVICE` runs on a real driver with those limits enforced."""

from __future__ import annotations

from dataclasses import replace

from opgen.compiler.target import Target
from opgen.errors import DeviceError

_KIB, _GIB = 2**10, 2**30


def _gpu(name: str, vendor: str, units: int, group: int, local: int) -> Target:
    return Target(name, vendor, "gpu", units, 1, group, (group, group, group), local * _KIB, max_allocation=_GIB)


PROFILES = {
    target.name: target
    for target in (
        Target("minimum"),
        Target("apple-cpu", "apple", "cpu", 4, 4, 1024, (1024, 1, 1), local_is_global=True, fp64=True),
        _gpu("apple-gpu", "apple", 8, 256, 32),
        replace(_gpu("intel-iris", "intel", 12, 256, 64), max_allocation=4 * _GIB),
        replace(_gpu("mali-midgard", "arm", 4, 256, 32), vector_width=4, local_is_global=True),
        replace(_gpu("mali-bifrost", "arm", 8, 384, 32), local_is_global=True),
        _gpu("adreno", "qualcomm", 2, 1024, 32),
        replace(_gpu("amd", "amd", 36, 256, 64), max_group_axes=(1024, 1024, 1024), fp64=True),
        replace(_gpu("large-gpu", "", 132, 1024, 48), argument_bytes=4096, max_allocation=4 * _GIB, fp64=True),
    )
}
# On these, a built kernel takes a smaller group than the device reports, which shows only after the build.
KERNEL_GROUP_LIMITS = {"apple-cpu": 1, "mali-midgard": 64, "adreno": 128}


def limits(profile: str, real: Target) -> Target:
    """The profile, cut down to what the real device can do."""
    if profile not in PROFILES:
        raise DeviceError(f"No simulated device is called '{profile}'. The profiles are: {', '.join(PROFILES)}.")
    wanted = PROFILES[profile]
    return replace(
        wanted,
        name=f"{profile} simulated on {real.name}",
        max_group=min(wanted.max_group, real.group_limit),
        local_bytes=min(wanted.local_bytes, real.local_bytes),
        argument_bytes=min(wanted.argument_bytes, real.argument_bytes),
        max_allocation=min(wanted.max_allocation, real.max_allocation),
        fp64=wanted.fp64 and real.fp64,
        on_mesa=real.on_mesa,
        on_pocl=real.on_pocl,
        on_cpu=real.kind == "cpu",
    )
