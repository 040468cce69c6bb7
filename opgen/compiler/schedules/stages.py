"""Lets a schedule run extra statements, on scratch arrays, before or after its own kernel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir.nodes import Index
from opgen.compiler.ir.statements import Statement
from opgen.compiler.passes.flatten import make_task
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task


def lower_stage(
    stores: Sequence[Statement], outer: Sequence[Index], parent: Task, target: Target, choice: Choice | None = None
) -> list[Kernel]:
    """Kernels for the stores, on the parent's arrays. Without a choice they get their own default."""
    from opgen.compiler import schedules  # the registry is built on the schedules that call this

    stores = [replace(store, indices=tuple(outer)) for store in stores]
    task, subjects = make_task(stores, outer, parent.precision, parent.general, parent.shift_of, parent.densities)
    kernels = schedules.lower(task, target, choice) if choice else schedules.lower_default(task, target)[1]
    if choice is None:
        kernels = [replace(kernel, auxiliary_traffic=kernel.auxiliary_traffic or task.traffic) for kernel in kernels]
    return [kernel.on(subjects, f"{task.key}.") for kernel in kernels]
