"""Prefetches for CPUs, whose own guesses fail where a loop takes turns among many short runs of memory."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.memory import at_lane, lane_step
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Array, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import factor, points
from opgen.compiler.schedules.loops import large_loads
from opgen.compiler.target import Target
from opgen.compiler.task import Choice

LINE_BYTES = 64
# Smaller arrays are found in a near cache.
FAR_BYTES = 2**21
# Their drivers have Clang's built-in. OpenCL's own `prefetch` is a call on Intel's runtime, and nothing on PoCL.
_VENDORS = ("intel", "amd", "arm")
# A map asks at least so many elements ahead, and a fold for at most so many lines of an array with each term.
_AHEAD, _MOST_LINES = 512, 16


def can_prefetch(target: Target) -> bool:
    return target.kind == "cpu" and target.vendor in _VENDORS


def wants_prefetches(code: Code, choice: Choice) -> bool:
    """A general kernel has none of these, since their number follows the sizes."""
    return bool(choice.get("ahead", 0)) and can_prefetch(code.target) and not code.task.general


def prefetch_at(address: str, near: bool = False) -> str:
    """A statement that brings a line into the second cache, or the `near` one. Any address will do."""
    return f"__builtin_prefetch((const char*)(size_t)({address}), 0, {2 + near});"


def prefetch(code: Code, array: Array, offset: str, near: bool = False) -> str:
    return prefetch_at(f"{code.pointer(array, write=array in code.task.written)} + {offset}", near)


def _fresh_places(loads: Sequence[Load], loops: Sequence[Index]) -> Iterator[tuple[Array, Expr]]:
    """Where those vectors start that no earlier turn of any of the loops has read, as a window's leading edge."""
    groups: dict[tuple[Array, Expr], set[int]] = defaultdict(set)
    for load in loads:
        if lane_step(position := load.at[0]) == 1 and not position.arrays:
            start = at_lane(position, 0)
            constant = affine.split(start)[1]
            groups[load.array, start - constant].add(constant)
    for (array, base), constants in groups.items():
        steps = [step for index in loops if (step := factor(base, index))]
        yield from ((array, base + at) for at in sorted(constants) if constants.isdisjoint(at + step for step in steps))


def ask_for_next_turn(code: Code, stores: Sequence[Statement], loops: Sequence[Index]) -> None:
    """Prefetches what a map will newly touch in a later turn of the loop around its innermost one."""
    written = [make.load(store.target, store.at) for store in stores if isinstance(store, Assign)]
    touched = [load for load in large_loads([*(store.value for store in stores), *written]) if code.ready(load)]
    if len({load.at for load in touched}) == 1:  # The processor follows plain streams by itself.
        return
    for array, start in _fresh_places(touched, loops[:-1]):
        if step := factor(start, loops[-2]):
            code.line(prefetch(code, array, code.value(start + step * -(-_AHEAD // abs(step)))))


def ask_for_next_slab(code: Code, terms: Sequence[Expr], outputs: Sequence[Index], loops: Sequence[Index]) -> None:
    """For work-items that go down the columns of a slab in `loops`: together they prefetch the next one, in order."""
    # A read within a term's own reduction has no position out here.
    loads = [load for load in large_loads(terms) if code.ready(load) and not load.at[0].arrays]
    starts = {load.array: at_lane(load.at[0], 0) for load in loads}
    slabs = [at for at, index in enumerate(outputs[:-1]) if all(factor(start, index) for start in starts.values())]
    if not slabs:
        return
    slab, within = outputs[slabs[-1]], [*outputs[slabs[-1] + 1 :], *loops]
    for array, start in starts.items():
        size, line = factor(start, slab) or 0, LINE_BYTES // array.dtype.itemsize
        share = -(-size // points(within))
        if 0 < share <= _MOST_LINES * line:
            first = walk.substitute(start, dict.fromkeys(within, make.const(0))) + size + position_in(within) * share
            for offset in range(0, share, line):
                code.line(prefetch(code, array, f"{code.value(first)} + {offset}"))
