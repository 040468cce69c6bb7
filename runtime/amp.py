"""PyTorch's mixed precision, as settings of `rt.precision`. Tensors stay float32, so no loss needs scaling."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opgen.errors import ArgumentError
from opgen.runtime import core
from opgen.runtime.core import DType, Tensor
from opgen.runtime.core.modes import Switch, modes

__all__ = ["GradScaler", "autocast"]

# tf32 has the digits of float16, and does not overflow where that would.
_OF_DTYPE = {DType.bfloat16: "bf16", DType.float16: "tf32", DType.float32: "fp32"}
_OF_NAME: dict[str, Any] = {"highest": "fp32", "high": "tf32", "medium": "bf16"}


def autocast(
    device_type: str, dtype: DType | None = None, enabled: bool = True, cache_enabled: bool | None = None
) -> Switch:
    """Lets products and convolutions compute with the digits of `dtype`."""
    default = DType.bfloat16 if core.device(device_type).type == "cpu" else DType.float16
    if (dtype := dtype or default) not in _OF_DTYPE:
        raise ArgumentError(f"autocast takes rt.bfloat16, rt.float16 or rt.float32, not {dtype!r}")
    return core.precision(_OF_DTYPE[dtype] if enabled else "fp32")


def set_float32_matmul_precision(precision: str) -> None:
    """Sets this thread's precision from here on: "highest" is fp32, "high" is tf32 and "medium" is bf16."""
    if precision not in _OF_NAME:
        raise ArgumentError(f"the precision is one of {', '.join(_OF_NAME)}, not {precision!r}")
    modes.precision = _OF_NAME[precision]


def get_float32_matmul_precision() -> str:
    return next(name for name, precision in _OF_NAME.items() if precision == modes.precision)


class GradScaler:
    """A scaler whose scale is always one. Unlike PyTorch's, it skips no step whose gradients are not finite."""

    def __init__(self, device: str = "cuda", init_scale: float = 2.0**16, *, enabled: bool = True) -> None:
        core.device(device)

    def scale(self, outputs: Tensor) -> Tensor:
        return outputs

    def unscale_(self, optimizer: Any) -> None:
        pass

    def step(self, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
        return optimizer.step(*args, **kwargs)

    def update(self) -> None:
        pass

    def get_scale(self) -> float:
        return 1.0

    def is_enabled(self) -> bool:
        return False

    def state_dict(self) -> dict[str, Any]:
        return {}

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        pass
