"""Rows that are scattered into a small table: a work-group for each row tests every point, and adds up its own."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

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
        if owners and factor(position, owners[-1]) == 1 and owners[-1] not in self.inside.free:
            *self.copies, self.column = owners
            self.start = position - self.column
        else:
            self.copies, self.column, self.start = owners, Index("column", 1), position
        rows, rest = divmod(store.target.size, points(owners))
        self.row = Index("row", rows)
        self.table = position_in(self.copies) * rows * self.column.extent
        terms, constant = affine.split(self.start - self.table)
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
    return Space(Choice.of("collect", default), values, reason="It scatters rows into a small table.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    rows, code, threads = _rows(task, target), Code(task, target), choice["group"]
    length, width = rows.column.extent, dividing(choice["width"], rows.column.extent)
    part = Index("part", -(-length // width // threads))
    grid = [*rows.copies, rows.row, part]
    bind_digits(code, code.index(points(grid), "group"), grid)
    vector = code.index(part.extent * threads, f"{code.value(part)} * {threads} + item")
    column = code.index(length // width, code.value(vector)) * width + lane(width)
    has_column, table, dtype = make.call("lt", vector, length // width), rows.store.target, rows.store.value.dtype
    hits = make.all_of([rows.inside, make.call("eq", affine.floordiv(rows.start - rows.table, length), rows.row)])
    total = Accumulator(code, "sum", dtype, width, ())
    with _each_hit(code, rows, hits, has_column, threads) as point:
        total.add(walk.substitute(rows.store.value, point | {rows.column: column}), column)
    result = code.adopt(total.fields[0], dtype, width)
    memory.store(code, table, rows.table + rows.row * length + column, result, has_column)
    return [code.kernel(str(choice), points(grid), threads)]


@contextmanager
def _each_hit(code: Code, rows: _Rows, hits: Expr, active: Expr, threads: int) -> Iterator[dict[Index, Expr]]:
    """A loop over the points that the group has to add. It marks them first, and then takes them in order."""
    count, shape = points(rows.serial), [index.extent for index in rows.serial]
    words = -(-count // _BITS)
    found = code.local("uint", words)

    def at(text: str) -> dict[Index, Expr]:
        return dict(zip(rows.serial, affine.unflatten(code.index(count, text), shape), strict=True))

    code.line(f"for (int word = item; word < {words}; word += {threads}) {found}[word] = 0;")
    code.barrier()
    with (
        code.block(f"for (int point = item; point < {count}; point += {threads})"),
        code.when(walk.substitute(hits, at("point"))),
    ):
        code.line(f"atomic_or({found} + point / {_BITS}, 0x80000000u >> point % {_BITS});")
    code.barrier()
    with (
        code.when(active),
        code.block(f"for (int word = 0; word < {words}; word++)"),
        code.block(f"for (uint bits = {found}[word]; bits; bits ^= 0x80000000u >> clz(bits))"),
    ):
        yield at(f"word * {_BITS} + (int)clz(bits)")
