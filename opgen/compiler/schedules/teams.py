"""Folds the partial results of work-items that share an output. Afterwards every one of them holds the whole."""

from __future__ import annotations

from collections.abc import Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import Accumulator
from opgen.compiler.codegen.spelling import vector
from opgen.compiler.ir.nodes import Expr

WARP = 32
_MERGED_IN_ROUND = 4
_SHUFFLE = """uint og_shuffle(uint value, int mask) {
    uint other; asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=r"(other) : "r"(value), "r"(mask));
    return other;
}"""


def fold_team(code: Code, totals: Sequence[Accumulator], member: Expr, threads: int, stride: int, group: int) -> None:
    """`stride` is the distance in work-items between members of a team."""
    if threads == 1:
        return
    words = all(total.width == 1 and set(total.bases) <= {"float", "int"} for total in totals)
    if "ptx" in code.target.features and words and group % WARP == 0 and stride == 1:
        for total in totals:
            _through_shuffles(code, total, threads, group)
    else:
        _through_local_memory(code, totals, code.value(member), threads, stride, group)


def _through_shuffles(code: Code, total: Accumulator, threads: int, group: int) -> None:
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


def _through_local_memory(
    code: Code, totals: Sequence[Accumulator], member: str, threads: int, stride: int, group: int
) -> None:
    """All totals take the same few rounds, since a short kernel spends much of its time at barriers."""
    slots = [[code.local(base, group, total.width) for base in total.bases] for total in totals]
    fields = [pair for total, own in zip(totals, slots, strict=True) for pair in zip(own, total.fields, strict=True)]

    def publish() -> None:
        for slot, field in fields:
            code.line(f"{slot}[item] = {field};")

    publish()
    code.barrier()
    while threads > 1:
        count = min(threads, _MERGED_IN_ROUND)
        threads //= count
        with code.block(f"if ({member} < {threads})"):
            with code.loop(count - 1, constant=True) as other:
                at = f"item + {code.value((other + 1) * threads * stride)}"
                for total, own in zip(totals, slots, strict=True):
                    pairs = zip(total.bases, own, strict=True)
                    total.merge([code.let(vector(base, total.width), f"{slot}[{at}]") for base, slot in pairs])
            publish()
        code.barrier()
    for slot, field in fields:
        code.line(f"{field} = {slot}[item - {member} * {stride}];")
