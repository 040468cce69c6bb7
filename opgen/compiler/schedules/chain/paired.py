"""Writes the kernel of the `chain` schedule for a CPU that multiplies bfloat16 values two at a time.

Each factor is staged as words. In the inner products a word holds two neighbouring features, and in the totals two
neighbouring steps. Scores, maxima and sums stay float32.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from opgen.compiler.codegen import bfloat16
from opgen.compiler.codegen.bfloat16 import WIDTH
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr
from opgen.compiler.passes.chains import Chain, Operand, Pairing, Total
from opgen.compiler.passes.structure import is_bfloat16
from opgen.compiler.schedules.chain.vectors import Lanes
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.target import Target
from opgen.compiler.task import Task

_WORDS = f"uint{WIDTH}"


def can_pair(task: Task, chain: Chain, target: Target) -> bool:
    narrow = task.precision == "bf16" or chain.is_stored_narrow
    return narrow and "dot_pairs" in target.features and chain.pairings[0].node.dtype is DType.float32


def _chunks(operand: Operand) -> int:
    """The vectors of words that hold the operand's features."""
    return ceiling(operand.along.extent, 2 * WIDTH)


class PairedLanes(Lanes):
    """`rights` has the right operands of the inner products, and `gathered` those of the totals."""

    def _words(self, vectors: int) -> str:
        self.code.line(f"{_WORDS} {(name := self.code.name('words'))}[{vectors}];")
        return name

    def _bits(self, operand: Operand, value: Expr) -> str:
        return bfloat16.operand_bits(self.code, self._text(value), WIDTH, is_bfloat16(operand.value))

    def _in_order(self, operand: Operand, halves: Sequence[Expr]) -> str:
        return f"({_WORDS})({', '.join(f'as_uint{WIDTH // 2}({self._bits(operand, half)})' for half in halves)})"

    def _room_for_rights(self) -> dict[Operand, str]:
        rights = dict.fromkeys(total.right for total in self.wide if total.right)
        self.gathered = {right: self._words(self.steps // 2 * self._columns(right) // WIDTH) for right in rights}
        return {each.right: self._words(self.steps * _chunks(each.right)) for each in self.chain.pairings}

    def _stage_left(self, left: Operand) -> str:
        code, name = self.code, self._words(_chunks(left) * WIDTH * self.line)
        with self._dealt(_chunks(left) * self.line) as number:
            rows, first = number % self.line, number // self.line * WIDTH
            halves = (2 * first, 2 * first + WIDTH)
            tile = [
                self._in_order(left, [self.sweep.left(left, rows * WIDTH + n, half, WIDTH) for half in halves])
                for n in range(WIDTH)
            ]
            for n, column in enumerate(code.transposed("uint", tile)):
                code.line(f"{name}[{code.value((first + n) * self.line + rows)}] = {column};")
        return name

    def _stage_rights(self) -> None:
        code, read = self.code, self.sweep.right
        for right, name in self.rights.items():
            with self._unrolled(self.steps) as step:
                for chunk in range(_chunks(right)):
                    firsts = (make.const((2 * chunk + half) * WIDTH) for half in range(2))
                    words = self._in_order(right, [read(right, step, first, WIDTH) for first in firsts])
                    code.line(f"{name}[{code.value(step * _chunks(right) + chunk)}] = {words};")
        for right, name in self.gathered.items():
            chunks = self._columns(right) // WIDTH
            with self._unrolled(self.steps // 2) as pair:
                for chunk in range(chunks):
                    first = make.const(chunk * WIDTH)
                    low, high = (self._bits(right, read(right, 2 * pair + n, first, WIDTH)) for n in range(2))
                    code.line(f"{name}[{code.value(pair * chunks + chunk)}] = upsample({high}, {low});")

    def _add_pairs(
        self, tile: Sequence[Sequence[str]], right: str, places: Sequence[Expr], left: str, line: Expr
    ) -> None:
        """Adds to each row of the tile the products of one word of `right` and a line of `left`."""
        code = self.code
        vectors = [code.let(_WORDS, f"{left}[{self._slot(line, n)}]") for n in self.vectors]
        for sums, place in zip(tile, places, strict=True):
            word = code.let(_WORDS, f"({_WORDS})(((uint*){right})[{code.value(place)}])")
            for total, other in zip(sums, vectors, strict=True):
                code.line(f"{total} = {bfloat16.dot_pairs(code, total, word, other)};")

    def _band(self, pairing: Pairing, products: str, owns: Sequence[Expr]) -> None:
        tile, pitch = self._tile(len(owns)), _chunks(pairing.right) * WIDTH
        with self.code.loop(ceiling(pairing.left.along.extent, 2), unroll=4, constant=True) as k:
            places = [own * pitch + k for own in owns]
            self._add_pairs(tile, self.rights[pairing.right], places, self.lefts[pairing.left], k)
        for own, sums in zip(owns, tile, strict=True):
            self._keep(products, own, sums)

    def _gather(self, total: Total, factors: Sequence[str]) -> None:
        assert total.right is not None
        code, count, weights = self.code, self._columns(total.right), self._words(self.steps // 2 * self.line)
        with self._unrolled(self.steps // 2) as pair:
            for n in self.vectors:
                whole = (f"{self.weights[total]}[{self._slot(2 * pair + half, n)}]" for half in range(2))
                low, high = (bfloat16.operand_bits(code, each, WIDTH, exact=False) for each in whole)
                code.line(f"{weights}[{self._slot(pair, n)}] = upsample({high}, {low});")
        height = math.gcd(count, self.choice["height"])
        with self._unrolled(count // height) as band:
            tile = self._tile(height)
            with code.loop(self.steps // 2, unroll=4, constant=True) as pair:
                places = [pair * count + band * height + n for n in range(height)]
                self._add_pairs(tile, self.gathered[total.right], places, weights, pair)
            for n, sums in enumerate(tile):
                self._add(total, band * height + n, sums, factors)
