"""Rows that are scattered into a small table, seen from the table: a work-group finds and adds up one row's terms.

Each group tests every point of its share, so this is offered only where the table has few rows beside their length.
"""

from __future__ import annotations

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import Accumulator, position_in
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Expr, Index, Select
from opgen.compiler.ir.statements import Scatter
from opgen.compiler.passes.indexing import factor, points
from opgen.compiler.schedules.loops import bind_digits, dividing, power_above, power_below, powers
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_SHORTEST_ROW, _MOST_POINTS, _BITS = 64, 2**13, 32


class _Rows:
    """A scatter whose target is `copies` tables of `row` rows by `column`. `start` is where a point's row starts."""

    def __init__(self, store: Scatter) -> None:
        (at,) = store.at
        position, self.inside = (at.then, at.condition) if isinstance(at, Select) else (at, TRUE)
        owners = [index for index in store.indices if index in store.owners]
        self.store, self.serial = store, [index for index in store.indices if index not in owners]
        if not owners or factor(position, owners[-1]) != 1 or owners[-1] in self.inside.free:
            raise Unfit
        *self.copies, self.column = owners
        self.start = position - self.column
        rows, rest = divmod(store.target.size, points(owners))
        self.row = Index("row", rows)
        self.own = (position_in(self.copies) * rows + self.row) * self.column.extent
        by_data = self.start - position_in(self.copies) * rows * self.column.extent
        terms, constant = affine.split(by_data)
        in_rows = all(step % self.column.extent == 0 for step in (*terms.values(), constant))
        if rest or not in_rows or any(term in self.copies for term in terms) or store.value.dtype.kind != "float":
            raise Unfit


def _rows(task: Task, target: Target) -> _Rows:
    store = task.stores[0]
    if not isinstance(store, Scatter) or target.kind != "gpu" or target.local_is_global or task.general:
        raise Unfit
    rows = _Rows(store)
    if max(_SHORTEST_ROW, rows.row.extent // 4) > rows.column.extent or points(rows.serial) > _MOST_POINTS:
        raise Unfit
    return rows


def space(task: Task, target: Target) -> Space | None:
    try:
        rows = _rows(task, target)
    except Unfit:
        return None
    limit = power_below(min(target.group_limit, 256))
    width = 8 if rows.column.extent >= 512 else 4
    default = {"group": min(max(power_above(rows.column.extent / width), 32), limit), "width": width}
    values = {"group": powers(32, limit), "width": (1, 2, 4, 8)}
    return Space(Choice.of("collect", default), values, reason="It scatters long rows into a table that has few.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    rows, code, threads = _rows(task, target), Code(task, target), choice["group"]
    count, width = points(rows.serial), dividing(choice["width"], rows.column.extent)
    vectors, words = rows.column.extent // width, -(-count // _BITS)
    part = Index("part", -(-vectors // threads))
    grid = [*rows.copies, rows.row, part]
    bind_digits(code, code.index(points(grid), "group"), grid)
    found, shape = code.local("uint", words), [index.extent for index in rows.serial]

    def at(text: str) -> dict[Index, Expr]:
        return dict(zip(rows.serial, affine.unflatten(code.index(count, text), shape), strict=True))

    code.line(f"for (int word = item; word < {words}; word += {threads}) {found}[word] = 0;")
    code.barrier()
    with code.block(f"for (int point = item; point < {count}; point += {threads})"):
        hits = make.all_of([rows.inside, make.call("eq", rows.start, rows.own)])
        with code.when(walk.substitute(hits, at("point"))):
            code.line(f"atomic_or({found} + point / {_BITS}, 0x80000000u >> point % {_BITS});")
    code.barrier()
    with code.block(f"if ({code.value(part)} * {threads} + item < {vectors})"):
        column = code.index(vectors, f"{code.value(part)} * {threads} + item") * width + lane(width)
        total = Accumulator(code, "sum", rows.store.value.dtype, width, ())
        # The bits are taken in order, so the sum is the serial one's.
        with (
            code.block(f"for (int word = 0; word < {words}; word++)"),
            code.block(f"for (uint bits = {found}[word]; bits; bits ^= 0x80000000u >> clz(bits))"),
        ):
            term = walk.substitute(rows.store.value, at(f"word * {_BITS} + (int)clz(bits)") | {rows.column: column})
            total.add(term, column)
        result = code.adopt(total.fields[0], rows.store.value.dtype, width)
        memory.store(code, rows.store.target, rows.own + column, result)
    return [code.kernel(str(choice), points(grid), threads)]
