"""AVX-512's bfloat16 instructions in plain OpenCL C, so that any CPU can run the kernels that use them."""

from dataclasses import replace

import pytest

from opgen.compiler.codegen import bfloat16
from opgen.compiler.pipeline import compile_job
from opgen.runtime.capture import jobs
from opgen.tuner.features import fullest_target

_PLAIN = {
    "og_dot_pairs": """static inline float16 og_dot_pairs(float16 total, uint16 a, uint16 b) {
    return total + as_float16(a >> 16 << 16) * as_float16(b >> 16 << 16) + as_float16(a << 16) * as_float16(b << 16);
}""",
    "og_narrowed": """static inline ushort16 og_narrowed(float16 x) {
    uint16 bits = as_uint16(x);
    return convert_ushort16(select(bits + 0x7FFF + (bits >> 16 & 1), bits | 0x400000, isnan(x)) >> 16);
}""",
}


def pairing_target(device, monkeypatch):
    """A target with the instructions, real or emulated. Captured steps are compiled for it, with no fallback."""
    target = fullest_target(device)
    if device.profile or target.kind != "cpu":
        pytest.skip("needs a CPU")
    if "dot_pairs" not in target.features:
        target = replace(target, vector_width=16, features=("dot_pairs",))
        for spellings in ("_ASSEMBLY", "_INTRINSICS"):
            monkeypatch.setattr(bfloat16, spellings, _PLAIN)
    monkeypatch.setattr(jobs, "executable_for", lambda job, device: device.load(compile_job(job, target)))
    return target
