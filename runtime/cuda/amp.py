"""The older spelling of `rt.amp`."""

from __future__ import annotations

from opgen.runtime import amp
from opgen.runtime.amp import GradScaler
from opgen.runtime.core import DType
from opgen.runtime.core.modes import Switch

__all__ = ["GradScaler", "autocast"]


def autocast(enabled: bool = True, dtype: DType = DType.float16, cache_enabled: bool = True) -> Switch:
    return amp.autocast("cuda", dtype, enabled)
