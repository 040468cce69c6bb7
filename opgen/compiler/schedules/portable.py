"""The schedule that runs anywhere: a work-item for each point, no barrier, no local memory, sizes as arguments."""

from __future__ import annotations

from contextlib import ExitStack

from opgen.compiler.codegen import folds
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.statements import expressions, is_sort
from opgen.compiler.passes.indexing import points
from opgen.compiler.schedules import ordered
from opgen.compiler.schedules.loops import bind_digits, by_level, only_assigns
from opgen.compiler.schedules.sorting import merging
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Space, Task


def space(task: Task, target: Target) -> Space:
    return Space(PORTABLE, {}, reason="It runs on any device.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    group = min(target.group_limit, 64)
    if is_sort(task.stores[0]):
        return merging.lower_portably(task, target, group)
    if not only_assigns(task):
        return ordered.lower_serially(task, target, group, 1, portable=True)
    code = Code(task, target, portable=True)
    position, groups = code.work_item(points(task.outer), group)
    bind_digits(code, position, task.outer)
    folds.all_serially(code, [expr for store in task.stores for expr in expressions(store)])
    for inner, stores in by_level(task.stores, task.outer).items():
        with ExitStack() as loops:
            for index in inner:
                code.hoist(store.value for store in stores)
                loops.enter_context(code.loop(index))
            code.store_all(stores)
    return [code.kernel("portable", groups, group)]
