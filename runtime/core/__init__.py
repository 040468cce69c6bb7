"""Tensors, the tape and the modes that they run in. The rest of the runtime builds on these names."""

# The order of imports matters: `tensors` loads the modules that its methods call once its class exists.
from opgen.runtime.core.tensors import Tensor  # isort: skip
from opgen.compiler.ir.dtypes import DType
from opgen.runtime.core.autograd import backward, grad
from opgen.runtime.core.creation import as_tensor, empty, from_numpy, is_tensor, tensor
from opgen.runtime.core.devices import current_device, device, read_backs, synchronize, using_device
from opgen.runtime.core.dtypes import as_dtype, get_default_dtype, set_default_dtype
from opgen.runtime.core.layout import Size, axis
from opgen.runtime.core.live import (
    is_recording,
    live_scalar,
    live_state,
    on_ready,
    on_replay,
    outside_capture,
    read_state,
)
from opgen.runtime.core.modes import (
    detect_anomaly,
    enable_grad,
    inference_mode,
    is_grad_enabled,
    no_grad,
    precision,
    set_detect_anomaly,
    set_grad_enabled,
    trace_ops,
)
from opgen.runtime.core.randomness import (
    Generator,
    default_generator,
    drawing_from,
    get_rng_state,
    initial_seed,
    manual_seed,
    seed,
    set_rng_state,
)

__all__ = [
    "DType", "Generator", "Size", "Tensor", "as_dtype", "as_tensor", "axis", "backward", "current_device",
    "default_generator", "detect_anomaly", "device", "drawing_from", "empty", "enable_grad", "from_numpy",
    "get_default_dtype", "get_rng_state", "grad", "inference_mode", "initial_seed", "is_grad_enabled", "is_recording",
    "is_tensor", "live_scalar", "live_state", "manual_seed", "no_grad", "on_ready", "on_replay", "outside_capture",
    "precision",
    "read_backs", "read_state", "seed", "set_default_dtype", "set_detect_anomaly", "set_grad_enabled", "set_rng_state",
    "synchronize", "tensor", "trace_ops", "using_device",
]  # fmt: skip
