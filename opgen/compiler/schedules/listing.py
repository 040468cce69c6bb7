"""Scatters into a large table on a GPU: each row gets a list of its points, and then adds up their terms.

Atomic counters fill the lists in any order. Sorting each list afterwards gives the same bits on every run.
"""

from __future__ import annotations

from collections.abc import Iterator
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
from opgen.compiler.schedules.loops import dividing, power_below, powers
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit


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
    return [lists.clear(), lists.count(), lists.allot(), lists.fill(), lists.sort(), lists.add_up()]


class _Lists:
    """The kernels, in order. The counts end with the number of places that have been allotted."""

    def __init__(self, task: Task, target: Target, choice: Choice, store: Scatter) -> None:
        self.task, self.target, self.choice, self.store = task, target, choice, store
        (at,) = store.at
        position, self.inside = (at.then, at.condition) if isinstance(at, Select) else (at, TRUE)
        self.column = next((i for i in store.owners if self._spans_rows(position, i)), Index("column", 1))
        self.row = walk.substitute(position, {self.column: affine.integer(0)}) // self.column.extent
        self.placing = [index for index in store.indices if index is not self.column]
        self.rows, self.points = store.target.size // self.column.extent, points(self.placing)
        self.counts, self.starts = (make.array(name, DType.int32, [self.rows + 1]) for name in ("counts", "starts"))
        self.turns, self.listed, self.sorted = (
            make.array(name, DType.int32, [self.points]) for name in ("turns", "listed", "sorted")
        )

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
        code, row = self._start(self.rows + 1)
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
        count, total = _cell(code, self.counts, row, write=True), f"{code.pointer(self.counts)} + {self.rows}"
        code.line(f"{_cell(code, self.starts, row, write=True)} = {count} ? atomic_add({total}, {count}) : 0;")
        return self._kernel(code, row.extent)

    def fill(self) -> Kernel:
        code, point = self._start(self.points)
        with self._row_of(code, point) as row:
            place = f"{code.pointer(self.starts)}[{row}] + {_cell(code, self.turns, point)}"
            code.line(f"{code.pointer(self.listed, write=True)}[{place}] = {code.value(point)};")
        return self._kernel(code, point.extent)

    def sort(self) -> Kernel:
        """A point's place is the number of earlier ones in its list."""
        code, point = self._start(self.points)
        with self._row_of(code, point) as row:
            (first, end), own = self._bounds(code, row), code.value(point)
            place = code.let("int", first, "place")
            code.line(f"for (int at = {first}; at < {end}; at++) {place} += {code.pointer(self.listed)}[at] < {own};")
            code.line(f"{code.pointer(self.sorted, write=True)}[{place}] = {own};")
        return self._kernel(code, point.extent)

    def _bounds(self, code: Code, row: str) -> tuple[str, str]:
        first = code.let("const int", f"{code.pointer(self.starts)}[{row}]", "first")
        return first, code.let("const int", f"{first} + {code.pointer(self.counts)}[{row}]", "end")

    def add_up(self) -> Kernel:
        store, width = self.store, dividing(self.choice["width"], self.column.extent)
        code, vector = self._start(store.target.size // width)
        across = self.column.extent // width
        first, end = self._bounds(code, code.value(vector // across))
        column, total = vector % across * width + lane(width), Accumulator(code, "sum", store.value.dtype, width)
        with code.block(f"for (int start = {first}; start < {end}; start += {BLOCK})"):
            block = total.inner()
            code.line("#pragma unroll 4")
            with code.block(f"for (int at = start; at < min(start + {BLOCK}, {end}); at++)"):
                point = code.index(self.points, f"{code.pointer(self.sorted)}[at]")
                block.add(walk.substitute(store.value, self._at(point) | {self.column: column}), column)
            total.close(block)
        result = code.adopt(total.fields[0], store.value.dtype, width)
        memory.store(code, store.target, vector * width + lane(width), result)
        return self._kernel(code, vector.extent)


def _cell(code: Code, array: Array, index: Index, write: bool = False) -> str:
    return f"{code.pointer(array, write)}[{code.value(index)}]"
