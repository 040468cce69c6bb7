"""A plain description of a device: all that the compiler knows about it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

Precision = Literal["fp32", "tf32", "bf16"]  # The finest comes first.
PRECISIONS: tuple[Precision, ...] = get_args(Precision)


@dataclass(frozen=True)
class Target:
    """The defaults are the least that the OpenCL specification allows.

    `features` holds what a trial has proved on this driver: "ptx" (inline PTX), "mma", "wgmma", "large_local",
    "relay" (a work-group can wait for the results of others) and "dot_pairs" (AVX-512's bfloat16 instructions).
    `compute_units` counts cores that each run whole work-groups.
    `vector_width` counts float32 lanes. `local_is_global` marks devices whose local memory is no faster than global.
    `on_mesa` and `on_pocl` say that the driver's compiler is Mesa's or PoCL's, whoever made the device.
    `on_cpu` marks a simulated device whose kernels really run on a CPU.
    `strands` is turned off for a job once the driver has refused one.
    With `lanes`, kernels from several queues run side by side, and wait for each other without the host.
    """

    name: str = "portable"
    vendor: str = ""
    kind: Literal["cpu", "gpu"] = "cpu"
    compute_units: int = 1
    vector_width: int = 1
    max_group: int = 1
    max_group_axes: tuple[int, int, int] = (1, 1, 1)
    local_bytes: int = 32 * 1024
    local_is_global: bool = False
    argument_bytes: int = 1024
    max_allocation: int = 128 * 2**20
    fp64: bool = False
    features: tuple[str, ...] = ()
    on_mesa: bool = False
    on_pocl: bool = False
    on_cpu: bool = False
    strands: bool = True
    lanes: bool = False

    @property
    def group_limit(self) -> int:
        """The largest one-dimensional work-group. Every launch is one-dimensional."""
        return min(self.max_group, self.max_group_axes[0])

    @property
    def cuts_loops(self) -> bool:
        """Whether the driver may end a work-item's loops early without a word, as llvmpipe does."""
        return self.on_mesa and "llvmpipe" in self.name

    @property
    def few_registers(self) -> bool:
        """Whether a work-item should keep to 128. With more, Intel's and Apple's GPUs spill, and AMD's idle."""
        return self.kind == "gpu" and self.vendor != "nvidia"

    @property
    def local_share(self) -> int:
        """Bytes of local memory that leave a compute unit room for a second group. Most GPUs' units have 64 KiB."""
        return self.local_bytes if self.vendor == "nvidia" else min(self.local_bytes, 32 * 1024)

    @property
    def local_limit(self) -> int:
        """Bytes of local memory that a kernel may declare. Hopper's drivers allow more than they report."""
        return 227 * 1024 if "large_local" in self.features else self.local_bytes
