"""The reduction schedule: long folds, and the chains of them along a row that normalising makes.

`threads` work-items share each output. Neighbouring lanes and work-items take neighbouring terms, or with `across`
neighbouring outputs. `split` cuts the terms into pieces whose partial results a second kernel folds.
Where `copies` outputs are a filter's taps, a `run` of neighbouring terms shares their reads.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from opgen.compiler.codegen import folds
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import Accumulator
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import lane, width_of
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Expr, Index, Reduce, Reducer
from opgen.compiler.ir.statements import Assign, Statement, expressions
from opgen.compiler.passes.indexing import factor, points, reductions
from opgen.compiler.passes.split import restricted
from opgen.compiler.schedules import pieces
from opgen.compiler.schedules.loops import (
    Nest,
    bind_digits,
    by_level,
    dividing,
    for_whole_vectors,
    has_rows,
    is_in_place,
    large_loads,
    moved,
    native_width,
    power_above,
    power_below,
    powers,
    slides_far,
)
from opgen.compiler.schedules.mapping import longest_reduction, shared_copies
from opgen.compiler.schedules.prefetching import FAR_BYTES, ask_for_next_slab, wants_prefetches
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.schedules.teams import fold_team
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task

# A row of at most this many steps is unrolled, so that its elements stay in registers between the passes.
_REGISTER_STEPS = 8
_SMALL_GROUP = 128
# What a slab reads for each of its partial results, at the least.
_BYTES_FOR_PARTIAL, _SLAB_BYTES = 16, 2**17
_TERMS_FOR_ITEM, _LONG_ROW = 2**12, 2**14


def _runs_across(task: Task) -> bool:
    """Whether neighbours in memory belong to different outputs."""
    node = max(reductions(task.stores), key=lambda node: points(node.indices), default=None)
    if node is None or has_rows(task) or not task.outer:
        return False
    positions = [load.at[0] for load in large_loads([node.body])[:1]]
    return any(factor(at, task.outer[-1]) == 1 and factor(at, node.indices[-1]) != 1 for at in positions)


def _start_on_cpu(task: Task, target: Target, across: bool) -> dict[str, int]:
    length, outputs, width = longest_reduction(task), points(task.outer), native_width(task, target)
    copies, enough = max(shared_copies(task), 4) if across else 1, 4 * target.compute_units
    # Columns are summed in slabs that stay in the cache while all work-items go over them.
    slab, ahead = _SLAB_BYTES * (2 if shared_copies(task) > 1 else 1), across and task.traffic >= 2 * FAR_BYTES
    slabs = task.traffic // max(slab, _BYTES_FOR_PARTIAL * outputs) if across and outputs > width * copies else 1
    wanted = 1 if outputs >= enough * (width * copies if across else 1) else enough
    split = min(max(slabs, wanted), length // (32 if across else 2**13))
    return {"threads": 1, "group": 1, "width": width, "copies": copies, "split": split, "ahead": int(ahead)}


def _start_on_gpu(task: Task, target: Target, across: bool) -> dict[str, int]:
    length, outputs, width = longest_reduction(task), points(task.outer), native_width(task, target)
    limit, busy, large = power_below(min(target.group_limit, 1024)), 1024 * target.compute_units, task.traffic > 2**22
    group, copies = min(limit, 256), shared_copies(task) if across else 1
    if across:
        # A small sum is bound by latency, so it gets many narrow work-items with few terms each.
        width = min(width, 2 if target.few_registers else 4) if copies > 1 else width
        width = dividing(width, task.outer[-1].extent) if large else 1
        columns = max(outputs // width // copies, 1)
        neighbours = min(dividing(32, columns) if columns % 4 == 0 else 32, power_above(columns)) if large else 8
        group = limit if not large and columns <= neighbours * target.compute_units and length > 512 else group
        threads = min(max(group // neighbours, 1), power_above(length / 4))
    else:
        row = max(length, *(points(store.indices) // outputs for store in task.stores))
        ends = [node.indices[-1].extent for node in reductions(task.stores) if points(node.indices) == length]
        steps, columns = row / dividing(width, ends[0] if ends else row), outputs
        # With fewer long rows under way at once, a second pass finds its row in the cache.
        passes = any(node.body.reduces for node in reductions(task.stores))
        reread = passes and steps >= _LONG_ROW and outputs >= target.compute_units
        threads = min(power_above(steps / 4), limit if has_rows(task) or reread else group)
        threads = max(threads, min(power_below(steps), 8, limit))
    split = min(busy // (columns * threads), length // (threads * (4 if across else 4 * width)))
    split = split if large or length > (32 if across else 256) * threads else 1
    if copies > 1 and large:  # Taps take many registers, so they run in smaller groups.
        threads, group = max(threads // 2, 1), max(group // 2, 1)
    if not large and threads <= _SMALL_GROUP // (4 if across else 1):  # It can then share a launch with most others.
        group = min(group, _SMALL_GROUP)
    return {"threads": threads, "group": max(threads, group), "width": width, "copies": copies, "split": split}


def space(task: Task, target: Target) -> Space | None:
    length = longest_reduction(task)
    if not all(isinstance(store, Assign) for store in task.stores) or not has_rows(task) and length <= 9:
        return None
    across, divisible, limit = _runs_across(task), pieces.can_cut(task), min(target.group_limit, 1024)
    default = (_start_on_cpu if target.kind == "cpu" else _start_on_gpu)(task, target, across)
    default |= {"across": int(across), "split": max(default["split"], 1) if divisible else 1}
    if task.general:
        default["split"] = power_below(default["split"])
    values = {"split": tuple(sorted({default["split"], *powers(1, min(length // 8, 4096))}))} if divisible else {}
    if target.kind == "cpu":
        values |= {"width": powers(4, default["width"])} | ({"ahead": (0, 1)} if across else {})
    else:
        values |= {"threads": powers(1, limit), "group": powers(32, limit), "width": powers(1, 8)}
    if across:
        values["copies"] = (1, 2, 3, 4, 5, 7, 9)
    if across and shared_copies(task) > 1 and not task.general:
        default["run"], values["run"] = 4 if target.few_registers else 8, (1, 2, 4, 8)
    kind = "A chain of reductions runs along each row." if has_rows(task) else "Many terms fold into each output."
    return Space(Choice.of("reduction", default), values, reason=kind)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if choice["split"] > 1 and pieces.can_cut(task):
        return lower_in_pieces(task, target, choice)
    return [emit(Nest.of(task), task, target, choice, bool(choice["across"] and task.outer and not has_rows(task)))]


def lower_in_pieces(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    (stores, loops), final = pieces.cut(task, choice["split"])
    first = lower_stage(stores, loops, task, target, choice.changed(split=1))
    return first + lower_stage(final, task.outer, task, target)


def emit(nest: Nest, task: Task, target: Target, choice: Choice, across: bool) -> Kernel:
    code, width = Code(task, target), choice["width"]
    if across:
        fast = nest.loops[-1]
        width = min(width, power_below(fast.extent)) if target.kind == "cpu" else dividing(width, fast.extent)
        vectors = nest.vectorise(fast, width, not is_in_place(task)) if width > 1 else fast
        if target.kind == "cpu" and shared_copies(task) == 1 and not task.general:
            nest.widen(choice["copies"], vectors)
        else:
            nest.replicate(choice["copies"], vectors, overlap=slides_far(task))
        nest.unroll_runs(choice.get("run", 1))
    threads = choice["threads"]
    group = max(choice["group"], threads)
    outputs, teams = points(nest.loops), group // threads
    rows = ExitStack()
    if threads == 1:
        position, groups = rows.enter_context(_own_outputs(code, outputs, group))
        member: Expr = make.const(0)
        live: Expr = TRUE
    else:
        groups = -(-outputs // teams)
        team = code.index(groups * teams, f"group * {teams} + item {f'% {teams}' if across else f'/ {threads}'}")
        member = code.index(threads, f"item / {teams}" if across else f"item % {threads}")
        # A surplus team repeats the last output and stores nothing, since it has to reach the barriers.
        position, live = (
            code.index(outputs, code.value(make.call("min", team, outputs - 1))),
            make.call("lt", team, outputs),
        )
    bind_digits(code, position, nest.loops)
    row = Row(code, member, threads, 1 if across else width)
    while batch := folds.next_batch(code, [expr for store in nest.stores for expr in expressions(store)]):
        totals = row.fold(batch, nest.loops if across and wants_prefetches(code, choice) else ())
        fold_team(code, totals, member, threads, teams if across else 1, group)
        for total, node in zip(totals, batch, strict=True):
            total.finish(node)
    for inner, stores in by_level(nest.stores, task.outer).items():
        allowed = live if inner else make.all_of([live, make.call("eq", member, 0)])
        with code.when(allowed):
            if inner:
                row.store(inner, stores)
            else:
                code.store_all(stores)
    rows.close()
    return code.kernel(str(choice), groups, group)


@contextmanager
def _own_outputs(code: Code, outputs: int, group: int) -> Iterator[tuple[Index, int]]:
    """Each output of this work-item, and the number of groups. On a CPU it takes enough to outweigh its start."""
    task, target = code.task, code.target
    terms = longest_reduction(task) * points(task.outer) / outputs
    count = power_below(min(_TERMS_FOR_ITEM / terms, outputs / (8 * target.compute_units)))
    if target.kind != "cpu" or count == 1 or task.general:
        yield code.work_item(outputs, group)
        return
    item, groups = code.work_item(-(-outputs // count), group)
    with code.loop(count) as turn, code.when(make.call("lt", item * count + turn, outputs)):
        yield code.index(outputs, code.value(item * count + turn)), groups


# Gets the loops that are left, the value of each index of the row, and the test that the point exists.
_Visit = Callable[[Sequence[Index], dict[Index, Expr], Expr], None]


def _marks_new_lanes(inside: Expr) -> bool:
    """Whether the points outside exist too, and have only been visited already."""
    return inside.free == {lane(width_of(inside))}


def _masked(term: Expr, inside: Expr, reducer: Reducer) -> Expr:
    if _marks_new_lanes(inside):
        return make.select(inside, term, make.identity(reducer, term.dtype))
    return pieces.masked(term, inside, reducer)


class Row:
    """Deals out the points of a row to a team's members and their lanes."""

    def __init__(self, code: Code, member: Expr, threads: int, width: int) -> None:
        self.code, self.member, self.threads, self.width = code, member, threads, width

    def _width(self, last: Index) -> int:
        alone = self.threads == 1 and self.code.target.kind == "cpu"
        return min(self.width, power_below(last.extent)) if alone else dividing(self.width, last.extent)

    def _sweep(self, indices: Sequence[Index], visit: _Visit) -> None:
        *leading, last = indices
        width = self._width(last)
        vectors, rest = Index(self.code.name("k"), last.extent // width), last.extent % width
        if self.threads == 1:
            visit([*leading, vectors], {last: vectors * width + lane(width)}, TRUE)
            if rest > 1 and not self.code.task.general:
                # The last vector moves back to stay whole.
                visit(leading, {last: lane(width) + (last.extent - width)}, make.call("ge", lane(width), width - rest))
            elif rest:
                tail = Index(self.code.name("k"), rest)
                visit([*leading, tail], {last: tail + (last.extent - rest)}, TRUE)
            return
        shape = [index.extent for index in (*leading, vectors)]
        steps = Index(self.code.name("k"), -(-points([*leading, vectors]) // self.threads))
        unroll = steps.extent <= _REGISTER_STEPS and not self.code.task.general
        for step in map(make.const, range(steps.extent)) if unroll else [steps]:
            position = step * self.threads + self.member
            *digits, vector = affine.unflatten(position, shape)
            values = dict(zip(leading, digits, strict=True)) | {last: vector * width + lane(width)}
            visit([] if unroll else [steps], values, make.call("lt", position, points([*leading, vectors])))

    def fold(self, batch: Sequence[Reduce], outputs: Sequence[Index] = ()) -> list[Accumulator]:
        """This member's share of each reduction. With the loops over the `outputs`, it prefetches for later ones."""
        indices, code = batch[0].indices, self.code
        width = self._width(indices[-1])
        totals = [Accumulator.of(code, node, max(width_of(node), width)) for node in batch]

        def visit(loops: Sequence[Index], values: dict[Index, Expr], inside: Expr) -> None:
            if width > 1 and width_of(values[indices[-1]]) == 1:
                totals[:] = [total.across_lanes() for total in totals]
            change, tidy = walk.substituter(values), walk.rewriter(for_whole_vectors)
            bodies = [_masked(tidy(change(node.body)), inside, node.reducer) for node in batch]
            ask = partial(ask_for_next_slab, code, bodies, outputs, loops) if outputs else None
            folds.accumulate(code, totals, loops, bodies, change(folds.position_in(indices)), ask)

        self._sweep(indices, visit)
        return [total.across_lanes() if width > 1 else total for total in totals]

    def store(self, indices: Sequence[Index], stores: Sequence[Statement]) -> None:
        def visit(loops: Sequence[Index], values: dict[Index, Expr], inside: Expr) -> None:
            here = [walk.map_expressions(moved(store, values), walk.rewriter(for_whole_vectors)) for store in stores]
            repeatable = _marks_new_lanes(inside) and not is_in_place(self.code.task)
            here = here if inside is TRUE or repeatable else [restricted(store, inside) for store in here]
            with ExitStack() as blocks:
                for index in loops:
                    self.code.hoist(store.value for store in here)
                    blocks.enter_context(self.code.loop(index))
                self.code.store_all(here)

        self._sweep(indices, visit)
