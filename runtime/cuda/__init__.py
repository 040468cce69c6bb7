"""The calls to `torch.cuda` that ordinary scripts make. They act on the OpenCL device."""

from __future__ import annotations

from opgen.runtime import core
from opgen.runtime.cuda import amp

__all__ = [
    "amp", "device_count", "empty_cache", "get_device_name", "is_available", "is_bf16_supported", "manual_seed",
    "manual_seed_all", "max_memory_allocated", "memory_allocated", "reset_peak_memory_stats", "synchronize",
]  # fmt: skip

manual_seed = manual_seed_all = core.manual_seed


def is_available() -> bool:
    """Whether the device is a GPU. Tensors live on it whatever a script makes of the answer."""
    return core.current_device().target.kind == "gpu"


def device_count() -> int:
    """A process has one device."""
    return int(is_available())


def get_device_name(device: object = None) -> str:
    return core.current_device().name


def is_bf16_supported() -> bool:
    return True


def synchronize(device: object = None) -> None:
    core.synchronize()


def memory_allocated(device: object = None) -> int:
    return core.current_device().pool.in_use


def max_memory_allocated(device: object = None) -> int:
    return core.current_device().pool.peak


def reset_peak_memory_stats(device: object = None) -> None:
    core.current_device().pool.reset_peak()


def empty_cache() -> None:
    core.current_device().pool.empty()
