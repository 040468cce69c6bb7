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


def advance(program: Program, external: Collection[Array]) -> Program:
    readers, writers = readers_and_writers(program)
    # A moved statement's place is that of the one it now follows, with its own position added.
    places: list[tuple[int, ...]] = [(position,) for position in range(len(program))]
    stacks = {
        array
        for array, filling in writers.items()
        if len(filling) >= _FEWEST_SLICES and array not in external and readers[array][:1] > filling[-1:]
        if _apart([program[position] for position in filling])
    }
    for position, statement in enumerate(program):
        if isinstance(statement, Assign) and statement.target in stacks:
            earlier = [
                at for array in reads(statement) for at in writers[array][: bisect_left(writers[array], position)]
            ]
            if earlier:
                places[position] = (*max(places[at] for at in earlier), position)
    return tuple(program[position] for position in sorted(range(len(program)), key=places.__getitem__))


def _apart(statements: Sequence[Statement]) -> bool:
    """Whether they are assignments to stretches of one axis that do not overlap."""
    positions = [statement.at for statement in statements if isinstance(statement, Assign)]
    return len(positions) == len(statements) and any(
        all(first[1] < second[0] for first, second in itertools.pairwise(sorted(map(affine.interval, axis))))
        for axis in zip(*positions, strict=True)
    )
