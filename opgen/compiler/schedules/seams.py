"""Cuts a map at the seams of a concatenation, so that each stretch works out only its own side."""

from __future__ import annotations

import itertools

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Call, Const, Expr, Index
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import factor, points, reductions
from opgen.compiler.schedules.loops import moved
from opgen.compiler.task import Task

_FEWEST_POINTS, _MOST_SEAMS = 2**15, 7


def cut_at_seams(task: Task, width: int) -> list[tuple[list[Statement], list[Index]]]:
    """The stores and loops of each side, if vectors of `width` along the last loop would straddle a seam."""
    small = points(task.outer) < _FEWEST_POINTS
    if small or task.general or reductions(task.stores) or not all(isinstance(s, Assign) for s in task.stores):
        return []
    guards = dict.fromkeys(load.guard for load in walk.loads(*(store.value for store in task.stores)))
    last = task.outer[-1]
    sides = [guard for guard in guards if last in guard.free]
    seams = sorted({_seam(test, last) for guard in sides for test in make.conjuncts(guard)} - {0})
    # With one side it is padding, where a straddling vector repeats no work.
    if len(sides) < 2 or len(seams) > _MOST_SEAMS or not any(seam % width for seam in seams):
        return []
    pieces = []
    for start, end in itertools.pairwise([0, *seams, last.extent]):
        own = Index(f"{last.name} from {start}", end - start)
        loops = [*task.outer[:-1], own] if own.extent > 1 else [*task.outer[:-1]]
        pieces.append(([moved(store, {last: own + start}) for store in task.stores], loops))
    return pieces


def _seam(test: Expr, index: Index) -> int:
    """The first value of the index on the far side of a test that it settles by itself. Or zero."""
    if not (isinstance(test, Call) and test.name in ("lt", "ge") and test.args[0].dtype.kind == "int"):
        return 0
    position, bound = test.args
    if (step := factor(position, index) or 0) <= 0 or not isinstance(bound, Const):
        return 0
    low, high = affine.interval(position - index * step)
    seam = -((low - int(bound.value)) // step)
    return seam if 0 < seam < index.extent and step * (seam - 1) + high < bound.value else 0
