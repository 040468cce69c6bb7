"""A larger, odd-sized version of a case, which reaches the edges of tiles and vectors."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from opgen.compiler.ir import interpreter, walk
from opgen.compiler.ir.instance import Instance
from opgen.compiler.ir.nodes import Reduce
from opgen.compiler.language import SourceError, TensorType
from opgen.compiler.language.cases import Case, Sample
from opgen.errors import OutOfRangeError

_GROWTHS = (1000, 128, 64, 32, 16, 8, 4)
_MOST_POINTS = 400_000


def enlarged(case: Case) -> Case | None:
    """Equal sizes grow together, each as far as the op allows."""
    given = [each for value in case.given.values() for each in (value if type(value) is tuple else (value,))]
    samples = [each for each in given if isinstance(each, Sample)]
    written_out = {size for sample in samples if sample.values is not None for size in sample.type.shape}
    sizes = sorted({size for sample in samples for size in sample.type.shape if size > 1} - written_out)
    for growth in _GROWTHS:
        shapes = [[size + growth if size in sizes else size for size in sample.type.shape] for sample in samples]
        if any(math.prod(shape) > 16 * _MOST_POINTS for shape in shapes):
            continue
        grown: dict[int, int] = {}
        best = None
        for size in sizes:
            # A multiple suits an axis that must divide evenly.
            for larger in (2 * size + growth + 1, size * (growth // size + 2 | 1)):
                if instance := _instance(_resized(case, grown | {size: larger})):
                    grown[size], best = larger, instance
                    break
        if best is not None and _points(best) <= _MOST_POINTS:
            result = _resized(case, grown)
            try:
                interpreter.run(best.forward, *result.values(best))
            except OutOfRangeError:
                continue
            return result
    return None


def _resized(case: Case, sizes: Mapping[int, int]) -> Case:
    def resize(value: Any) -> Any:
        if isinstance(value, Sample):
            return replace(
                value, type=TensorType(value.type.dtype, tuple(sizes.get(size, size) for size in value.type.shape))
            )
        return tuple(map(resize, value)) if type(value) is tuple else value

    return replace(case, given={name: resize(value) for name, value in case.given.items()})


def _instance(case: Case) -> Instance | None:
    try:
        return case.instance()
    except SourceError:
        return None


def _points(instance: Instance) -> int:
    """The most points that any loop nest, or any input, has."""
    nests = [statement.indices for statement in instance.forward]
    for node in walk.nodes(*(statement.value for statement in instance.forward)):
        if isinstance(node, Reduce):
            nests.append((*node.free, *node.indices))
    counts = [math.prod(index.extent for index in nest) for nest in nests]
    return max([*counts, *(array.size for array in instance.inputs)], default=0)
