"""Fills each slice of a stack as soon as its values exist.

A loop's gradients are stacked after the loop has ended. Each would else be kept until then, and cost a launch there.
"""

from __future__ import annotations

import itertools
from bisect import bisect_left
from collections.abc import Collection, Sequence

from opgen.compiler.ir import affine
from opgen.compiler.ir.nodes import Array
from opgen.compiler.ir.statements import Assign, Program, Statement, reads
from opgen.compiler.passes.indexing import readers_and_writers

_FEWEST_SLICES = 4
# A stack that is filled evenly holds its memory for twice as long as its slices would have held theirs.
_MOST_HELD = 3

# A moved statement's place is that of the one it now follows, with its own position added.
_Place = tuple[int, ...]


def advance(program: Program, external: Collection[Array]) -> Program:
    readers, writers = readers_and_writers(program)
    places: list[_Place] = [(position,) for position in range(len(program))]

    def earliest(position: int) -> _Place:
        before = (writers[array][: bisect_left(writers[array], position)] for array in reads(program[position]))
        return (*max((places[at] for found in before for at in found), default=(position,)), position)

    def frees(position: int) -> bool:
        return all(array in external or readers[array][-1] == position for array in reads(program[position]))

    # A stack's readers come after its last slice, so in this order each stack finds its sources in their places.
    for array, filling in sorted(writers.items(), key=lambda entry: entry[1][-1:]):
        private = array not in external and readers[array][:1] > filling[-1:]
        if len(filling) >= _FEWEST_SLICES and private and _apart([program[position] for position in filling]):
            moved = {position: earliest(position) for position in filling}
            held = filling[0] - min(place[0] for place in moved.values())
            spared = sum(position - place[0] for position, place in moved.items() if frees(position)) / len(filling)
            for position, place in moved.items() if held <= _MOST_HELD * spared else ():
                places[position] = place
    return tuple(program[position] for position in sorted(range(len(program)), key=places.__getitem__))


def _apart(statements: Sequence[Statement]) -> bool:
    """Whether they are assignments to stretches of one axis that do not overlap."""
    positions = [statement.at for statement in statements if isinstance(statement, Assign)]
    return len(positions) == len(statements) and any(
        all(first[1] < second[0] for first, second in itertools.pairwise(sorted(map(affine.interval, axis))))
        for axis in zip(*positions, strict=True)
    )
