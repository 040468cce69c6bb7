"""Writes the kernels of the `streamed` schedule: those of `packed`, but the right operand is read where it lies."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.ir import walk
from opgen.compiler.ir.nodes import Load
from opgen.compiler.passes.indexing import factor
from opgen.compiler.schedules.contraction.blocks import Block, Turn
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.packing import Packing
from opgen.compiler.schedules.contraction.product import Product
from opgen.compiler.schedules.prefetching import LINE_BYTES, prefetch_at, wants_prefetches
from opgen.compiler.task import Choice


class Streaming(Packing):
    """The right operand is a plain matrix. The tiles of all rows pass over a part of it while that is in the cache."""

    def __init__(self, product: Product, code: Code, choice: Choice) -> None:
        super().__init__(product, code, choice)
        assert isinstance(product.right, Load)
        self.right = product.right

    def _room(self, sums: int) -> dict[str, int]:
        # The last vector of sums may be read from within.
        return {name: size for name, size in super()._room(sums + self.width).items() if name != "right"}

    def _copy_right(self, columns: Block, depth: Block) -> None:
        """There is no copy."""

    def _right_pointers(self, columns: Block, depth: Block, step: int) -> list[str]:
        """Where the tile's groups of `step` columns start. One that would pass the last column ends there instead."""
        code, last, pointers = self.code, self.columns.last, []
        for number in range(self.choice["vectors"]):
            column = f"{code.value(columns.start)} + column + {number * step}"
            if self.columns.ragged(step * self.choice["vectors"]):
                column = f"min({column}, {last.extent - step})"
            place = {last: code.index(last.extent, column), self.depth.last: depth.start}
            position = code.value(walk.substitute(self.right.at[0], place))
            pointers.append(code.let(f"__global const {self.base}*", f"{code.pointer(self.right.array)} + {position}"))
        return pointers

    def _share_of_requests(self, count: int) -> Iterable[str]:
        """The numbers of this tile's prefetches. Each tile of rows asks for a few, so that the memory is never idle."""
        if not wants_prefetches(self.code, self.choice):
            return []
        each = ceiling(count, self.tall // self.height)
        return [f"(row / {self.height} * {each} + {number})" for number in range(each)]


class AlongColumns(Streaming):
    """The right operand is contiguous along its columns, so a vector holds the sums of neighbouring ones."""

    def _multiply(self, strip: Turn, columns: Block, slab: Turn) -> None:
        rows, depth, first = strip.block, slab.block, slab.first
        code, stride = self.code, factor(self.right.at[0], self.depth.last)
        line = LINE_BYTES // self.product.dtype.itemsize
        with (
            code.block(f"for (int column = 0; column < {columns.count}; column += {self.panel})"),
            code.block(f"for (int row = 0; row < {rows.count}; row += {self.height})"),
        ):
            (lefts, depth_step), rights = self._left_rows(rows, depth), self._right_pointers(columns, depth, self.width)
            self._start_tile()
            code.line("#pragma unroll 2")
            with code.block(f"for (long k = 0; k < {depth.count}; k++)"):
                for request in self._share_of_requests(ceiling(self.panel, line)):
                    code.line(prefetch_at(f"{rights[0]} + (k + {self.depth.chunk}) * {stride} + {request} * {line}"))
                self._add_terms(
                    [f"({self.ctype}){left}[k * {depth_step}]" for left in lefts],
                    [f"vload{self.width}(0, {right} + k * {stride})" for right in rights],
                )
            self._keep_vectors(first)

    def _total(self, row: str, column: str, columns: Block) -> str:
        if not self.columns.ragged(self.width):
            return super()._total(row, column, columns)
        # The last vector starts early, to end at the last column.
        early = f"max({self.code.value(columns.start)} + {column} - {self.columns.last.extent - self.width}, 0)"
        return f"vload{self.width}(0, sums + {row} * {self.wide} + {column} + {early})"


class AlongDepth(Streaming):
    """The right operand is contiguous along the depth, so a vector holds parts of one sum."""

    def __init__(self, product: Product, code: Code, choice: Choice) -> None:
        super().__init__(product, code, choice)
        self.by_rows = False

    def _multiply(self, strip: Turn, columns: Block, slab: Turn) -> None:
        rows, depth, first = strip.block, slab.block, slab.first
        code, width, across = self.code, self.width, self.choice["vectors"]
        stride = factor(self.right.at[0], self.columns.last)
        with (
            code.block(f"for (int column = 0; column < {columns.count}; column += {across})"),
            code.block(f"for (int row = 0; row < {rows.count}; row += {self.height})"),
        ):
            (lefts, _), rights = self._left_rows(rows, depth), self._right_pointers(columns, depth, 1)
            self._start_tile()
            with code.block(f"for (long k = 0; k + {width} <= {depth.count}; k += {width})"):
                for request in self._share_of_requests(across):
                    code.line(prefetch_at(f"{rights[0]} + ({across} + {request}) * {stride}L + k"))
                self._add_terms(*([f"vload{width}(0, {each} + k)" for each in side] for side in (lefts, rights)))
            totals = self._sums_of_lanes([f"c{row}_{number}" for row, number in self.tile])
            places = (row * self.wide + number for row, number in self.tile)
            self._keep(self.base, dict(zip(places, totals, strict=False)), first)
            if self.depth.ragged(width):
                with code.block(f"for (int k = {depth.count} / {width} * {width}; k < {depth.count}; k++)"):
                    for row, number in self.tile:
                        code.line(f"out[{row * self.wide + number}] += {lefts[row]}[k] * {rights[number]}[k];")

    def _sums_of_lanes(self, vectors: Sequence[str]) -> list[str]:
        """The sum of each vector's lanes. A round halves the vectors by adding neighbouring lanes of two."""
        ctype = self.ctype
        for _ in range(self.width.bit_length() - 1):
            pairs = itertools.zip_longest(vectors[::2], vectors[1::2], fillvalue=vectors[-1])
            vectors = [
                self.code.let(ctype, f"({ctype})({a}.even, {b}.even) + ({ctype})({a}.odd, {b}.odd)") for a, b in pairs
            ]
        return [f"{name}.s{number:x}" for name in vectors for number in range(self.width)]
