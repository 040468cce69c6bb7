"""A sum over windows with few results at each place: multiply by every tap first, then add up the shifted products.

The taps become columns of one plain product. That fills tiles which few channels would leave empty, and multiplies
no padding. With `last`, only the last axis's taps do so, which leaves fewer products to store.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import FALSE, Call, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import by_name, points, reductions
from opgen.compiler.schedules.contraction.turns import Turns
from opgen.compiler.schedules.contraction.windows import (
    FEWEST_FLOPS,
    Slide,
    cost_of_stages,
    is_narrow,
    plain_choice,
    plain_space,
    slides,
    taps_apart,
)
from opgen.compiler.schedules.loops import has_rows
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

# Columns that a product's narrowest efficient tile has.
_TILE = {"cpu": 16, "gpu": 16, "tensor cores": 64}
_MOST_COLUMNS = 63


@dataclass(frozen=True)
class _Stages:
    multiply: Assign
    add: list[Statement]
    columns: int
    taps: int


def _reach(window: Load, slide: Slide) -> tuple[Index, int, Expr]:
    """The positions along a slide at which the window is not padding: an index, its start, and the one that is read."""
    place, tap, backward = slide
    last = (tap.extent - 1) * backward
    tests = make.all_of(test for test in make.conjuncts(window.guard) if test.free == {place, tap})
    live = [
        n
        for n in range(place.extent + tap.extent - 1)
        if walk.substitute(tests, {place: make.const(n), tap: make.const(last)}) is not FALSE
    ] or [0]
    position = place + (last - tap if backward else tap) - live[0]
    return Index(f"under {place.name}", live[-1] - live[0] + 1), live[0], position


@lru_cache(maxsize=256)
def _stages(task: Task, last: int) -> _Stages | None:
    found = reductions(task.stores)
    if (
        len(found) != 1
        or task.general
        or has_rows(task)
        or not all(isinstance(s, Assign) for s in task.stores)
        or found[0].reducer != "sum"
    ):
        return None
    (node,) = found
    factors = node.body.args if isinstance(node.body, Call) and node.body.name == "mul" else ()
    if not factors or not all(isinstance(each, Load) for each in factors) or node.dtype.kind != "float":
        return None
    window, weights = sorted(factors, key=lambda each: -points(each.free))
    own = [index for index in task.outer if index not in weights.free]
    apart = taps_apart(window, own, node.indices)
    summed = [index for each in node.indices for index in by_name(apart.get(each, each).free)]
    window, weights = walk.substitute(window, apart), walk.substitute(weights, apart)
    assert isinstance(window, Load)
    found_slides = [slide for slide in slides(window, own, summed) if slide.place in own][-last:]
    taps = [slide.tap for slide in found_slides]
    depth = [index for index in summed if index not in taps]
    if not taps or not depth or not weights.free.issuperset(taps):
        return None
    under: dict[Index, Index] = {}
    source: dict[Index, Expr] = {}
    positions: dict[Index, Expr] = {}
    for slide in found_slides:
        index, start, position = _reach(window, slide)
        under[slide.place], positions[index] = index, position
        source |= {slide.place: index + start, slide.tap: make.const((slide.tap.extent - 1) * slide.backward)}
    columns = [index for index in task.outer if index not in window.free]
    loops = (*(under.get(index, index) for index in task.outer if index in window.free), *taps, *columns)
    products = make.array("products", node.dtype, [points(loops)])
    value = make.reduce("sum", depth, walk.substitute(window, source) * weights)
    inside = make.in_range(list(positions.values()), [index.extent for index in positions])
    total = make.reduce("sum", taps, make.load(products, [walk.substitute(position_in(loops), positions)], inside))
    change = walk.replacer(dict[Expr, Expr]({node: total}).get)
    multiply = Assign(products, loops, (position_in(loops),), value, task.stores[0].origin)
    return _Stages(
        multiply, [walk.map_expressions(store, change) for store in task.stores], points(columns), points(taps)
    )


def _turns(task: Task, stages: _Stages, target: Target) -> Turns:
    return Turns.of(task, task.outer[0], stages.multiply.target.nbytes, 0, target)


def _waste(columns: int, kind: str) -> float:
    """A single column is no product, and its sums run in lanes instead."""
    return min(-(-columns // _TILE[kind]) * _TILE[kind] / columns, _TILE[kind] / 2)


def _relative_cost(task: Task, stages: _Stages, kind: str) -> float:
    (node,), (plain,) = reductions(task.stores), reductions([stages.multiply])
    size, waste = stages.multiply.target.size, _waste(stages.columns, kind)
    cost = 2 * size * points(plain.indices) * _waste(stages.columns * stages.taps, kind) + cost_of_stages(1, size, kind)
    if kind == "cpu" and 1 < stages.columns < 8:
        # So few columns fill no vector when they are added up, and a direct product swaps them with its rows.
        cost, waste = cost + cost_of_stages(0, size, kind), min(waste, 3)
    return cost / (2 * points([*task.outer, *node.indices]) * waste)


def space(task: Task, target: Target) -> Space | None:
    kind = "tensor cores" if is_narrow(task, target) else target.kind
    variants = {last: stages for last in (0, 1) if task.flops >= FEWEST_FLOPS and (stages := _stages(task, last))}
    if 0 not in variants or variants[0].columns > _MOST_COLUMNS:
        return None
    cost, last = min((_relative_cost(task, stages, kind), last) for last, stages in variants.items())
    stages = variants[last]
    inner = plain_space(stages.multiply, target, task.precision, task.densities) if cost < 1.5 else None
    if inner is None:
        return None
    default, *seeds = (
        Choice("spread", each.changed(last=last).parameters) for each in (inner.default, *inner.seeds[:2])
    )
    reason = "It sums over windows into few channels, so each tap is multiplied first and shifted afterwards."
    staged = stages.multiply.target.nbytes
    if target.kind == "cpu":
        promising = cost < 0.8 and _turns(task, stages, target).are_modest(staged, target)
    else:  # A GPU holds all the products at once.
        promising = cost < 0.7 and staged <= 2 * max(array.nbytes for array in task.arrays)
    return Space(default, inner.values, tuple(seeds), reason, promising)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    last = choice.get("last", 0)
    stages = _stages(task, last)
    if stages is None:
        raise Unfit
    turns = _turns(task, stages, target)
    task, stages = turns.task, _stages(turns.task, last)
    if stages is None or stages.multiply.target.nbytes > target.max_allocation:
        raise Unfit
    products = lower_stage([stages.multiply], stages.multiply.indices, task, target, plain_choice(choice, target))
    return turns.all(products + lower_stage(stages.add, task.outer, task, target))
