"""Tensors, autograd and layers on generated OpenCL kernels.

Names that need the op library are loaded at first use, so that `opgen build` works before the library is generated.
"""

from __future__ import annotations

import builtins
import importlib.util
from typing import Any

from opgen import __version__ as __version__
from opgen.runtime import absent
from opgen.runtime.amp import autocast, get_float32_matmul_precision, set_float32_matmul_precision
from opgen.runtime.capture import capture
from opgen.runtime.core import (
    DType,
    Generator,
    Size,
    Tensor,
    as_tensor,
    default_generator,
    detect_anomaly,
    device,
    enable_grad,
    from_numpy,
    get_default_dtype,
    get_rng_state,
    inference_mode,
    initial_seed,
    is_grad_enabled,
    is_tensor,
    manual_seed,
    no_grad,
    precision,
    read_backs,
    seed,
    set_default_dtype,
    set_grad_enabled,
    set_rng_state,
    synchronize,
    tensor,
)
from opgen.runtime.core.typed import BoolTensor, ByteTensor, DoubleTensor, FloatTensor, IntTensor, LongTensor

dtype = DType
bool, uint8, int32, int64 = DType.bool, DType.uint8, DType.int32, DType.int64
float16, bfloat16, float32, float64 = DType.float16, DType.bfloat16, DType.float32, DType.float64
int, long, half, float, double = int32, int64, float16, float32, float64

_MODULES = (
    "amp", "autograd", "backends", "cuda", "data", "distributed", "distributions", "interop", "linalg", "models", "nn",
    "onnx", "optim", "utils",
)  # fmt: skip
_HOMES = {"save": "serialization", "load": "serialization"}
__all__ = [
    "BoolTensor", "ByteTensor", "DType", "DoubleTensor", "FloatTensor", "Generator", "IntTensor", "LongTensor", "Size",
    "Tensor", "as_tensor", "autocast", "bfloat16", "bool", "capture", "default_generator", "detect_anomaly", "device",
    "double", "dtype", "enable_grad", "float", "float16", "float32", "float64", "from_numpy", "get_default_dtype",
    "get_float32_matmul_precision", "get_rng_state", "half", "inference_mode", "initial_seed", "int", "int32", "int64",
    "is_grad_enabled", "is_tensor", "long", "manual_seed", "no_grad", "precision", "read_backs", "seed",
    "set_default_dtype", "set_float32_matmul_precision", "set_grad_enabled", "set_rng_state", "synchronize", "tensor",
    "uint8",
]  # fmt: skip
_EAGER = globals().pop("__all__")  # `__getattr__` gives the whole list, which needs the op library.


def _functions() -> Any:
    return importlib.import_module(f"{__name__}.functions")


def _may_be_function(name: str) -> builtins.bool:
    """`from opgen.runtime import binding` asks for the attribute first, and that must not load the op library."""
    return name.isidentifier() and not name.startswith("_") and importlib.util.find_spec(f"{__name__}.{name}") is None


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return sorted({*_EAGER, *_MODULES, *_HOMES, *_functions().__all__})
    if name in _MODULES or name == "functions":
        return importlib.import_module(f"{__name__}.{name}")
    if name in _HOMES:
        found = getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
    elif _may_be_function(name) and name in _functions().__all__:
        found = getattr(_functions(), name)
    else:
        raise absent.missing(__name__, name)
    globals()[name] = found
    return found


def __dir__() -> list[str]:
    return list(__getattr__("__all__"))
