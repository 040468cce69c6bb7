"""A CPU's share of a strand's task: one work-item runs the usual kernels for a block of samples, group by group."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.render import Joint
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Index, Scalar
from opgen.compiler.passes.flatten import make_task
from opgen.compiler.passes.indexing import reindex
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Task, Unfit

_BLOCK = Scalar("block of samples", DType.int64)
# Inlined, each call of a product might take a stack of its own.
_APART = "__attribute__((noinline)) "


@lru_cache(maxsize=1024)
def kernels_for(task: Task, shares: int, target: Target) -> list[Kernel]:
    """The kernels for one block, or none if they would need scratch, which all blocks would share."""
    from opgen.compiler import schedules  # the registry is built on this schedule

    # The bounds tell the compiler what the scalar can be.
    block = make.call("min", make.call("max", _BLOCK, 0), shares - 1)
    own = [Index("within block", index.extent // shares) for index in task.outer[:1]]
    place = {index: block * part.extent + part for index, part in zip(task.outer, own, strict=False) if shares > 1}
    outer = [*own, *task.outer[1:]] if place else task.outer
    stores = [replace(reindex(s, place), indices=(*outer, *s.indices[len(outer) :])) for s in task.stores]
    part, subjects = make_task(stores, outer, task.precision, shifts=task.shift_of)
    core = replace(target, compute_units=1)
    for choice in (space.default for space in schedules.options(part, core) if space.default != PORTABLE):
        with suppress(Unfit):
            kernels = schedules.lower(part, core, choice.changed(split=1) if choice.get("split", 1) > 1 else choice)
            if all(k.group_size == 1 and set(k.arrays("write")) <= part.written for k in kernels):
                return [kernel.on(subjects, "") for kernel in kernels]
    return []


def emit(task: Task, target: Target, choice: Choice) -> Kernel:
    kernels, joint, lines = kernels_for(task, task.shares, target), Joint(1, _APART), list[str]()
    if not kernels:
        raise Unfit
    for kernel in kernels:
        given = ["group" if p.subject is _BLOCK else joint.shared(p, (p.role, p.subject)) for p in kernel.parameters]
        call = joint.add(kernel).text("each", given)
        lines += ["    #pragma unroll 1", f"    for (int each = 0; each < {kernel.groups}; each++) {call}"]
    return Kernel(
        "\n".join(lines),
        tuple(joint.parameters.values()),
        tuple(joint.helpers.items()),
        task.shares,
        1,
        str(choice),
        alone=True,
        hint=kernels[0].hint,
        faults=tuple({fault: None for kernel in kernels for fault in kernel.faults}),
    )
