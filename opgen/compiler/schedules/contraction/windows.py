"""What the schedules share that turn a sum over sliding windows into a plain product with other stages around it."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from opgen.compiler.ir import walk
from opgen.compiler.ir.nodes import Affine, Expr, Index
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.flatten import make_task
from opgen.compiler.passes.indexing import by_name, factor, reductions, reindex
from opgen.compiler.passes.zeros import Densities
from opgen.compiler.schedules.contraction import packed, sparse, thirds, tiled, warp, warpgroup
from opgen.compiler.target import Precision, Target
from opgen.compiler.task import Choice, Space, Task

FEWEST_FLOPS, _MOST_TAPS = 2**22, 11
_PREFERRED = {
    "warpgroup": ("wgmma", warpgroup),
    "warp": ("mma", warp),
    "thirds": (thirds.NAME, thirds),
    "sparse": (sparse.NAME, sparse),
}
# Operations of a product that take as long as moving one element to or from memory, and as a launch.
_FLOPS_PER_ACCESS = {"cpu": 36, "gpu": 48, "tensor cores": 440}
_FLOPS_PER_LAUNCH = {"cpu": 2**22, "gpu": 2**27, "tensor cores": 2**31}


class Slide(NamedTuple):
    """An operand reads `place + tap`, or with `backward` `place - tap`."""

    place: Index
    tap: Index
    backward: bool


def slides(operand: Expr, own: Sequence[Index], depth: Sequence[Index]) -> list[Slide]:
    """The pairs of an index of the operand's own and one of the depth that it uses only as a sum or a difference."""
    steps: dict[Expr, dict[Expr, int]] = {}
    alone: set[Expr] = set()
    for node in walk.nodes(operand):
        if isinstance(node, Affine):
            for term, step in node.terms:
                steps.setdefault(term, {})[node] = step
        else:
            alone.update(node.children)
    found = []
    for pair in itertools.product(own, depth):
        tap, place = sorted(pair, key=lambda index: index.extent)
        if tap.extent <= _MOST_TAPS and alone.isdisjoint(pair) and tap in steps and place in steps:
            same = (sign for sign in (1, -1) if steps[tap] == {n: sign * step for n, step in steps[place].items()})
            found += [Slide(place, tap, sign < 0) for sign in same]
    return found if len({index for slide in found for index in slide[:2]}) == 2 * len(found) else []


def taps_apart(operand: Expr, own: Sequence[Index], depth: Sequence[Index]) -> dict[Index, Expr]:
    """Where no padding comes between them, a row's taps and its channels are one loop. Gives it as two again."""
    positions = [load.at[0] for load in walk.loads(operand)]
    for joined, place in itertools.product(depth, own):
        steps = {(factor(at, joined), factor(at, place)) for at in positions}
        for unit, channels in steps if len(steps) == 1 else ():
            if unit == 1 and channels and 1 < channels < joined.extent and joined.extent % channels == 0:
                tap = Index(f"{joined.name} a", joined.extent // channels)
                return {joined: tap * channels + Index(f"{joined.name} b", channels)}
    return {}


def undilated(task: Task) -> Task:
    """A window with gaps is a plain one over every so-manyth place. Gives the task with a loop for each of the two."""
    values: dict[Index, Expr] = {}
    for load in walk.loads(*reductions(task.stores)) if not task.general else ():
        for place, tap in itertools.permutations(by_name(load.free), 2):
            unit, step = (abs(factor(load.at[0], index) or 0) for index in (place, tap))
            gap = step // unit if unit and step % unit == 0 and tap.extent <= _MOST_TAPS else 0
            if gap > 1 and place.extent % gap == 0 and place.extent // gap > tap.extent:
                values[place] = Index(f"{place.name} a", place.extent // gap) * gap + Index(f"{place.name} b", gap)
    if not values:
        return task
    stores = tuple(reindex(store, values) for store in task.stores)
    return replace(task, stores=stores, outer=stores[0].indices, key=f"{task.key} undilated", tallies=None)


def is_narrow(task: Task, target: Target) -> bool:
    """Whether its products run on tensor cores at their full speed."""
    return task.precision != "fp32" and "mma" in target.features


def cost_of_stages(count: int, elements: int, kind: str) -> int:
    """In operations of a product, for `count` further stages that pass so many elements through memory."""
    return 2 * elements * _FLOPS_PER_ACCESS[kind] + count * _FLOPS_PER_LAUNCH[kind]


def plain_space(
    product: Assign, target: Target, precision: Precision = "fp32", densities: Densities | None = None
) -> Space | None:
    """The choices for a stage's product. Those of a preferred schedule name it in a parameter."""
    task = make_task([product], product.indices, precision, densities=densities)[0]
    for parameter, (_, module) in _PREFERRED.items():
        space: Space | None = module.space(task, target)
        if space is not None and space.promising:
            default, *seeds = (choice.changed(**{parameter: 1}) for choice in (space.default, *space.seeds))
            return replace(space, default=default, seeds=tuple(seeds))
    return (packed.space if target.kind == "cpu" else tiled.space)(task, target)


def plain_choice(choice: Choice, target: Target) -> Choice:
    named = (schedule for parameter, (schedule, _) in _PREFERRED.items() if choice.get(parameter, 0))
    return Choice(next(named, "packed" if target.kind == "cpu" else "tiled"), choice.parameters)
