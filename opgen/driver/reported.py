"""From what a driver reports about a device to the compiler's `Target`. Some figures do not mean what they say."""

from __future__ import annotations

from typing import Any, Literal

import pyopencl as cl

from opgen.compiler.target import Target

_VENDORS = {"nvidia": "nvidia", "advanced micro": "amd", "amd": "amd", "intel": "intel", "apple": "apple"}
# Rusticl calls the local memory of every device global. These makers' GPUs have their own.
_WITH_LOCAL_MEMORY = ("amd", "apple", "intel", "nvidia", "qualcomm")
# Intel's drivers count a GPU's execution units. A work-group runs on a core of eight, or of sixteen on some models.
_INTEL_UNITS_IN_CORE = 8
# Some of Mesa's drivers do not count, and answer 0, 400 or 9,999. They are those of small GPUs.
_COUNTED_UNITS, _UNITS_OF_SMALL_GPU = range(1, 400), 4


def target_of(platform: Any, device: Any) -> Target:
    kind: Literal["cpu", "gpu"] = "gpu" if device.type & (cl.device_type.GPU | cl.device_type.ACCELERATOR) else "cpu"
    axes, maker = (*device.max_work_item_sizes, 1, 1), platform.vendor.lower()
    vendor = next((short for word, short in _VENDORS.items() if word in device.vendor.lower()), device.vendor.lower())
    on_mesa, units = "mesa" in maker, device.max_compute_units
    local_is_global = device.local_mem_type != cl.device_local_mem_type.LOCAL
    if kind == "gpu" and on_mesa:
        local_is_global = local_is_global and vendor not in _WITH_LOCAL_MEMORY
        units = units if units in _COUNTED_UNITS else _UNITS_OF_SMALL_GPU
    elif (kind, vendor) == ("gpu", "intel"):
        units //= _INTEL_UNITS_IN_CORE
    return Target(
        name=device.name.strip(),
        vendor=vendor,
        kind=kind,
        compute_units=max(units, 1),
        vector_width=max(device.native_vector_width_float, 1),
        max_group=device.max_work_group_size,
        max_group_axes=(axes[0], axes[1], axes[2]),
        local_bytes=device.local_mem_size,
        local_is_global=local_is_global,
        argument_bytes=device.max_parameter_size,
        max_allocation=_steady(device.max_mem_alloc_size, kind),
        fp64="cl_khr_fp64" in device.extensions.split(),
        on_mesa=on_mesa,
        on_pocl="pocl" in maker,
        lanes=(vendor, kind) == ("nvidia", "gpu") and "nvidia" in maker,
    )


def _steady(limit: int, kind: str) -> int:
    """Some drivers derive the limit from the memory that is free just now; a power of two stays the same."""
    return limit if kind == "gpu" else 1 << (limit.bit_length() - 1)
