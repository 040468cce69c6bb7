"""Finds loops of short works in which samples never meet, such as a small recurrent layer, and makes strands.

A strand is one launch, in which each work-group takes its share of the samples through all the works. It needs at most
barriers where separate works need launches, but each group reads all the weights, so those have to be few.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from opgen.compiler.ir.nodes import Array, digest_of
from opgen.compiler.passes.indexing import reductions
from opgen.compiler.schedules import strand
from opgen.compiler.strands.chains import FEWEST_TURNS, PATIENCE, SHALLOWEST, Survey, is_loop
from opgen.compiler.strands.memory import pack, reuse
from opgen.compiler.strands.shares import shares_of
from opgen.compiler.target import Target
from opgen.compiler.task import Task, Work

_SMALLEST_GROUP = 64


@dataclass(frozen=True)
class Strands:
    """The numbers of each strand's works. Their many small arrays lie in a few `wholes`, from `offsets` on."""

    runs: tuple[range, ...] = ()
    wholes: Mapping[Array, Array] = field(default_factory=dict)
    offsets: Mapping[Array, int] = field(default_factory=dict)


def find_strands(works: Sequence[Work], external: Collection[Array], target: Target) -> tuple[list[Work], Strands]:
    """The works in an order in which those of each strand follow each other."""
    uses = Counter(work.task for work in works)
    turns = [task for task, count in uses.items() if count >= FEWEST_TURNS and reductions(task.stores)]
    small_groups = target.kind == "gpu" and target.group_limit < _SMALLEST_GROUP
    if not (turns and target.strands) or target.cuts_loops or small_groups:
        return list(works), Strands()
    order: list[Work | list[Work]] = list(works)
    _gather(order, {task: shares_of(task.outer[0].extent, target) for task in turns if task.outer}, external, target)
    # A batch of one has no loop over samples, and a loop with very little work needs none.
    _gather(order, dict.fromkeys(turns, 1), external, target)
    result, runs = list[Work](), list[range]()
    for entry in order:
        runs += [range(len(result), len(result) + len(entry))] if isinstance(entry, list) else []
        result += entry if isinstance(entry, list) else [entry]
    # A GPU's compiler would copy the loop's code for each array that takes turns.
    result = reuse(result, runs, external) if target.kind == "cpu" else result
    return result, Strands(tuple(runs), *pack(result, runs, external, target))


def _gather(
    order: list[Work | list[Work]], counts: Mapping[Task, int], external: Collection[Array], target: Target
) -> None:
    """Replaces the works of each strand by their list. The next task that is in `counts` gives its shares."""
    tried: set[tuple[int, int]] = set()
    unfit: set[tuple[Task, int]] = set()
    start = 0
    while start < len(order):
        ahead = (each.task for each in order[start : start + PATIENCE] if isinstance(each, Work))
        shares = next((counts[task] for task in ahead if task in counts), 0)
        if not shares or (id(order[start]), shares) in tried:
            start += 1
            continue
        survey = Survey(shares, external, target, unfit).filled(order, start)
        loops = [chain.works for chain in survey.chains if is_loop(chain.works)]
        rest = [work for chain in survey.chains if not is_loop(chain.works) for work in chain.works]
        # Asked last, since the answer takes generating code.
        if found := {(w.task, shares) for loop in loops for w in loop if not strand.fits(w.task, shares, target)}:
            unfit |= found
        elif loops:
            end = start + sum(map(len, [survey.before, rest, *loops, survey.after]))
            order[start:end] = [*survey.before, *rest, *(_in_shares(loop, shares) for loop in loops), *survey.after]
        else:
            tried.update((id(work), shares) for work in (rest if len(rest) >= SHALLOWEST else ()))
            start += 1


def _in_shares(works: Sequence[Work], shares: int) -> list[Work]:
    def marked(task: Task) -> Task:
        return replace(task, shares=shares, key=digest_of(task.key, shares), family=digest_of(task.family, "strand"))

    return [replace(work, task=marked(work.task)) for work in works]
