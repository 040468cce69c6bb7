"""The PTX of `chain_mma` as sub-group functions, so that Intel's CPU runtime can run its kernels."""

from opgen.compiler.codegen import memory
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.schedules.chain import fragments

_HELPERS = """
#define __kernel __attribute__((intel_reqd_sub_group_size(32))) kernel
__attribute__((noinline)) uint4 og_matrices(uint address, __local char* start, int transposed) {
    uint lane = get_sub_group_local_id(), words[4];
    for (int m = 0; m < 4; m++) {
        uint low = intel_sub_group_shuffle(address, 8 * m + (transposed ? lane % 4 * 2 : lane / 4));
        uint high = intel_sub_group_shuffle(address, 8 * m + lane % 4 * 2 + 1);
        __local ushort *first = (__local ushort*)(start + low), *second = (__local ushort*)(start + high);
        words[m] = transposed ? first[lane / 4] | (uint)second[lane / 4] << 16 : ((__local uint*)first)[lane % 4];
    }
    return vload4(0, words);
}
__attribute__((noinline)) float og_sum(uint2 left, uint2 right, int odd, int pairs) {
    uint lane = get_sub_group_local_id(), high = pairs ? 0xFFFF0000 : 0xFFFFE000;
    float sum = 0;
    #pragma unroll 1
    for (int n = 0; n < 8; n++) {
        uint a = intel_sub_group_shuffle(n < 4 ? left.x : left.y, lane / 4 * 4 + n % 4);
        uint b = intel_sub_group_shuffle(n < 4 ? right.x : right.y, (lane % 4 * 2 + odd) * 4 + n % 4);
        sum += as_float(a & high) * as_float(b & high) + (pairs ? as_float(a << 16) * as_float(b << 16) : 0);
    }
    return sum;
}"""


def _load_matrices(code, address, transposed):
    code.helpers["og_matrices"] = _HELPERS
    start, offset = address.removeprefix("(uint)(ulong)").split(" + ")
    words = code.let("uint4", f"og_matrices({offset}, (__local char*){start}, {int(transposed)})")
    return [f"{words}.s{n}" for n in range(4)]


def _multiply_fragments(code, element, sums, left, right):
    for n, name in enumerate(sums):
        words = f"(uint2)({', '.join(left[n // 2 :: 2])}), (uint2)({', '.join(right)})"
        code.line(f"{name} += og_sum({words}, {n % 2}, {int(element is DType.bfloat16)});")


def emulate(monkeypatch):
    monkeypatch.setattr(fragments, "load_matrices", _load_matrices)
    monkeypatch.setattr(fragments, "multiply_fragments", _multiply_fragments)
    monkeypatch.setattr(fragments, "_ROUND", "uint og_tf32(float value) { return as_uint(value) + 0x1000; }")
    monkeypatch.setattr(memory, "_rounds_pairs", lambda *_: False)
