"""The calls to `torch.cuda` that ordinary scripts make. They act on the OpenCL device."""

from __future__ import annotations

from opgen.runtime import core

__all__ = [
    "empty_cache", "is_available", "manual_seed", "manual_seed_all", "max_memory_allocated", "memory_allocated",
    "reset_peak_memory_stats", "synchronize",
]  # fmt: skip

manual_seed = manual_seed_all = core.manual_seed


def is_available() -> bool:
    """Whether the device is a GPU. Tensors live on it whatever a script makes of the answer."""
    return core.current_device().target.kind == "gpu"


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
