"""Which sides of an op's conditionals its cases take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from opgen.compiler.ir import interpreter
from opgen.compiler.ir.instance import Instance, gradient_of
from opgen.compiler.ir.interpreter import Values
from opgen.compiler.ir.nodes import Number
from opgen.compiler.language import Op
from opgen.compiler.language.scope import Turn
from opgen.compiler.language.source import Place


class Coverage:
    def __init__(self, op: Op) -> None:
        self._file = op.definition.source.name
        self._taken: dict[tuple[Place, bool], bool] = {}

    def add(
        self, instance: Instance, turns: Sequence[Turn], arrays: Mapping[str, Values], scalars: Mapping[str, Number]
    ) -> None:
        # A helper from another file serves other ops too, which may be the ones to take its branches.
        turns = [turn for turn in turns if turn.place.source.name == self._file]
        if not turns:
            return
        random = np.random.default_rng(3)
        seeds = {
            gradient_of(output).name: np.asarray(random.standard_normal(output.shape)) for output in instance.outputs
        }
        memory = interpreter.run((*instance.forward, *instance.written), {**arrays, **seeds}, scalars) | dict(arrays)
        for place, side, indices, taken in turns:
            if not self._taken.get((place, side)) and all(array.name in memory for array in taken.arrays):
                used = [index for index in indices if index in taken.free or not index.extent]
                with np.errstate(all="ignore"):
                    blocks = interpreter.Scope(memory, scalars).blocks(used)
                    self._taken[place, side] = any(block(taken).any() for block in blocks)

    def gaps(self) -> list[str]:
        return [
            f"{place.source.name}:{place.file_line}:{place.column}: no case makes this condition {str(side).lower()}"
            for (place, side), taken in self._taken.items()
            if not taken
        ]
