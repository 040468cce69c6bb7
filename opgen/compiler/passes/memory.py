"""Shares memory between arrays whose lifetimes do not overlap."""

from __future__ import annotations

import math
from bisect import bisect_left, insort
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from opgen.compiler.ir.nodes import Array
from opgen.compiler.ir.statements import Check, Program, reads
from opgen.compiler.passes.indexing import covers

Span = tuple[float, float]


def _bytes(array: Array) -> int:
    return array.size * array.dtype.itemsize


def overwritten(program: Program, external: Collection[Array]) -> frozenset[Array]:
    """The caller's arrays whose old content is of no use, such as gradients: they are written whole before any read."""
    seen: set[Array] = set()
    found = set()
    for statement in program:
        seen |= reads(statement)
        if not isinstance(statement, Check):
            if statement.target in external and statement.target not in seen and covers(statement):
                found.add(statement.target)
            seen.add(statement.target)
    return frozenset(found)


@dataclass
class _Block:
    home: Array | int
    size: int
    busy: list[Span] = field(default_factory=list)

    def is_free(self, span: Span) -> bool:
        at = bisect_left(self.busy, span)
        return (at == 0 or self.busy[at - 1][1] < span[0]) and (at == len(self.busy) or self.busy[at][0] > span[1])


def plan_memory(
    lifetimes: Mapping[Array, tuple[int, int]], lenders: Mapping[Array, int]
) -> tuple[dict[Array, Array | int], tuple[int, ...]]:
    """The home of each array, a scratch block's number or a lender, and the bytes of each scratch block.

    A lifetime is the first and last launch that use the array. A lender's memory is spare before the given launch.
    """
    lent = sorted((_Block(a, _bytes(a), [(first, math.inf)]) for a, first in lenders.items()), key=lambda b: b.size)
    own: list[_Block] = []
    homes: dict[Array, Array | int] = {}
    # The largest arrays choose first, and so set the blocks' sizes. Among equals, the longest lived do.
    for array in sorted(lifetimes, key=lambda array: (-_bytes(array), lifetimes[array][0] - lifetimes[array][1])):
        span, size = lifetimes[array], max(_bytes(array), 1)
        spare = lent[bisect_left(lent, size, key=lambda block: block.size) :]
        block = next((block for block in (*spare, *reversed(own)) if block.is_free(span)), None)
        if block is None:
            own.append(block := _Block(len(own), size))
        homes[array] = block.home
        insort(block.busy, span)
    return homes, tuple(block.size for block in own)
