"""Holds launches to a device's limits, and cuts those that could trip a display's watchdog into slices."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

import pyopencl as cl

from opgen.compiler.plan import Launch
from opgen.compiler.target import Target
from opgen.driver.discovery import DeviceInfo
from opgen.driver.failures import KernelRefusedError
from opgen.errors import UnsupportedError

_BYTES: dict[str | None, int] = {"int32": 4, "float32": 4, "uint32x16": 64}
_DOUBLE = re.compile(r"\bdouble\d*\b")
# What one compute unit of a slow GPU gets through in a quarter of the watchdog's two seconds.
_FLOPS_IN_SLICE = {False: 4e9, True: 2e8}
_BYTES_IN_SLICE = 2e8


def describe(launch: Launch) -> str:
    return f"the kernel {launch.name}" + (f" of {', '.join(launch.ops)}" if launch.ops else "")


def check_launch(launch: Launch, target: Target) -> None:
    """Refuses, before any build, what the device's own figures rule out."""
    if not target.fp64 and _DOUBLE.search(launch.source):
        raise UnsupportedError(f"{target.name} has no float64, which {describe(launch)} needs. Use float32.")
    if launch.group_size > target.group_limit:
        raise refusal(launch, target, f"its group of {launch.group_size} is over the limit of {target.group_limit}")
    nbytes = sum(_BYTES.get(operand.type, 8) for operand in launch.operands)
    if nbytes > target.argument_bytes:
        raise refusal(launch, target, f"its arguments take {nbytes} bytes, and the limit is {target.argument_bytes}")


def group_limit(kernel: Any, info: DeviceInfo) -> int:
    # NVIDIA's driver answers 256 for every kernel, yet runs larger groups, and refuses at launch what it cannot.
    if info.target.vendor == "nvidia":
        return info.target.group_limit
    return int(kernel.get_work_group_info(cl.kernel_work_group_info.WORK_GROUP_SIZE, info.handle))


def check_kernel(launch: Launch, kernel: Any, info: DeviceInfo, target: Target, simulated_limit: int | None) -> None:
    """Refuses what shows only once the kernel is built."""
    limit = group_limit(kernel, info)
    limit = min(limit, simulated_limit or limit)
    if launch.group_size > limit:
        raise refusal(
            launch, target, f"its group of {launch.group_size} is over the built kernel's limit of {limit}", limit
        )
    local = kernel.get_work_group_info(cl.kernel_work_group_info.LOCAL_MEM_SIZE, info.handle)
    # Drivers add a few bytes of their own to what the source declares.
    if local > target.local_bytes + 1024 and "large_local" not in target.features:
        raise refusal(launch, target, f"it needs {local} bytes of local memory, and there are {target.local_bytes}")


def refusal(launch: Launch, target: Target, reason: str, group_limit: int = 0) -> KernelRefusedError:
    return KernelRefusedError(
        f"{target.name} cannot run {describe(launch)}: {reason}.", launch.name, group_limit=group_limit
    )


def groups_in_slice(launch: Launch, target: Target) -> int:
    """How many groups to start at a time. Never so few that the device would stand partly idle."""
    if target.kind != "gpu":
        return launch.groups
    speed = 8 if "mma" in target.features else 1
    flops = launch.flops / (speed * _FLOPS_IN_SLICE[launch.schedule.startswith("portable")])
    slices = max(flops, launch.traffic / _BYTES_IN_SLICE) / target.compute_units
    if slices <= 1:
        return launch.groups
    return min(launch.groups, max(int(launch.groups / slices), 4 * target.compute_units))


def sliceable(launch: Launch) -> Launch:
    """The launch with a kernel that takes its place in the whole grid from the global offset."""
    name = f"{launch.name}_in_{launch.groups}"
    macros = {
        launch.name: name,
        "get_group_id(axis)": f"(get_global_id(0) / {launch.group_size})",
        "get_num_groups(axis)": f"((size_t){launch.groups})",
        "get_global_size(axis)": f"((size_t){launch.groups * launch.group_size})",
    }
    forget = "".join(f"#undef {macro.partition('(')[0]}\n" for macro in macros)
    define = "".join(f"#define {macro} {text}\n" for macro, text in macros.items() if macro != launch.name)
    source = re.sub(rf"\b{re.escape(launch.name)}\b(?=\s*\()", name, launch.source)
    return replace(launch, name=name, source=f"{forget}{define}{source}\n{forget}")
