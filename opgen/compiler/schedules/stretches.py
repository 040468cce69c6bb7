"""A task's tallies on a CPU: a work-item sums the rows that it has just written, while they are in its cache."""

from __future__ import annotations

import math
from collections.abc import Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import affine
from opgen.compiler.ir.nodes import TRUE, Expr, Index
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import points
from opgen.compiler.schedules.contraction.blocks import Block
from opgen.compiler.schedules.loops import dividing, moved, native_width
from opgen.compiler.task import Task

_MOST_VECTORS = 4


def stretch_of(task: Task, stores: Sequence[Statement], parallel: Sequence[Index]) -> int:
    """How many neighbouring elements of every result each point of the `parallel` loops writes, in order. Or zero."""
    stretch, rest = divmod(points(task.outer), points(parallel))
    for store in stores:
        if rest or not isinstance(store, Assign) or store.where is not TRUE or store.target.size != points(task.outer):
            return 0
        low, high = affine.interval(store.at[0] - position_in(parallel) * stretch)
        if low < 0 or high >= stretch:
            return 0
    return stretch


def add_tallies(code: Code, stretch: int, number: Expr, columns: Block | None = None) -> None:
    """Sums stretch `number`, if that is one of the task's blocks. `columns` are the work-item's own, unless all are."""
    tallies = code.task.tallies
    if tallies is None or stretch != tallies.length * tallies.column.extent:
        return
    if points(code.task.outer) != points([tallies.row, tallies.column]):
        return
    start: Expr = affine.integer(0)
    count, unit = str(tallies.column.extent), tallies.column.extent
    if columns is not None:
        if columns.axis.last.extent != tallies.column.extent:
            return
        start, count, unit = columns.start, columns.length, math.gcd(columns.axis.chunk, unit)
    width = dividing(native_width(code.task, code.target), unit)
    step = width * next(n for n in range(_MOST_VECTORS, 0, -1) if unit // width % n == 0)
    block, name = code.index(tallies.block.extent, code.value(number)), code.name("column")
    code.keep_scalar()
    with code.block(f"for (int {name} = 0; {name} < {count}; {name} += {step})"):
        first = code.index(tallies.column.extent // step, f"({code.value(start)} + {name}) / {step}") * step
        places = [{tallies.block: block, tallies.column: first + at + lane(width)} for at in range(0, step, width)]
        code.store_all([moved(statement, place) for place in places for statement in tallies.statements])
