"""Folds that pair each row of one array with each row of another, and are no matrix product: distances, for example.

They are bound by arithmetic, so a work-item keeps a tile of results in registers: a vector along one axis, and `copies`
along another. An operand that the vectors would cut across is first copied the other way round.
"""

from __future__ import annotations

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Array, Expr, Index, Load
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.indexing import all_indices, factor, points, reductions
from opgen.compiler.passes.structure import arithmetic, has_product, terms_of
from opgen.compiler.schedules import pieces, reduction
from opgen.compiler.schedules.loops import Nest, dividing, native_width, power_below, powers
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_FEWEST_TERMS, _SHORTEST = 2**17, 8
# How often each element is read: at least, and before a copy of it pays.
_LEAST_REUSE, _WORTH_TURNING = 3, 8
# A term of more additions than this is not waiting for its reads, so its code is repeated less.
_HEAVY_TERM = 16
_LINE = 16


def _moving_loads(task: Task) -> list[Load]:
    found = reductions(task.stores)
    return [load for load in walk.loads(*found) if not load.free.isdisjoint(found[0].indices)]


def _crossing(task: Task, fast: Index) -> list[Load]:
    return [load for load in _moving_loads(task) if fast in load.free and factor(load.at[0], fast) != 1]


def _axes(task: Task) -> list[Index]:
    """The task's loops, with that of the vectors last and that of the copies before it. Empty if none suits."""
    if not reductions(task.stores) or not pieces.can_cut(task) or not all(isinstance(s, Assign) for s in task.stores):
        return []
    terms, loads = max(map(terms_of, reductions(task.stores))), _moving_loads(task)
    for fast in reversed(task.outer):
        turnable = all(_WORTH_TURNING * points(load.free) <= terms for load in _crossing(task, fast))
        if fast.extent >= _SHORTEST and turnable and any(fast in node.free for node in reductions(task.stores)):
            vectors = [load for load in loads if fast in load.free]
            others = [index for index in task.outer if index is not fast]
            return [*sorted(others, key=lambda index: sum(index not in load.free for load in vectors)), fast]
    return []


def space(task: Task, target: Target) -> Space | None:
    found = reductions(task.stores)
    terms = max(map(terms_of, found), default=0)
    if terms < _FEWEST_TERMS or has_product(task.stores) or not (loops := _axes(task)):
        return None
    length, loads = points(found[0].indices), _moving_loads(task)
    # Windows and lookups have schedules of their own.
    plain = all(points(load.free) < 2 * load.array.size and not load.at[0].arrays for load in loads)
    if length < _SHORTEST or not loads or not plain or any(_LEAST_REUSE * points(load.free) > terms for load in loads):
        return None
    copies = max((8 if arithmetic(*found) < _HEAVY_TERM else 2) // len(found), 1)
    values = {"copies": (1, 2, 4, 6, 8), "split": powers(1, min(length // 8, 1024))}
    if target.kind == "cpu":
        width, threads, group, wanted = native_width(task, target), 1, 1, 4 * target.compute_units
    else:
        width, wanted = dividing(4, loops[-1].extent), 512 * target.compute_units
        group = power_below(min(target.group_limit, 128))
        threads = min(
            power_below(wanted * width * copies / points(loops)), max(group // 8, 1), power_below(length / 16)
        )
        values |= {"threads": powers(1, min(group, 32)), "group": powers(32, min(target.group_limit, 256))}
    split = power_below(min(wanted * width * copies / points(loops) / threads / 2, length / threads / 32))
    default = {"width": width, "copies": copies, "threads": threads, "group": group, "split": split}
    values["width"] = powers(1, max(width, 4))
    return Space(Choice.of("pairs", default), values, reason="Each element that it reads goes into many results.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if not (loops := _axes(task)):
        raise Unfit
    if choice["split"] > 1:
        return reduction.lower_in_pieces(task, target, choice)
    fast, before, turned = loops[-1], list[Kernel](), dict[Expr, Expr]()
    # An odd number of cache lines spreads the rows over the cache's sets.
    pitch = (-(-fast.extent // _LINE) | 1) * _LINE
    for load in _crossing(task, fast):
        rows = [index for index in all_indices(task.stores) if index in load.free and index is not fast]
        copy = Array(f"turned {len(turned)}", load.array.dtype, (points(rows) * pitch,), load.array.limit)
        if copy.nbytes > target.max_allocation:
            raise Unfit
        position = position_in(rows) * pitch + fast
        store = Assign(copy, (*rows, fast), (position,), load, task.stores[0].origin)
        before += lower_stage([store], store.indices, task, target)
        turned[load] = make.load(copy, [position])
    nest, change = Nest.of(task), walk.replacer(turned.get)
    nest.stores, nest.loops = [walk.map_expressions(store, change) for store in task.stores], loops
    return [*before, reduction.emit(nest, task, target, choice, across=True)]
