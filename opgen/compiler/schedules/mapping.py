"""The map schedule: independent points, each with at most a short reduction of its own, such as a window."""

from __future__ import annotations

from contextlib import ExitStack

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import walk
from opgen.compiler.ir.statements import Check
from opgen.compiler.passes.indexing import all_nodes, factor, points, reductions
from opgen.compiler.schedules.bands import Bands
from opgen.compiler.schedules.loops import (
    Nest,
    bind_digits,
    has_rows,
    has_short_rows,
    is_in_place,
    large_loads,
    native_width,
    only_assigns,
    power_below,
    powers,
    slides_far,
    widest,
)
from opgen.compiler.schedules.prefetching import FAR_BYTES, ask_for_next_turn, wants_prefetches
from opgen.compiler.schedules.seams import cut_at_seams
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.schedules.stretches import add_tallies, stretch_of
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

# The longest reduction that counts as a window.
WINDOW = 49
_WIDEST_WINDOW = 15 * 15
_UNROLLED_NODES = 700
_GPU_REGISTERS = 80
# A long filter's gradient takes so many taps at a time.
_COPIES_OF_MANY = 8


def longest_reduction(task: Task) -> int:
    return max((points(node.indices) for node in reductions(task.stores)), default=1)


def shared_copies(task: Task) -> int:
    """How many outputs share a large read, as a filter's taps share the gradient in a depthwise convolution."""
    long = [load for load in walk.loads(*reductions(task.stores)) if points(load.free) >= longest_reduction(task)]
    taps = [index for index in task.outer[:-1] if any(index not in load.free for load in long)]
    many = _COPIES_OF_MANY if slides_far(task) and points(task.outer[:-1]) < longest_reduction(task) else 1
    return next((count for count in (points(taps), points(taps[-1:])) if count <= 9), many)


def _has_wide_windows(task: Task) -> bool:
    """Whether the windows are too large to unroll for several points at once, though their rows are not."""
    found = reductions(task.stores)
    return 16 < longest_reduction(task) <= _WIDEST_WINDOW and all(map(has_short_rows, found))


def _shares_lookups(task: Task) -> bool:
    """Whether nearby rows read at the same places that data gives, as the channels of a warped image do."""
    for load in large_loads(store.value for store in task.stores):
        looked_up = {index for inner in walk.loads(*load.at) for index in inner.free}
        if looked_up.intersection(task.outer[-1:]) and not looked_up.issuperset(task.outer[-3:]):
            return True
    return False


def space(task: Task, target: Target) -> Space | None:
    window, size = longest_reduction(task), points(task.outer)
    if (
        not only_assigns(task)
        or has_rows(task)
        or window > WINDOW
        and size < max(16 * window, 256 * target.compute_units)
    ):
        return None
    # Terms that are neighbours in memory are better read by neighbouring lanes.
    for node in reductions(task.stores):
        if node.indices[-1].extent >= 16 and any(
            factor(load.at[0], node.indices[-1]) == 1 for load in large_loads([node])[:1]
        ):
            return None
    width, slides = native_width(task, target), slides_far(task)
    copies = (2 if target.kind == "gpu" else 4) if 4 < window <= 9 and size >= 2**16 else 1
    if target.kind == "cpu" and window <= 9 and size >= 2**16 and _shares_lookups(task):
        copies = 4
    if (_has_wide_windows(task) or slides) and size >= 2**16:
        copies = 8 if target.kind == "cpu" or slides else 4
    # A window's many reads fill the registers by themselves, and beside tallies so do a few.
    if target.kind == "gpu":
        crowded = window > (1 if task.tallies else 4)
        width = min(width, power_below(_GPU_REGISTERS / len(task.stores)), 4 if crowded else width)
        if copies > 1 and slides and task.outer[-2].extent >= 32:
            width, copies = min(width, 2), 16
        # A short row is done whole.
        copies = task.outer[-2].extent if copies > 1 and len(task.outer) > 1 and task.outer[-2].extent <= 8 else copies
        many_reads = len(large_loads(store.value for store in task.stores)) > 16
        width = min(width, 2) if many_reads or copies > 2 and target.few_registers else width
    counts = (1, 2, 4, 7, 8, 16) if slides else (1, 2, 4, 7, 8)
    values = {"width": powers(1, max(native_width(task, target), 4)), "copies": counts}
    if target.kind == "cpu":
        span = min(max(power_below(size / (4 * target.compute_units)), 256), 2**14)
        default = {"width": width, "copies": copies, "span": span, "ahead": int(task.traffic >= FAR_BYTES)}
        values |= {"span": powers(256, 2**17), "ahead": (0, 1)}
    else:
        # Few points are better spread over many work-items than packed into vectors.
        narrow = power_below(max(size * (1 if window > 1 else 4) // (256 * target.compute_units), 1))
        default = {"width": min(width, narrow), "copies": copies, "group": power_below(min(target.group_limit, 128))}
        values["group"] = powers(32, min(target.group_limit, 1024))
    promising = window <= WINDOW or shared_copies(task) == 1
    return Space(Choice.of("map", default), values, (), "Every point is independent of the others.", promising)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    nest, code, cpu = Nest.of(task), Code(task, target), target.kind == "cpu"
    if cpu and (sides := cut_at_seams(task, native_width(task, target))):
        return [kernel for stores, loops in sides for kernel in lower_stage(stores, loops, task, target, choice)]
    if nest.loops and not any(isinstance(store, Check) for store in task.stores):
        _tile(nest, task, choice, cpu)
    size = len(all_nodes(nest.stores))
    if size > 4 * _UNROLLED_NODES:
        raise Unfit
    if choice["copies"] > 1 and _has_wide_windows(task):
        nest.unroll_window_rows()
    elif choice["copies"] > 1 and slides_far(task):
        nest.unroll_long_rows()
    elif not task.general and size * longest_reduction(task) <= 4 * _UNROLLED_NODES:
        nest.unroll_reductions(WINDOW)
    bands = None if cpu else Bands.of(nest, task, choice["group"])
    if bands and (kernel := bands.emit(code, choice)):
        return [kernel]
    # A CPU's work-item runs the innermost loops itself.
    serial = 0
    if cpu:
        left = max(choice["span"] * points(nest.loops) // points(task.outer), 1)
        while serial < len(nest.loops) and left > 1:
            index = nest.loops[-1 - serial]
            if index.extent > 2 * left:
                length = next((n for n in range(left, left // 2, -1) if index.extent % n == 0), left)
                index = nest.split(index, length)[1]
            serial, left = serial + 1, left // index.extent
    parallel, group = nest.loops[: len(nest.loops) - serial], 1 if cpu else choice["group"]
    position, groups = code.work_item(points(parallel), group)
    bind_digits(code, position, parallel)
    with ExitStack() as loops:
        for index in nest.loops[len(parallel) :]:
            code.hoist(store.value for store in nest.stores)
            loops.enter_context(code.loop(index))
        if serial > 1 and wants_prefetches(code, choice):
            ask_for_next_turn(code, nest.stores, nest.loops)
        code.store_all(nest.stores)
    if cpu:
        add_tallies(code, stretch := stretch_of(task, nest.stores, parallel), position)
    else:
        stretch = bands.best_length(target) * task.outer[-1].extent if bands else 0
    return [code.kernel(str(choice), groups, group, stretch=stretch)]


def _tile(nest: Nest, task: Task, choice: Choice, cpu: bool) -> None:
    copies = max(choice["copies"] // (1 if task.general else nest.unroll_phases() * nest.unroll_cases()), 1)
    nest.join_short(choice["width"])
    if not cpu and not task.general:
        nest.join_ragged(choice["width"])
    fast = (
        next((index for index in reversed(nest.loops) if index.extent >= 4), nest.loops[-1]) if cpu else nest.loops[-1]
    )
    if not cpu and not task.general and (woven := nest.woven_with(fast)) is not None:
        # Neighbouring work-items then use whole cache lines between them, which vectors would only spread further.
        nest.unroll(woven)
        return
    crossing = nest.crossing(fast, divided=not cpu and fast not in task.outer)
    alone = len(nest.loops) == 1 and not task.general and not reductions(task.stores)
    width = min(choice["width"], power_below(fast.extent)) if cpu else widest(choice["width"], fast.extent, alone)
    vectors = nest.vectorise(fast, width, overlap=cpu and not is_in_place(task)) if width > 1 else fast
    if crossing is None:
        nest.replicate(copies, vectors, overlap=slides_far(task))
        return
    # A transpose goes tile by tile, so that both sides use whole cache lines.
    across = nest.split(crossing, 16 if cpu else 32)[1]
    along = nest.split(vectors, max((16 if cpu else 32 if width > 2 else 8) // width, 1))[1]
    nest.loops = [*(index for index in nest.loops if index not in (across, along)), across, along]
