"""Folds the partial results of work-items that share an output. Afterwards every one of them holds the whole."""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import Accumulator
from opgen.compiler.codegen.spelling import vector
from opgen.compiler.ir.nodes import Expr

WARP = 32
_SHUFFLE = """uint og_shuffle(uint value, int mask) {
    uint other; asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=r"(other) : "r"(value), "r"(mask));
    return other;
}"""


def fold_team(code: Code, total: Accumulator, member: Expr, threads: int, stride: int, group: int) -> None:
    """`stride` is the distance in work-items between members of a team."""
    if threads == 1:
        return
    words = total.width == 1 and all(base in ("float", "int") for base in total.bases)
    if not ("ptx" in code.target.features and words and group % WARP == 0 and stride == 1):
        _through_local_memory(code, total, code.value(member), threads, stride, group)
        return
    _within_warps(code, total, min(threads, WARP))
    if threads > WARP:
        slots = [code.local(base, group // WARP) for base in total.bases]
        for slot, field in zip(slots, total.fields, strict=True):
            code.line(f"if (item % {WARP} == 0) {slot}[item / {WARP}] = {field};")
        code.barrier()
        warps = threads // WARP
        for slot, field in zip(slots, total.fields, strict=True):
            code.line(f"{field} = {slot}[item / {threads} * {warps} + item % {warps}];")
        _within_warps(code, total, warps)


def _within_warps(code: Code, total: Accumulator, lanes: int) -> None:
    code.helpers["og_shuffle"], code.cooperates = _SHUFFLE, True
    while (lanes := lanes // 2) > 0:
        pairs = zip(total.bases, total.fields, strict=True)
        total.merge([code.let(base, f"as_{base}(og_shuffle(as_uint({field}), {lanes}))") for base, field in pairs])


def _through_local_memory(code: Code, total: Accumulator, member: str, threads: int, stride: int, group: int) -> None:
    slots = [code.local(base, group, total.width) for base in total.bases]

    def publish() -> None:
        for slot, field in zip(slots, total.fields, strict=True):
            code.line(f"{slot}[item] = {field};")

    publish()
    code.barrier()
    with code.block(f"for (int half_team = {threads // 2}; half_team > 0; half_team /= 2)"):
        with code.block(f"if ({member} < half_team)"):
            pairs = zip(total.bases, slots, strict=True)
            total.merge([code.let(vector(b, total.width), f"{slot}[item + half_team * {stride}]") for b, slot in pairs])
            publish()
        code.barrier()
    for slot, field in zip(slots, total.fields, strict=True):
        code.line(f"{field} = {slot}[item - {member} * {stride}];")
