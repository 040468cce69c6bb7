"""The PTX of the chain schedules as sub-group functions, so that Intel's CPU runtime can run its kernels."""

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.kernel import Local
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.schedules.chain import fragments, panels, rough, warpgroups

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
}
// An element of the matrix that a descriptor of `wgmma` names, at a row or column and a depth.
__attribute__((noinline)) uint og_element(__local char* start, ulong descriptor, int own, int k, int crosswise) {
    uint leading = (descriptor >> 16 & 0x3FFF) * 16, stride = (descriptor >> 32 & 0x3FFF) * 16;
    uint line = crosswise ? k : own, at = ((uint)descriptor * 16 - (uint)(ulong)start) & 0x3FFFF;
    at += line / 8 * stride + line % 8 * 128 + (crosswise ? own / 64 * leading + own % 64 * 2 : k * 2);
    return *(__local ushort*)(start + (at ^ (at >> 7 & 7) << 4));
}
uint og_word(__local char* start, ulong descriptor, int own, int k, int crosswise) {
    uint low = og_element(start, descriptor, own, k, crosswise);
    return low | og_element(start, descriptor, own, k + 1, crosswise) << 16;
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


def _start(code):
    return f"(__local char*){next(local.name for local in code._locals if local.alignment)}"


def _multiply_together(code, sums, left, right, crosswise, adds):
    code.helpers["og_matrices"] = _HELPERS

    def words(descriptor, first, places, crosswise):
        at = (f"{first} + item % 32 / 4 + {own}, item % 4 * 2 + {k}" for own, k in places)
        return [code.let("uint", f"og_word({_start(code)}, {descriptor}, {each}, {int(crosswise)})") for each in at]

    if isinstance(left, str):
        left = words(left, "item % 128 / 32 * 16", [(0, 0), (8, 0), (0, 8), (8, 8)], False)
    for name in () if adds else sums:
        code.line(f"{name} = 0;")
    for at in range(0, len(sums), 4):
        theirs = words(right, 2 * at, [(0, 0), (0, 8)], crosswise[1])
        _multiply_fragments(code, DType.bfloat16, sums[at : at + 4], left, theirs)


def _store_chunk(code, words, to):
    code.line(
        f"*(__local uint4*)({_start(code)} + ({to} - (uint)(ulong){_start(code)})) = (uint4)({', '.join(words)});"
    )


def _copy_later(code, array, read, size, to):
    chunk = memory.raw_vector(code, array, memory.at_lane(read.at[0], 0), 8)
    _store_chunk(code, [f"{code.value(read.guard)} ? as_uint4({chunk}) : (uint4)0"], to)


def emulate(monkeypatch):
    monkeypatch.setattr(warpgroups, "multiply", _multiply_together)
    monkeypatch.setattr(panels, "store_chunk", _store_chunk)
    monkeypatch.setattr(panels, "copy_later", _copy_later)
    for module in (panels, warpgroups):
        monkeypatch.setattr(module, "asm", lambda *_: None)
    monkeypatch.setattr(warpgroups, "PATCHES", ())
    # Intel's runtime faults on a local array aligned to 1,024 bytes. Offsets here count from the start.
    monkeypatch.setattr(Local, "declaration", lambda local: f"__local {local.type} {local.name}[{local.length}]")
    monkeypatch.setattr(rough, "HELPERS", {})
    monkeypatch.setattr(fragments, "load_matrices", _load_matrices)
    monkeypatch.setattr(fragments, "multiply_fragments", _multiply_fragments)
    monkeypatch.setattr(fragments, "_ROUND", "uint og_tf32(float value) { return as_uint(value) + 0x1000; }")
    monkeypatch.setattr(memory, "_rounds_pairs", lambda *_: False)
