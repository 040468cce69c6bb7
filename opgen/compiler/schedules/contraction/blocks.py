"""Cuts the loops of one side of a product into blocks that a CPU's work-item can copy with whole vectors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Expr, Index, Load
from opgen.compiler.passes.indexing import factor, points
from opgen.compiler.passes.split import reading_within
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.lookahead import Side
from opgen.compiler.schedules.contraction.product import spread
from opgen.compiler.schedules.loops import power_above


@dataclass(frozen=True)
class Axis:
    """A block is `runs` whole runs of the last index, or a `chunk` of one run. Runs lie `pitch` apart in the copy.

    With a `capacity`, the runs and their pitch follow the sizes. They are arguments then, and the copy has that room.
    """

    leading: tuple[Index, ...]
    last: Index
    runs: int
    chunk: int
    pitch: int
    capacity: int = 0

    @staticmethod
    def cut(
        indices: Sequence[Index], size: int, multiple: int, padding: int = 1, even: bool = True, general: bool = False
    ) -> Axis:
        """Blocks near `size`, and where possible a multiple of `multiple`. With `even`, the last is no shorter.

        `general` ones are never even: blocks that follow the sizes would make a new kernel for each.
        """
        *leading, last = indices
        pitch, even = ceiling(last.extent, padding) * padding, even and not general
        if pitch > size * 5 // 4:
            chunk = ceiling(ceiling(last.extent, ceiling(last.extent, size)) if even else size, multiple) * multiple
            return Axis(tuple(leading), last, 1, chunk, chunk)
        if not even and not leading:
            chunk = ceiling(power_above(pitch), multiple) * multiple
            return Axis((), last, 1, chunk, chunk)
        runs = ceiling(points(leading), ceiling(points(leading), max(size // pitch, 1)))
        capacity = size * 5 // 4 if 2 * runs * pitch > size else power_above(runs * pitch)
        return Axis(tuple(leading), last, runs, last.extent, pitch, capacity if general else 0)

    @property
    def length(self) -> int:
        return self.runs * self.pitch

    @property
    def reserved(self) -> int:
        return self.capacity or self.length

    @property
    def chunks(self) -> int:
        return ceiling(self.last.extent, self.chunk)

    @property
    def blocks(self) -> int:
        return ceiling(points(self.leading), self.runs) * self.chunks

    def room(self, multiple: int) -> int:
        """The points in all blocks, when each is filled up to a multiple."""
        count, step = (
            (points(self.leading) * self.pitch, self.length) if self.runs > 1 else (self.last.extent, self.chunk)
        )
        filled = count // step * ceiling(step, multiple) + ceiling(count % step, multiple)
        return filled * multiple * (1 if self.runs > 1 else points(self.leading))

    def ragged(self, multiple: int) -> bool:
        """Whether some block ends within a tile of `multiple`."""
        ends = (
            self.length,
            self.last.extent if self.runs == 1 else 0,
            points(self.leading) % self.runs * self.pitch,
            self.last.extent % self.chunk,
        )
        return any(end % multiple for end in ends)

    def block(self, code: Code, number: Index) -> Block:
        if self.capacity:
            most, pitch, total = code.number(self.runs), code.number(self.pitch), points(self.leading)
            first = code.index(total, f"{code.value(number)} * {most}")
            left = code.let("const int", f"min({code.number(total)} - {code.value(first)}, {most})")
            room = code.let("const int", f"{left} * {pitch}")
            return Block(self, first, make.const(0), left, code.number(self.chunk), pitch, room)
        run, start = number // self.chunks * self.runs, number % self.chunks * self.chunk
        runs = make.call("min", points(self.leading) - run, self.runs)
        length = make.call("min", self.last.extent - start, self.chunk)
        count = runs * self.pitch if self.runs > 1 else length
        return Block(self, run, start, code.value(runs), code.value(length), str(self.pitch), code.value(count))


@dataclass(frozen=True)
class Block:
    """The last four are C text: its runs, the points in each, their distance, and the room that they take."""

    axis: Axis
    first_run: Expr
    start: Expr
    runs: str
    length: str
    pitch: str
    count: str

    @property
    def side(self) -> Side | None:
        """The block as a range of one index, if it is that."""
        axis = self.axis
        return None if axis.leading else Side(axis.last, self.start, min(axis.chunk, axis.last.extent))

    @contextmanager
    def each(self, code: Code, width: int = 1) -> Iterator[tuple[str, dict[Index, Expr]]]:
        """Loops over the block. Gives the position in the copy, and the indices, whose last lanes may overshoot."""
        axis, run, step = self.axis, code.name("run"), code.name("step")
        with code.block(f"for (int {run} = 0; {run} < {self.runs}; {run}++)"):
            place = spread(code.index(points(axis.leading), f"{code.value(self.first_run)} + {run}"), axis.leading)
            place = {index: code.index(index.extent, code.value(digit)) for index, digit in place.items()}
            with code.block(f"for (int {step} = 0; {step} < {self.length}; {step} += {width})"):
                at = f"{code.value(self.start)} + {step}"
                whole = axis.chunks == 1 or axis.chunk % width == 0
                if whole:
                    first = (
                        code.index(ceiling(axis.last.extent, width), f"({at}) / {width}" if width > 1 else at) * width
                    )
                else:
                    first = code.index(axis.last.extent, at)
                yield code.let("const int", f"{run} * {self.pitch} + {step}"), place | {axis.last: first + lane(width)}


class Turn(NamedTuple):
    """A block with its place among a work-item's own and among all. The last two are C tests of the former."""

    own: Index
    number: Index
    block: Block
    first: str
    last: str


def overread(operand: Expr, place: Mapping[Index, Expr], along: Index) -> Expr:
    """The operand at `place`. Lanes past the end of `along` hold anything, but are read within their arrays."""
    value = walk.substitute(operand, place)
    inside = make.call("lt", place[along], along.extent)
    if make.is_const(inside, True):
        return value
    if isinstance(operand, Load) and isinstance(value, Load) and factor(operand.at[0], along) == 1:
        # Staying within the array is enough, and unlike staying within the run it seldom cuts a vector.
        (position,) = value.at
        tests = [make.call("lt", position, value.array.size)]
        tests += (
            [make.call("ge", position, 0)] if affine.interval(position)[0] < 0 and along in operand.guard.free else []
        )
        return make.load(value.array, value.at, make.all_of([value.guard, *tests]))
    return reading_within(inside)(value)
