"""The switches of `torch.backends` that ordinary scripts set."""

from __future__ import annotations

from dataclasses import dataclass
from types import SimpleNamespace

from opgen.runtime import amp

__all__ = ["cuda", "cudnn", "mps"]


@dataclass(slots=True)
class _Cudnn:
    """These change nothing: `OPGEN_TUNE` decides on tuning, and `rt.precision` on tf32."""

    enabled: bool = True
    benchmark: bool = False
    deterministic: bool = False
    allow_tf32: bool = False

    def is_available(self) -> bool:
        return False


class _Matmul:
    __slots__ = ()

    @property
    def allow_tf32(self) -> bool:
        return amp.get_float32_matmul_precision() != "highest"

    @allow_tf32.setter
    def allow_tf32(self, allowed: bool) -> None:
        amp.set_float32_matmul_precision("high" if allowed else "highest")


cudnn, cuda = _Cudnn(), SimpleNamespace(matmul=_Matmul())
mps = SimpleNamespace(is_available=lambda: False, is_built=lambda: False)
