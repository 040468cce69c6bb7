"""Schedules for statements whose points have an order: scatters on data, scans and recurrences."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import BLOCK, Accumulator
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import base_type, lane, width_of
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Expr, Index, Select
from opgen.compiler.ir.statements import Assign, Recurrence, Scan, Scatter, is_sort
from opgen.compiler.passes.indexing import factor, points
from opgen.compiler.passes.split import reading_within
from opgen.compiler.schedules import pieces
from opgen.compiler.schedules.loops import (
    bind_digits,
    dividing,
    native_width,
    only_assigns,
    power_above,
    power_below,
    powers,
)
from opgen.compiler.schedules.recurrence import each_step, stays_in_line
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Space, Task

# With fewer lines for each compute unit, a scan spreads them over more groups.
_FEW_LINES = 128
# A scan's term, where its result goes, and whether the step exists.
_Step = tuple[Expr, Expr, Expr]


def space(task: Task, target: Target) -> Space | None:
    if only_assigns(task) or is_sort(task.stores[0]):
        return None
    (store,), cpu, limit = task.stores, target.kind == "cpu", power_below(min(target.group_limit, 1024))
    width = native_width(task, target) if cpu else 1
    default = {"width": width, "group": 1 if cpu else min(limit, 64), "threads": 1}
    values = {"width": powers(1, max(width, 4))} | ({} if cpu else {"group": powers(16, limit)})
    if isinstance(store, Scatter | Scan) and not cpu:
        default["ahead"], values["ahead"] = 8 if isinstance(store, Scatter) else 16, (1, 4, 8, 16)
    if isinstance(store, Scan) and not cpu:
        values["threads"] = (1, *powers(32, limit))
        if points(store.indices) < _FEW_LINES * target.compute_units * store.along.extent:
            default["group"] = min(limit, 32)
        if abs(factor(store.at[0], store.along) or 0) == 1 and store.along.extent >= 64:
            default |= {"threads": min(power_above(store.along.extent / 4), limit, 256), "width": 4}
    return Space(Choice.of("ordered", default), values, reason="Points along one axis must run in order.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    (store,) = task.stores
    if isinstance(store, Scan) and choice["threads"] > 1:
        return [_scan_in_teams(task, store, target, choice)]
    return lower_serially(task, target, choice["group"], choice["width"], False, choice.get("ahead", 1))


def lower_serially(task: Task, target: Target, group: int, width: int, portable: bool, ahead: int = 1) -> list[Kernel]:
    """A work-item for each point of the loops that are free of order."""
    (store,), code, before = task.stores, Code(task, target, portable), []
    assert isinstance(store, Scatter | Scan | Recurrence)
    if isinstance(store, Scatter):
        element = Index("element", store.target.size)
        zero = Assign(store.target, (element,), (element,), make.const(0, store.target.dtype), store.origin)
        before = lower_stage([zero], [element], task, target, PORTABLE if portable else None)
        parallel = [index for index in store.indices if index in store.owners]
    else:
        parallel = [index for index in store.indices if index is not store.along]
    serial = [index for index in store.indices if index not in parallel]
    position = store.at[0].then if isinstance(store.at[0], Select) else store.at[0]
    along_rows = bool(parallel) and affine.split(position)[0].get(parallel[-1]) == 1
    if parallel and factor(position, parallel[-1]) == 1 and (width := dividing(width, parallel[-1].extent)) > 1:
        vectors = Index("vectors", parallel[-1].extent // width)
        store = walk.map_expressions(store, walk.substituter({parallel[-1]: vectors * width + lane(width)}))
        parallel[-1] = vectors
    if isinstance(store, Scatter) and target.kind == "cpu" and along_rows and not portable:
        row, span = parallel[-1], _span(parallel, width_of(store.at[0]), target)
        parallel[-1], within = Index("spans", row.extent // span), Index("within", span)
        store = walk.map_expressions(store, walk.substituter({row: parallel[-1] * span + within}))
        serial.append(within)
    item, groups = code.work_item(points(parallel), group)
    bind_digits(code, item, parallel)
    name = "portable" if portable else f"ordered group={group} width={width}"
    if isinstance(store, Scatter):
        _scatter(code, store, serial, ahead)
    elif isinstance(store, Scan):
        _scan(code, store, min(ahead, power_below(store.along.extent)))
    elif isinstance(whole := task.stores[0], Recurrence) and stays_in_line(whole):
        with each_step(code, whole):
            code.store_all([store])
    else:
        # A step reads other work-items' results, so each step is a launch.
        code.known[store.along] = argument = code.argument(0, "int")
        code.store_all([store])
        kernel = replace(code.kernel(name, groups, group), alone=True)
        return [
            replace(
                kernel,
                parameters=tuple(replace(p, subject=step) if p.name == argument else p for p in kernel.parameters),
            )
            for step in range(store.along.extent)[:: -1 if store.reverse else 1]
        ]
    return [*before, code.kernel(name, groups, group)]


def _span(parallel: list[Index], width: int, target: Target) -> int:
    """A CPU's work-item takes as much of each row as leaves work for all the cores."""
    share, length = max(points(parallel) // (2 * target.compute_units), 1), parallel[-1].extent
    if width > 1:
        return dividing(power_below(share), length)
    return next(count for count in range(min(share, length), 0, -1) if length % count == 0)


def _scatter(code: Code, store: Scatter, serial: list[Index], ahead: int) -> None:
    """Reads for `ahead` points before it writes any. A point that meets an earlier one's place adds to its total."""
    (at,) = store.at
    position, inside = (at.then, at.condition) if isinstance(at, Select) else (at, TRUE)
    if make.is_const(position, -1):
        return
    terms = [(position, inside, store.value)]
    if ahead > 1 and serial and width_of(position) == 1:
        *serial, last = serial
        serial.append(turn := Index("turn", -(-last.extent // ahead)))
        terms = []
        for step in (turn * ahead + number for number in range(ahead)):
            exists, change = make.call("lt", step, last.extent), walk.substituter({last: step})
            place, test, value = (reading_within(exists)(change(part)) for part in (position, inside, store.value))
            terms.append((place, make.all_of([exists, test]), value))
    with ExitStack() as loops:
        for index in serial:
            loops.enter_context(code.loop(index))
        totals: list[Expr] = []
        for place, test, value in terms:
            total = make.load(store.target, [place], test)
            for (earlier, happened, _), result in zip(terms, totals, strict=False):
                total = make.select(make.all_of([happened, make.call("eq", earlier, place)]), result, total)
            totals.append(total + value)
            code.value(totals[-1])
        for (place, test, _), total in zip(terms, totals, strict=True):
            memory.store(code, store.target, place, total, test)


def _accumulator(code: Code, store: Scan, width: int, start: tuple[str, ...] = ()) -> Accumulator:
    return Accumulator(code, store.fold, store.value.dtype, width, start)


def _write(code: Code, store: Scan, position: Expr, parts: list[Accumulator], where: Expr = TRUE) -> None:
    """Stores the fold of the parts."""
    total = _accumulator(code, store, parts[0].width, (parts[0].fields[0],))
    for part in parts[1:]:
        total.merge(part.fields)
    result = code.adopt(total.fields[0], store.value.dtype, total.width)
    memory.store(code, store.target, position, result, where)


def _scan(code: Code, store: Scan, ahead: int) -> None:
    """Reads for `ahead` steps before it writes any."""
    length, width, base = store.along.extent, width_of(store.at[0]), base_type(store.along)
    carry = _accumulator(code, store, width)
    with code.loop(length, step=BLOCK) as start:
        block, first = _accumulator(code, store, width), code.value(start)
        end = f"min({first} + {BLOCK}, {code.number(length, base)})"
        with code.block(f"for ({base} step = {first}; step < {end}; step += {ahead})"):
            steps = _steps(store, code.index(length - (length - 1) % ahead, "step"), ahead)
            for term, _, _ in steps:
                code.value(term)
            _take(code, store, steps, carry, block)
        carry.merge(block.fields)


def _steps(store: Scan, first: Expr, count: int) -> list[_Step]:
    found, length = [], store.along.extent
    for step in (first + number for number in range(count)):
        exists, there = make.call("lt", step, length), {store.along: length - 1 - step if store.reverse else step}
        term = pieces.masked(walk.substitute(store.value, there), exists, store.fold)
        found.append((term, walk.substitute(store.at[0], there), exists))
    return found


def _take(code: Code, store: Scan, steps: list[_Step], carry: Accumulator, running: Accumulator) -> None:
    for term, position, exists in steps:
        if not store.exclusive:
            running.add(term, position)
        _write(code, store, position, [carry, running], exists)
        if store.exclusive:
            running.add(term, position)


def _scan_in_teams(task: Task, store: Scan, target: Target, choice: Choice) -> Kernel:
    """A work-group goes along each line. Each member folds a few neighbours, and local memory passes totals on."""
    code, threads, run, length = Code(task, target), choice["threads"], choice["width"], store.along.extent
    lines = [index for index in store.indices if index is not store.along]
    bind_digits(code, code.index(points(lines), "group"), lines)
    member, carry = code.index(threads, "item"), _accumulator(code, store, 1)
    totals = code.local(carry.base, threads)
    with code.loop(-(-length // (threads * run))) as turn:
        steps = _steps(store, (turn * threads + member) * run, run)
        own = _accumulator(code, store, 1)
        for term, _, _ in steps:
            own.merge([code.as_type(term, own.base, 1)])
        code.line(f"{totals}[item] = {own.fields[0]};")
        code.barrier()
        nothing = code.as_type(make.identity(store.fold, store.value.dtype), own.base, 1)
        with code.block(f"for (int reach = 1; reach < {threads}; reach *= 2)"):
            own.merge([code.let(own.base, f"item >= reach ? {totals}[item - reach] : {nothing}")])
            code.barrier()
            code.line(f"{totals}[item] = {own.fields[0]};")
            code.barrier()
        running = _accumulator(code, store, 1, (f"item > 0 ? {totals}[item - 1] : {nothing}",))
        _take(code, store, steps, carry, running)
        carry.merge([code.let(own.base, f"{totals}[{threads - 1}]")])
        code.barrier()
    return code.kernel(str(choice), points(lines), threads)
