"""What to do in place of the names of PyTorch that opgen lacks."""

from __future__ import annotations

from opgen.errors import MissingAttributeError

_ADVICE = {
    "compile jit": "Put the whole training step in a function under @rt.capture",
    "channels_last contiguous_format preserve_format": "Leave memory_format out: a captured step picks its layouts",
    "int8 int16 short": "Use rt.int32 or rt.uint8",
    "complex64 complex128 cfloat fft": "There are no complex tensors",
    "set_num_threads": "Leave it out: the OpenCL driver decides on its threads",
    "use_deterministic_algorithms": "Leave it out: the same seed, device and tuning results give the same numbers",
    "DataParallel parallel": "Start a process for each device, and use rt.distributed.DistributedDataParallel",
    "LazyLinear LazyConv1d LazyConv2d LazyConv3d": "Use the ordinary layer, and give it the size of its input",
    "pack_padded_sequence pad_packed_sequence pack_sequence PackedSequence": (
        "There are no packed sequences. Run the padded batch, and mask the outputs or the loss"
    ),
}


def missing(module: str, name: str) -> MissingAttributeError:
    advice = "".join(f". {text}" for names, text in _ADVICE.items() if name in names.split())
    return MissingAttributeError(f"module {module!r} has no attribute {name!r}{advice}")
