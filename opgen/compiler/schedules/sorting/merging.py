"""Merges sorted runs into whole lines, and sorts short runs by counting. Neither needs a barrier or local memory."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.nodes import Array, Expr, Index
from opgen.compiler.schedules.sorting.items import Items
from opgen.compiler.target import Target
from opgen.compiler.task import Task

_COUNTED_RUN, _PORTABLE_WAYS = 64, 4


def merged_runs(length: int, run: int, ways: int) -> list[int]:
    """The length of the runs that each pass merges."""
    return [run, *merged_runs(length, run * ways, ways)] if run < length else []


def sort_and_merge(
    items: Items,
    sort_runs: Callable[[Array | None], Kernel],
    new_code: Callable[[], Code],
    run: int,
    ways: int,
    group: int,
    share: int = 1,
) -> list[Kernel]:
    """`sort_runs` writes runs into the array that it is given. Each later kernel makes one run of `ways`.

    In merging two, a work-item may take a `share` of several places, which has to divide the run.
    """
    runs = merged_runs(items.length, run, ways)
    arrays = [items.scratch(f"runs {number % 2}", items.lines) for number in range(len(runs))]
    outputs = [*arrays, None]
    kernels = [sort_runs(outputs[0])]
    for length, source, output in zip(runs, arrays, outputs[1:], strict=True):
        code = new_code()
        if share > 1 and ways == 2:
            groups = _merge_shares(code, items, source, output, length, share, group)
        else:
            groups = _merge(code, items, source, output, length, ways, group)
        kernels.append(replace(code.kernel(kernels[0].schedule, groups, group), auxiliary_traffic=2 * source.nbytes))
    return kernels


def _own_item(code: Code, items: Items, group: int) -> tuple[Expr, Index, int]:
    """This work-item's line and place, and the number of groups."""
    point, groups = code.work_item(items.lines * items.length, group)
    return point // items.length, code.index(items.length, code.value(point % items.length)), groups


def _merge(code: Code, items: Items, source: Array, output: Array | None, run: int, ways: int, group: int) -> int:
    """An item's new place is its old one within its run, plus the number of smaller items in the other runs."""
    line, at, groups = _own_item(code, items, group)
    # As an argument, the run's length leaves all passes with one text.
    given, length = items.line_in(code, source, line), code.number(items.length, "int")
    size = code.let("const uint", code.argument(run, "int"), "size")
    own, number = code.let(items.type, f"{given}[{code.value(at)}]"), code.let("uint", f"{code.value(at)} / {size}")
    first = code.let("uint", f"{number} - {number} % {ways}", "first")
    place = code.let("uint", f"{code.value(at)} - {number} % {ways} * {size}", "place")
    code.keep_scalar()
    with code.block(f"for (uint other = 1; other < {ways}; other++)"):
        start = code.let("ulong", f"(ulong)({first} + ({number} + other) % {ways}) * {size}", "start")
        low = code.let("uint", f"(uint)min({start}, (ulong){length})", "low")
        high = code.let("uint", f"min({low} + {size}, (uint){length})", "high")
        code.line(f"{place} -= {low};")
        with code.block(f"while ({low} < {high})"):
            middle = code.let("uint", f"({low} + {high}) / 2", "middle")
            smaller = code.let("int", items.precedes(code.let(items.type, f"{given}[{middle}]"), own))
            code.line(f"{low} = {smaller} ? {middle} + 1 : {low};")
            code.line(f"{high} = {smaller} ? {high} : {middle};")
        code.line(f"{place} += {low};")
    items.write(code, output, line, place, own)
    return groups


def _merge_shares(
    code: Code, items: Items, source: Array, output: Array | None, run: int, share: int, group: int
) -> int:
    """One search finds how many items of each run come before a work-item's places. From there it merges in order."""
    shares = -(-items.length // share)
    point, groups = code.work_item(items.lines * shares, group)
    line, length = point // shares, f"(uint){code.number(items.length, 'int')}"
    given, place = items.line_in(code, source, line), code.let("uint", code.value(point % shares * share), "place")
    size = code.let("const uint", code.argument(run, "int"), "size")
    start = code.let("uint", f"{place} - {place} % (2 * {size})", "start")
    seam = code.let("uint", f"min({start} + {size}, {length})", "seam")
    end = code.let("uint", f"min({seam} + {size}, {length})", "end")
    # The first run's next item is at `left`, and then the second's is at `both - left`.
    both = code.let("uint", f"{place} + {seam}", "both")
    left = code.let("uint", f"max({both}, {start} + {end}) - {end}", "left")
    high = code.let("uint", f"min({place}, {seam})", "high")
    code.keep_scalar()
    with code.block(f"while ({left} < {high})"):
        middle = code.let("uint", f"({left} + {high}) / 2", "middle")
        pair = (code.let(items.type, f"{given}[{at}]") for at in (middle, f"{both} - {middle} - 1"))
        taken = code.let("int", items.precedes(*pair))
        code.line(f"{left} = {taken} ? {middle} + 1 : {left};")
        code.line(f"{high} = {taken} ? {high} : {middle};")
    right = code.let("uint", f"{both} - {left}", "right")
    stop = code.let("uint", f"min({place} + {share}, {end})", "stop")
    code.keep_scalar()
    with code.block(f"for (; {place} < {stop}; {place}++)"):
        first, second = (code.let(items.type, f"{given}[min({at}, {end} - 1)]") for at in (left, right))
        taken = code.let("int", f"{right} == {end} || ({left} < {seam} && {items.precedes(first, second)})")
        items.write(code, output, line, place, code.let(items.type, f"{taken} ? {first} : {second}"))
        code.line(f"{left} += {taken};")
        code.line(f"{right} += 1 - {taken};")
    return groups


def lower_portably(task: Task, target: Target, group: int) -> list[Kernel]:
    items = Items.of(task)

    def count(output: Array | None) -> Kernel:
        code = Code(task, target, portable=True)
        line, at, groups = _own_item(code, items, group)
        own, first = items.read(code, line, at), code.let("int", f"{code.value(at)} & -{_COUNTED_RUN}", "first")
        end = code.let("int", f"{first} + min({_COUNTED_RUN}, {code.number(items.length, 'int')} - {first})", "end")
        place = code.let("int", first, "place")
        with code.block(f"for (int other = {first}; other < {end}; other++)"):
            code.line(f"{place} += {items.precedes(items.read(code, line, code.index(items.length, 'other')), own)};")
        items.write(code, output, line, place, own)
        return code.kernel("portable", groups, group)

    return sort_and_merge(items, count, lambda: Code(task, target, portable=True), _COUNTED_RUN, _PORTABLE_WAYS, group)
