"""The bfloat16 instructions of AVX-512, which OpenCL has no names for. They take subnormal numbers for zeros.

PoCL's compiler takes inline assembly. Intel's does not, but lets a declaration name one of LLVM's intrinsics.
"""

from __future__ import annotations

from opgen.compiler.codegen.spelling import vector
from opgen.compiler.codegen.writer import Writer

WIDTH = 16
_ASSEMBLY = {
    "og_dot_pairs": """static inline float16 og_dot_pairs(float16 total, uint16 a, uint16 b) {
    __asm__("vdpbf16ps %2, %1, %0" : "+v"(total) : "v"(a), "v"(b));
    return total;
}""",
    "og_narrowed": """static inline ushort16 og_narrowed(float16 x) {
    ushort16 bits;
    __asm__("vcvtneps2bf16 %1, %0" : "=v"(bits) : "v"(x));
    return bits;
}""",
}
_INTRINSICS = {
    "og_dot_pairs": """typedef __bf16 og_pairs __attribute__((ext_vector_type(32)));
float16 og_vdpbf16ps(float16, og_pairs, og_pairs) __asm__("llvm.x86.avx512bf16.dpbf16ps.512");
static inline float16 og_dot_pairs(float16 total, uint16 a, uint16 b) {
    return og_vdpbf16ps(total, __builtin_astype(a, og_pairs), __builtin_astype(b, og_pairs));
}""",
    "og_narrowed": """typedef __bf16 og_halves __attribute__((ext_vector_type(16)));
og_halves og_vcvtneps2bf16(float16) __asm__("llvm.x86.avx512bf16.cvtneps2bf16.512");
static inline ushort16 og_narrowed(float16 x) {
    return __builtin_astype(og_vcvtneps2bf16(x), ushort16);
}""",
}


def _instruction(code: Writer, name: str) -> str:
    code.helpers[name] = (_ASSEMBLY if code.target.on_pocl else _INTRINSICS)[name]
    return name


def dot_pairs(code: Writer, total: str, left: str, right: str) -> str:
    """The sums, each with two more products."""
    return f"{_instruction(code, 'og_dot_pairs')}({total}, {left}, {right})"


def operand_bits(code: Writer, value: str, width: int, exact: bool) -> str:
    """A float32 value as bfloat16. An `exact` one needs no rounding."""
    if width == WIDTH and not exact:
        return f"{_instruction(code, 'og_narrowed')}({value})"
    if exact:
        return f"convert_{vector('ushort', width)}(as_{vector('uint', width)}({value}) >> 16)"
    return f"convert_{vector('ushort', width)}({code.helper('bfloat16_bits', 'float', width)}({value}))"
