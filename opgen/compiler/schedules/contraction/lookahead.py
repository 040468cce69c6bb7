"""Asks for what a CPU's product will touch next, a few cache lines with each tile, so that memory works meanwhile."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from opgen.compiler.codegen.code import Code
from opgen.compiler.ir import walk
from opgen.compiler.ir.nodes import Expr, Index, Load
from opgen.compiler.passes.indexing import factor
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.prefetching import LINE_BYTES, prefetch

# More requests at once than a core can keep open would hold up the tile's own reads.
_BURST = 12


class Side(NamedTuple):
    """One side of a rectangle in a matrix."""

    along: Index
    start: Expr
    length: int

    @property
    def next(self) -> Side:
        return self._replace(start=self.start + self.length)


@dataclass
class Lookahead:
    """For one tile, whose loop over `k` takes so many `turns`. `in_loop` collects the statements for that loop."""

    code: Code
    turns: int
    in_loop: list[str] = field(default_factory=list)

    def ask_for(self, loads: Iterable[Load], sides: tuple[Side, Side], tile: str, tiles: int, when: str = "") -> None:
        """The share that falls to tile number `tile` of each load's rectangle. With `when`, only if that holds."""
        code = self.code
        for load in loads:
            (position,), line = load.at, LINE_BYTES // load.array.dtype.itemsize
            (unit, run), (pitch, runs) = sorted((factor(position, side.along) or 0, side.length) for side in sides)
            if unit != 1 or position.arrays:
                continue
            run, runs = (run * runs, 1) if pitch == run else (run, runs)
            in_run = ceiling(run, line)
            share, step = ceiling(in_run * runs, tiles), ceiling(run, tiles * self.turns)
            if share > _BURST and (when or runs > 1 or step > line):
                continue
            corner = code.value(walk.substitute(position, {side.along: side.start for side in sides}))
            if share > _BURST:
                self.in_loop.append(
                    prefetch(code, load.array, f"{corner} + ({tile}) * {step * self.turns} + k * {step}")
                )
                continue
            first = code.let("const uint", f"({tile}) * {share}")
            with code.block(f"if ({when})" if when else ""):
                for at in (f"({first} + {number})" for number in range(share)):
                    code.line(
                        prefetch(code, load.array, f"{corner} + {at} / {in_run} * {pitch}L + {at} % {in_run} * {line}")
                    )
