"""What the sorting schedules share: the items of a line, and where they come from and go to."""

from __future__ import annotations

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Expr, Index
from opgen.compiler.ir.statements import Scan, is_sort
from opgen.compiler.passes.indexing import points
from opgen.compiler.schedules.contraction.product import spread
from opgen.compiler.task import Task, Unfit

_INFINITIES = {DType.float32: "0x7F800000u", DType.float64: "0x7FF0000000000000UL"}


class Items:
    """A key is an unsigned integer in the order of the values. One of 32 bits shares a word with its step."""

    def __init__(self, sort: Scan) -> None:
        self.sort, self.length = sort, sort.along.extent
        self._across = [index for index in sort.indices if index is not sort.along]
        self.lines = points(self._across)
        low, high = affine.interval(sort.value)
        self.words = 1 if sort.value.dtype is DType.float32 or -(2**31) <= low <= high < 2**31 else 2
        self.key_type, self.type = ("uint", "ulong") if self.words == 1 else ("ulong", "ulong2")
        self.middle, self.last = f"(({self.key_type})1 << {32 * self.words - 1})", f"({self.type})(~0UL)"

    @staticmethod
    def of(task: Task) -> Items:
        store = task.stores[0]
        if not is_sort(store):
            raise Unfit
        return Items(store)

    def _at(self, expr: Expr, line: Expr, step: Expr) -> Expr:
        return walk.substitute(expr, spread(line, self._across) | {self.sort.along: step})

    def read_key(self, code: Code, line: Expr, step: Index) -> str:
        value, key_type, middle = self._at(self.sort.value, line, step), self.key_type, self.middle
        if value.dtype.kind == "float":
            # By its bits, since a device may take very small numbers for zero. All NaNs are equal, as are both zeros.
            bits = code.let(key_type, f"as_{key_type}({code.value(value)})")
            size = code.let(key_type, f"{bits} & ~{middle}")
            sign = code.let(key_type, f"-({bits} >> {32 * self.words - 1})")
            key = f"({middle} + (({size} ^ {sign}) - {sign})) | -({key_type})({size} > {_INFINITIES[value.dtype]})"
        else:
            key = f"({key_type}){code.as_type(value, 'long', 1)} ^ {middle}"
        return code.let(key_type, f"~({key})" if self.sort.reverse else key, "key")

    def read(self, code: Code, line: Expr, step: Index) -> str:
        key, own = self.read_key(code, line, step), f"(ulong){code.value(step)}"
        return code.let(self.type, f"(ulong){key} << 32 | {own}" if self.words == 1 else f"(ulong2)({key}, {own})")

    def key_of(self, item: str) -> str:
        return f"(uint)({item} >> 32)" if self.words == 1 else f"{item}.x"

    def step_of(self, item: str) -> str:
        return f"(int){item}" if self.words == 1 else f"(int){item}.y"

    def precedes(self, first: str, second: str) -> str:
        if self.words == 1:
            return f"({first} < {second})"
        return f"({first}.x < {second}.x || ({first}.x == {second}.x && {first}.y < {second}.y))"

    def scratch(self, name: str, lines: int) -> Array:
        return make.array(name, DType.int64, [lines * self.length * self.words])

    def line_in(self, code: Code, scratch: Array, line: Expr, write: bool = False) -> str:
        """A pointer to the line's items."""
        pointer = f"__global {'const ' * (not write)}{self.type}*"
        return code.let(pointer, f"({pointer}){code.pointer(scratch, write)} + {code.value(line * self.length)}")

    def settle(self, code: Code, line: Expr, place: str, step: str) -> None:
        """Stores one result: the step that belongs at this place."""
        position = self._at(self.sort.at[0], line, code.index(self.length, place))
        memory.store(code, self.sort.target, position, code.index(self.length, step))

    def write(self, code: Code, scratch: Array | None, line: Expr, place: str, item: str) -> None:
        """Into the scratch array, or without one as a result."""
        if scratch is None:
            self.settle(code, line, place, self.step_of(item))
        else:
            code.line(f"{self.line_in(code, scratch, line, write=True)}[{place}] = {item};")
