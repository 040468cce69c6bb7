"""A recurrence whose steps mix values only within a sample: each group takes one sample through all the steps."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.render import BARRIER
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Const, Index
from opgen.compiler.ir.statements import Recurrence, Statement
from opgen.compiler.passes.batch import length_of
from opgen.compiler.passes.indexing import factor, points
from opgen.compiler.schedules.loops import bind_digits, native_width, power_above, power_below
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task

NAME = "recurrence"
_GPU_LANES, _LARGEST_GROUP = 32, 256
# Times on a GPU, counted in the operations of one work-item.
_OPERATIONS_IN_READ, _OPERATIONS_IN_LAUNCH = 16, 256


def stays_in_line(store: Recurrence) -> bool:
    """Whether it reads its own target only at other steps of the same line."""
    stride = factor(store.at[0], store.along) or 1
    for load in (load for load in walk.loads(store.value) if load.array is store.target):
        distance = load.at[0] - store.at[0]
        if not isinstance(distance, Const) or distance.value % stride:
            return False
        if not 0 < distance.value // stride * (1 if store.reverse else -1) < store.along.extent:
            return False
    return True


@contextmanager
def each_step(code: Code, store: Recurrence) -> Iterator[None]:
    """Loops over the steps in the order in which they depend on each other."""
    with code.loop(store.along.extent) as step:
        code.known[store.along] = code.value(store.along.extent - 1 - step if store.reverse else step)
        yield


def _within_sample(store: Recurrence) -> list[Index]:
    return [index for index in store.indices if index is not store.along and index not in store.owners]


def _pays(task: Task, store: Recurrence, target: Target, threads: int) -> bool:
    """Few samples leave units idle, and small ones lanes. That must cost less than the launch that each step saves."""
    crowding, lanes = target.compute_units / points(store.owners), 1.0
    if target.kind == "gpu":
        # A GPU's step is mostly waiting, so what counts is how many points a work-item takes one after another.
        lanes, turns = max(_GPU_LANES / threads, 1), -(-points(_within_sample(store)) // threads)
        wait = task.flops / points(store.indices) + _OPERATIONS_IN_READ
        if crowding > 1 and (turns - 1) * wait > _OPERATIONS_IN_LAUNCH:
            return False
    return length_of(task.flops, task.traffic, target) * (max(crowding, 1) * lanes - 1) < store.along.extent


def space(task: Task, target: Target) -> Space | None:
    store: Statement = task.stores[0]
    if not isinstance(store, Recurrence) or stays_in_line(store) or target.cuts_loops:
        return None
    values: dict[str, tuple[int, ...]]
    if target.kind == "cpu":
        default, values = {"group": 1, "width": native_width(task, target)}, {"width": (1, 4, 8, 16)}
    else:
        limit = power_below(min(target.group_limit, _LARGEST_GROUP))
        default = {"group": min(power_above(points(_within_sample(store))), limit), "width": 1}
        values = {"group": (32, 64, 128, 256, 512)}
    promising = _pays(task, store, target, default["group"])
    return Space(Choice.of(NAME, default), values, (), "Steps run in order, and samples never meet.", promising)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    (store,), code, threads = task.stores, Code(task, target), choice["group"]
    assert isinstance(store, Recurrence)
    samples, within = [index for index in store.indices if index in store.owners], _within_sample(store)
    if within and factor(store.at[0], last := within[-1]) == 1:
        width = min(choice["width"], power_below(last.extent))
        within[-1] = vectors = Index("vectors", -(-last.extent // width))
        # A ragged last vector overlaps the one before. No step reads its own results, so both write the same.
        first = make.call("min", vectors * width, last.extent - width)
        store = walk.map_expressions(store, walk.substituter({last: first + lane(width)}))
    bind_digits(code, code.index(points(samples), "group"), samples)
    with each_step(code, store):
        with ExitStack() as scopes:
            if threads == 1:
                for index in within:
                    scopes.enter_context(code.loop(index))
            else:
                count = points(within)
                number = scopes.enter_context(code.loop(-(-count // threads))) * threads + code.index(threads, "item")
                scopes.enter_context(code.when(make.call("lt", number, count)))
                bind_digits(code, code.index(count, code.value(number)), within)
            code.store_all([store])
        if threads > 1:
            code.line(BARRIER)
            code.cooperates = True
    # `restrict` would let a compiler keep values of the target across the barrier.
    code.parameters[store.target] = replace(code.parameters[store.target], exclusive=False)
    return [code.kernel(str(choice), points(samples), threads, alone=True)]
