"""Scatters into a large table on a GPU: each row gets a list of its points, and then adds up their terms.

Atomic counters fill the lists in any order. Sorting each list afterwards gives the same bits on every run.
A list can be as long as all the points, as that of a padding token is. So a long one is sorted by way of counts for
each stretch of the points, and is added up in pieces.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import BLOCK, Accumulator
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import TRUE, Array, Expr, Index, Select
from opgen.compiler.ir.statements import Scatter
from opgen.compiler.passes.indexing import factor, points
from opgen.compiler.passes.link import FEWEST_LISTED, LANES
from opgen.compiler.schedules.loops import dividing, power_above, power_below, powers
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_SHORTEST_PIECE = 256


def _scatter(task: Task, target: Target) -> Scatter | None:
    store = task.stores[0]
    if not isinstance(store, Scatter) or target.kind != "gpu" or task.general or store.value.dtype.kind != "float":
        return None
    long = points(store.indices) >= FEWEST_LISTED * points(store.owners)
    return store if long and max(points(store.indices), store.target.size) < 2**31 else None


def space(task: Task, target: Target) -> Space | None:
    if (store := _scatter(task, target)) is None:
        return None
    limit = power_below(min(target.group_limit, 256))
    default, values = {"group": min(limit, 128), "width": 4}, {"group": powers(32, limit), "width": (1, 2, 4, 8)}
    # Enough owners keep the device busy while each goes through its points in order.
    promising = 2 * points(store.owners) < LANES["gpu"] * target.compute_units
    return Space(Choice.of("list", default), values, (), "It scatters into a large table.", promising)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if (store := _scatter(task, target)) is None:
        raise Unfit
    lists = _Lists(task, target, choice, store)
    steps = (lists.clear, lists.count, lists.allot, lists.fill, lists.sort, lists.add_pieces, lists.add_up)
    return [step() for step in steps]


class _Lists:
    """The kernels, in order.

    A list of more than `piece` points is long, and has a slot for each piece of it. After the rows' own counts come
    the numbers of places and of slots that have been allotted, and then for each slot a count for each stretch.
    """

    def __init__(self, task: Task, target: Target, choice: Choice, store: Scatter) -> None:
        self.task, self.target, self.choice, self.store = task, target, choice, store
        (at,) = store.at
        position, self.inside = (at.then, at.condition) if isinstance(at, Select) else (at, TRUE)
        self.column = next((i for i in store.owners if self._spans_rows(position, i)), Index("column", 1))
        self.row = affine.floordiv(walk.substitute(position, {self.column: affine.integer(0)}), self.column.extent)
        self.placing = [index for index in store.indices if index is not self.column]
        self.rows, self.points = store.target.size // self.column.extent, points(self.placing)
        self.piece = max(power_above(math.sqrt(self.points)), _SHORTEST_PIECE)
        self.stretches = -(-self.points // self.piece)
        slots, self.width = 2 * self.stretches, dividing(choice["width"], self.column.extent)
        self.counts = make.array("counts", DType.int32, [self.rows + 2 + slots * self.stretches])
        self.starts, self.slots = (make.array(name, DType.int32, [self.rows]) for name in ("starts", "slots"))
        self.turns, self.listed, self.sorted = (
            make.array(name, DType.int32, [self.points]) for name in ("turns", "listed", "sorted")
        )
        self.owners = make.array("owners", DType.int32, [slots])
        self.partial = make.array("partial", store.value.dtype, [slots * self.column.extent])

    def _spans_rows(self, position: Expr, index: Index) -> bool:
        if factor(position, index) != 1 or index in self.inside.free:
            return False
        terms, constant = affine.split(position - index)
        return not any(step % index.extent for step in (*terms.values(), constant, self.store.target.size))

    def _start(self, count: int) -> tuple[Code, Index]:
        code = Code(self.task, self.target)
        return code, code.work_item(count, self.choice["group"])[0]

    def _kernel(self, code: Code, count: int) -> Kernel:
        kernel = code.kernel(str(self.choice), -(-count // self.choice["group"]), self.choice["group"])
        return kernel if self.store.target in kernel.arrays("write") else replace(kernel, auxiliary_traffic=16 * count)

    def _at(self, point: Expr) -> dict[Index, Expr]:
        return dict(zip(self.placing, affine.unflatten(point, [index.extent for index in self.placing]), strict=True))

    @contextmanager
    def _row_of(self, code: Code, point: Index) -> Iterator[str]:
        """A block that runs if the point falls within the table."""
        with code.when(walk.substitute(self.inside, self._at(point))):
            yield code.value(walk.substitute(self.row, self._at(point)))

    def clear(self) -> Kernel:
        code, row = self._start(self.counts.size)
        code.line(f"{_cell(code, self.counts, row, write=True)} = 0;")
        return self._kernel(code, row.extent)

    def count(self) -> Kernel:
        code, point = self._start(self.points)
        turn, counts = _cell(code, self.turns, point, write=True), code.pointer(self.counts, write=True)
        with self._row_of(code, point) as row:
            code.line(f"{turn} = atomic_inc({counts} + {row});")
        return self._kernel(code, point.extent)

    def allot(self) -> Kernel:
        code, row = self._start(self.rows)
        count, totals = _cell(code, self.counts, row, write=True), f"{code.pointer(self.counts)} + {self.rows}"
        code.line(f"{_cell(code, self.starts, row, write=True)} = {count} ? atomic_add({totals}, {count}) : 0;")
        with code.block(f"if ({count} > {self.piece})"):
            pieces = code.let("const int", f"({count} - 1) / {self.piece} + 1", "pieces")
            slot = code.let("const int", f"atomic_add({totals} + 1, {pieces})", "slot")
            code.line(f"{_cell(code, self.slots, row, write=True)} = {slot};")
            owners = code.pointer(self.owners, write=True)
            code.line(f"for (int at = 0; at < {pieces}; at++) {owners}[{slot} + at] = {code.value(row)};")
        return self._kernel(code, row.extent)

    def _stretch_counts(self, code: Code, row: str) -> str:
        slot = f"{code.pointer(self.slots)}[{row}]"
        return f"({code.pointer(self.counts)} + {self.rows + 2} + {slot} * {self.stretches})"

    def _is_long(self, code: Code, row: str) -> str:
        return f"{code.pointer(self.counts)}[{row}] > {self.piece}"

    def fill(self) -> Kernel:
        code, point = self._start(self.points)
        code.pointer(self.counts, write=True)
        with self._row_of(code, point) as row:
            place = f"{code.pointer(self.starts)}[{row}] + {_cell(code, self.turns, point)}"
            code.line(f"{code.pointer(self.listed, write=True)}[{place}] = {code.value(point)};")
            stretch = f"{self._stretch_counts(code, row)} + {code.value(point // self.piece)}"
            code.line(f"if ({self._is_long(code, row)}) atomic_inc({stretch});")
        return self._kernel(code, point.extent)

    def sort(self) -> Kernel:
        """A point's place is the number of earlier ones in its list."""
        code, point = self._start(self.points)
        with self._row_of(code, point) as row:
            (first, end), own = self._bounds(code, row), code.value(point)
            place, stretch = code.let("int", first, "place"), code.value(point // self.piece)
            with code.block(f"if ({self._is_long(code, row)})"):
                code.line(f"for (int at = 0; at < {stretch}; at++) {place} += {self._stretch_counts(code, row)}[at];")
                with (
                    code.block(f"for (int at = {stretch} * {self.piece}; at < {own}; at++)"),
                    self._row_of(code, code.index(self.points, "at")) as other,
                ):
                    code.line(f"{place} += {other} == {row};")
            with code.block("else"), code.block(f"for (int at = {first}; at < {end}; at++)"):
                code.line(f"{place} += {code.pointer(self.listed)}[at] < {own};")
            code.line(f"{code.pointer(self.sorted, write=True)}[{place}] = {own};")
        return self._kernel(code, point.extent)

    def _bounds(self, code: Code, row: str) -> tuple[str, str]:
        first = code.let("const int", f"{code.pointer(self.starts)}[{row}]", "first")
        return first, code.let("const int", f"{first} + {code.pointer(self.counts)}[{row}]", "end")

    def _add_points(self, code: Code, total: Accumulator, first: str, end: str, column: Expr) -> None:
        def term(at: str) -> Expr:
            point = code.index(self.points, f"{code.pointer(self.sorted)}[{at}]")
            return walk.substitute(self.store.value, self._at(point) | {self.column: column})

        _add_range(code, total, first, end, term, column)

    def _start_sums(self, array: Array) -> tuple[Code, Index, str, Expr, Accumulator]:
        """A work-item for each vector of the array, with its row, its columns and an empty sum."""
        code, vector = self._start(array.size // self.width)
        across = self.column.extent // self.width
        column = vector % across * self.width + lane(self.width)
        return (
            code,
            vector,
            code.value(vector // across),
            column,
            Accumulator(code, "sum", self.partial.dtype, self.width),
        )

    def _store(self, code: Code, array: Array, vector: Index, total: Accumulator) -> None:
        result = code.adopt(total.fields[0], self.partial.dtype, self.width)
        memory.store(code, array, vector * self.width + lane(self.width), result)

    def add_pieces(self) -> Kernel:
        code, vector, slot, column, total = self._start_sums(self.partial)
        with code.block(f"if ({slot} < {code.pointer(self.counts)}[{self.rows + 1}])"):
            row = code.let("const int", f"{code.pointer(self.owners)}[{slot}]", "row")
            first, end = self._bounds(code, row)
            first = code.let("const int", f"{first} + ({slot} - {code.pointer(self.slots)}[{row}]) * {self.piece}")
            self._add_points(code, total, first, code.let("const int", f"min({first} + {self.piece}, {end})"), column)
            self._store(code, self.partial, vector, total)
        return self._kernel(code, vector.extent)

    def add_up(self) -> Kernel:
        code, vector, row, column, total = self._start_sums(self.store.target)
        first, end = self._bounds(code, row)

        def piece(at: str) -> Expr:
            return make.load(self.partial, [code.index(self.owners.size, at) * self.column.extent + column])

        with code.block(f"if ({self._is_long(code, row)})"):
            slot = code.let("const int", f"{code.pointer(self.slots)}[{row}]", "slot")
            last = code.let("const int", f"{slot} + ({end} - {first} - 1) / {self.piece} + 1", "last")
            _add_range(code, total, slot, last, piece, column)
        with code.block("else"):
            self._add_points(code, total, first, end, column)
        self._store(code, self.store.target, vector, total)
        return self._kernel(code, vector.extent)


def _add_range(code: Code, total: Accumulator, first: str, end: str, term: Callable[[str], Expr], column: Expr) -> None:
    with code.block(f"for (int start = {first}; start < {end}; start += {BLOCK})"):
        block = total.inner()
        code.line("#pragma unroll 4")
        with code.block(f"for (int at = start; at < min(start + {BLOCK}, {end}); at++)"):
            block.add(term("at"), column)
        total.close(block)


def _cell(code: Code, array: Array, index: Index, write: bool = False) -> str:
    return f"{code.pointer(array, write)}[{code.value(index)}]"
