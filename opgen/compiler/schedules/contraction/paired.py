"""Writes the kernel of the `packed` schedule for a CPU that multiplies bfloat16 values two at a time.

The copies hold words, each with two neighbours along the depth. One instruction adds both their products to a float32
sum. A run of odd length ends in a zero on both sides.
"""

from __future__ import annotations

from collections.abc import Mapping

from opgen.compiler.codegen import bfloat16
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.memory import at_lane
from opgen.compiler.codegen.spelling import lane, vector
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.passes.structure import is_bfloat16
from opgen.compiler.schedules.contraction.blocks import Block
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.packing import Packing, lanes
from opgen.compiler.schedules.contraction.product import Product, contiguous, element_type
from opgen.compiler.schedules.loops import large_loads, power_above
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task

WIDTH = bfloat16.WIDTH


def can_pair(task: Task, product: Product, target: Target) -> bool:
    narrow = "dot_pairs" in target.features and element_type(task, product) is DType.bfloat16
    return narrow and lanes(product, target) == WIDTH


class Paired(Packing):
    def __init__(self, product: Product, code: Code, choice: Choice) -> None:
        super().__init__(product, code, choice)
        self.word, self.stride = "uint", None
        self.deep = (ceiling(self.depth.reserved, 2 * WIDTH) + 1 | 1) * WIDTH

    def _halves(self, operand: Expr, place: Mapping[Index, Expr], along: Index, width: int) -> str:
        """The operand's bits as bfloat16, and zeros where the depth has ended."""
        code, last = self.code, self.depth.last
        ragged = last.extent % 2 or code.task.general
        within = {last: make.call("min", place[last], last.extent - 1)} if ragged and along is not last else {}
        value = code.let(vector("float", width), self._read(operand, {**place, **within}, along, width))
        if ragged:
            value = f"{code.value(make.call('lt', place[last], last.extent))} ? {value} : ({vector('float', width)})0"
        return code.let(vector("ushort", width), bfloat16.operand_bits(code, value, width, is_bfloat16(operand)))

    def _across(self, operand: Expr, place: Mapping[Index, Expr], along: Index, width: int) -> str:
        """A word for each of `width` neighbouring rows or columns."""
        last = self.depth.last
        places = [{**place, last: at_lane(place[last], number)} for number in range(2)]
        for each in places if width > 1 else ():
            self._ask_ahead(large_loads([operand]), each, last, 8)
        low, high = (self._halves(operand, each, along, width) for each in places)
        return f"upsample({high}, {low})"

    def _along(self, operand: Expr, place: Mapping[Index, Expr], width: int) -> str:
        """The words of `width` neighbours along the depth."""
        last, part = self.depth.last, min(width, WIDTH)
        starts = (at_lane(place[last], start) for start in range(0, width, part))
        parts = (self._halves(operand, {**place, last: start + lane(part)}, last, part) for start in starts)
        words = ", ".join(f"as_{vector('uint', part // 2)}({each})" for each in parts)
        return f"({vector('uint', width // 2)})({words})"

    def _store_left(self, offset: str, words: str, count: int) -> None:
        self.code.line(f"left[{offset}] = {words};" if count == 1 else f"vstore{count}({words}, 0, left + {offset});")

    def _copy_left(self, rows: Block, depth: Block) -> None:
        code, left = self.code, self.product.left
        if self.by_rows:
            width = min(WIDTH, power_above(self.rows.chunk))
            with depth.each(code, 2) as (k, depth_place), rows.each(code, width) as (row, place):
                words = self._across(left, depth_place | place, self.rows.last, width)
                self._store_left(f"{k} / 2 * {self.row_pitch} + {row}", words, width)
            return
        width = max(min(WIDTH, power_above(self.depth.chunk)), 2) if contiguous(left, self.depth.last) else 2
        with rows.each(code) as (row, place), depth.each(code, width) as (k, depth_place):
            self._ask_ahead(large_loads([left]) if width > 2 else [], place | depth_place, self.rows.last)
            words = self._along(left, place | depth_place, width)
            self._store_left(f"{row} * {self.deep} + {k} / 2", words, width // 2)

    def _copy_right(self, columns: Block, depth: Block) -> None:
        code, right, last = self.code, self.product.right, self.columns.last
        if not self._turns_right:
            with depth.each(code, 2) as (k, depth_place), columns.each(code, WIDTH) as (column, place):
                words = self._across(right, depth_place | place, last, WIDTH)
                code.line(f"{self._right_at(f'{k} / 2', column)} = {words};")
            return
        with columns.each(code, WIDTH) as (column, place), depth.each(code, 2 * WIDTH) as (k, depth_place):
            places = self._each_column(place, depth_place)
            for each in places:
                for start in range(0, 2 * WIDTH, WIDTH):
                    ahead = each | {self.depth.last: at_lane(each[self.depth.last], start)}
                    self._ask_ahead(large_loads([right]), ahead, last, WIDTH)
            tile = code.transposed("uint", [self._along(right, each, 2 * WIDTH) for each in places])
            for number, name in enumerate(tile):
                code.line(f"{self._right_at(f'{k} / 2 + {number}', column)} = {name};")

    def _turns(self, depth: Block) -> str:
        return f"({depth.count} + 1) / 2"

    def _term(self, left: str, right: str, total: str) -> str:
        return bfloat16.dot_pairs(self.code, total, left, right)
