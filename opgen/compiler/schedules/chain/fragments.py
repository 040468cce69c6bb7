"""A chain's operands in the form that `mma.sync` takes: rounded or cut into thirds, in registers or local memory."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import component, vector
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.schedules.contraction.thirds import TERMS, THIRDS, thirds_of
from opgen.compiler.schedules.contraction.warp import load_matrices, multiply_fragments

# Tensor cores cut the low bits off. That bias would not cancel where a gradient subtracts a weighted mean.
_ROUND = """uint og_tf32(float value) {
    uint bits; asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(value)); return bits;
}"""
# Four sums of a fragment of 16 rows by 8: two neighbours in a row, and two more 8 rows further down.
Fragment = list[str]
# Four words of an operand, for each of its planes.
Words = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Format:
    """An operand is one plane of `element`, or the first two or all of the three whose sum is its float32 value."""

    element: DType
    planes: int = 1

    @property
    def lanes(self) -> int:
        """The elements in a chunk of 16 bytes."""
        return 16 // self.element.itemsize

    @property
    def terms(self) -> list[tuple[int, int]]:
        """The pairs of planes to multiply, from the smallest product to the largest."""
        return [pair for pair in TERMS if sum(pair) < self.planes]

    def bits(self, code: Code, floats: str, width: int) -> list[str]:
        words, value = vector("uint", width * self.element.itemsize // 4), code.let(vector("float", width), floats)
        if self.planes > 1:
            return list(itertools.islice(thirds_of(code, value, width), self.planes))
        if self.element is DType.bfloat16:
            return [code.let(words, f"as_{words}({memory.bfloat16_bits(code, value, width)})")]
        code.helpers["og_tf32"] = _ROUND
        rounded = (f"og_tf32({component(value, width, n)})" for n in range(width))
        return [code.let(words, f"({words})({', '.join(rounded)})")]

    def multiply(
        self,
        code: Code,
        sums: Sequence[Fragment],
        depth: int,
        left: Callable[[int], Words],
        right: Callable[[int, int], Words],
    ) -> None:
        """Adds up `depth` products. `right` also gets the number of the first of the two fragments that it is for.

        Tensor cores cut their sums off, so thirds go into short subtotals, the small terms first.
        """
        exact = self.planes == THIRDS
        for first in range(0, depth, 1 + exact):
            run = range(first, min(first + 1 + exact, depth))
            lefts = [left(k) for k in run]
            for at in range(0, len(sums), 2):
                pair, rights = sums[at : at + 2], [right(k, at) for k in run]
                into = fragments(code, 16) if exact else pair
                for mine, theirs in self.terms:
                    for own, other in zip(lefts, rights, strict=True):
                        for half in (0, 1):
                            multiply_fragments(code, self.element, into[half], own[mine], other[theirs][2 * half :][:2])
                for totals, parts in zip(pair, into, strict=True) if exact else ():
                    code.line(" ".join(f"{total} += {part};" for total, part in zip(totals, parts, strict=True)))


def fragments(code: Code, columns: int) -> list[Fragment]:
    return [[code.let("float", "0", "sum") for _ in range(4)] for _ in range(columns // 8)]


class Staged:
    """Lines of an operand in local memory. They lie an odd number of chunks apart, so that eight use all the banks."""

    def __init__(self, code: Code, form: Format, lines: int, length: int) -> None:
        self.code, self.form, self.lines, self.chunks = code, form, lines, length // form.lanes
        self.pitch = self.chunks + 1
        self.name = code.local("uint", form.planes * lines * self.pitch, 4)

    def fetch(self, item: Index, read: Callable[[Expr, Expr, int], Expr]) -> Callable[[], None]:
        """Reads this work-item's chunks, each at a line from a first element. Gives the function that stores them."""
        code, form, count = self.code, self.form, self.lines * self.chunks
        numbers = [item + turn for turn in range(0, count, item.extent)]
        values = (read(number // self.chunks, number % self.chunks * form.lanes, form.lanes) for number in numbers)
        held = [form.bits(code, code.as_type(value, "float", form.lanes), form.lanes) for value in values]

        def publish() -> None:
            for number, planes in zip(numbers, held, strict=True):
                with code.when(make.call("lt", number, count)):
                    for plane, bits in enumerate(planes):
                        place = self._place(plane, number // self.chunks, number % self.chunks)
                        code.line(f"{self.name}[{code.value(place)}] = {bits};")

        return publish

    def _place(self, plane: int, line: Expr, chunk: Expr | int) -> Expr:
        return (line + plane * self.lines) * self.pitch + chunk

    def matrices(self, line: Expr, chunk: Expr, transposed: bool = False) -> Words:
        offsets = (self.code.value(self._place(plane, line, chunk) * 16) for plane in range(self.form.planes))
        return [load_matrices(self.code, f"(uint)(ulong){self.name} + {offset}", transposed) for offset in offsets]

    def word(self, line: Expr, at: Expr) -> str:
        return f"((__local uint*){self.name})[{self.code.value(self._place(0, line, 0) * 4 + at)}]"
