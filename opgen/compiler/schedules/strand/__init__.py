"""The strand schedule: a work-group for each share of the samples, which can go on to its next task by itself."""

from __future__ import annotations

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.schedules.loops import native_width, powers
from opgen.compiler.schedules.strand import blocks, teams
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task

NAME = "strand"


def fits(task: Task, shares: int, target: Target) -> bool:
    return bool(blocks.kernels_for(task, shares, target)) if target.kind == "cpu" else teams.fits(task, shares)


def space(task: Task, target: Target) -> Space | None:
    if not task.shares:
        return None
    reason = "It is a step of a loop in which samples do not meet."
    if target.kind == "cpu":
        return Space(Choice(NAME), {}, reason=reason)
    return Space(Choice.of(NAME, {"width": native_width(task, target)}), {"width": powers(1, 8)}, reason=reason)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    return [(blocks if target.kind == "cpu" else teams).emit(task, target, choice)]
