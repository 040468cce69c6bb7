"""Shares memory between arrays whose lifetimes do not overlap."""

from __future__ import annotations

import math
from bisect import bisect_left, insort
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np

from opgen.compiler.ir.nodes import Array
from opgen.compiler.ir.statements import Check, Program, reads
from opgen.compiler.passes.indexing import covers

Span = tuple[float, float]
_ALIGNMENT = 1024
# Arrays that fill the peak for longer do not always pack as well, so lower limits are tried too.
_SHARES_OF_PEAK, _TOLERATED_GROWTH = (1.0, 0.9, 0.75), 1.01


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


class Place(NamedTuple):
    """A scratch block's number or a lender, and the bytes from its start."""

    home: Array | int
    offset: int = 0


@dataclass
class _Block:
    """`busy` holds the launches in which any of it is in use, and `tenants` the start and end of what is used when."""

    home: Array | int
    size: int
    busy: list[Span] = field(default_factory=list)
    tenants: list[tuple[int, int, Span]] = field(default_factory=list)

    def is_free(self, span: Span) -> bool:
        at = bisect_left(self.busy, span)
        return (at == 0 or self.busy[at - 1][1] < span[0]) and (at == len(self.busy) or self.busy[at][0] > span[1])

    def gap(self, span: Span, size: int) -> int | None:
        """The first offset at which there is room beside the arrays that are live."""
        offset = 0
        for start, end, other in self.tenants:
            if _meet(span, other):
                if start - offset >= size:
                    break
                offset = max(offset, -(-end // _ALIGNMENT) * _ALIGNMENT)
        return offset if offset + size <= self.size else None

    def take(self, span: Span, offset: int, size: int) -> None:
        insort(self.tenants, (offset, offset + size, span))
        if not self.is_free(span):
            met = [span, *(other for other in self.busy if _meet(span, other))]
            self.busy = [other for other in self.busy if other not in met]
            span = (min(first for first, _ in met), max(last for _, last in met))
        insort(self.busy, span)


def _meet(first: Span, second: Span) -> bool:
    return first[0] <= second[1] and second[0] <= first[1]


def plan_memory(
    lifetimes: Mapping[Array, tuple[int, int]], lenders: Mapping[Array, float], smallest_nested: float = math.inf
) -> tuple[dict[Array, Place], tuple[int, ...]]:
    """The place of each array, and the bytes of each scratch block.

    A lifetime is the first and last launch that use the array. A lender's memory is spare before the given launch.
    An array of `smallest_nested` bytes or more may lie beside others in a block, where that saves a new one.
    """
    lent = []
    for array in sorted(lenders, key=lambda array: array.nbytes):
        lent.append(_Block(array, array.nbytes))
        lent[-1].take((lenders[array], math.inf), 0, array.nbytes)
    own: list[_Block] = []
    places: dict[Array, Place] = {}
    # The largest arrays choose first, and so set the blocks' sizes. Among equals, the longest lived do.
    for array in sorted(lifetimes, key=lambda array: (-array.nbytes, lifetimes[array][0] - lifetimes[array][1])):
        span, size = lifetimes[array], max(array.nbytes, 1)
        spare = lent[bisect_left(lent, size, key=lambda block: block.size) :]
        free = ((block, 0) for block in (*spare, *reversed(own)) if block.is_free(span))
        roomy = [block for block in (*own, *spare) if block.size > size] if size >= smallest_nested else []
        beside = ((block, offset) for block in roomy if (offset := block.gap(span, size)) is not None)
        block, offset = next(chain(free, beside), (_Block(len(own), size), 0))
        if block.home == len(own):
            own.append(block)
        places[array] = Place(block.home, offset)
        block.take(span, offset, size)
    return places, tuple(block.size for block in own)


def plan_with_leeway(
    lifetimes: Mapping[Array, tuple[int, int]],
    leeway: Mapping[Array, Span],
    lenders: Mapping[Array, int],
    smallest_nested: float,
) -> tuple[dict[Array, Place], tuple[int, ...]]:
    """As `plan_memory`, but arrays also keep their places through their `leeway`, as far as that adds at most 1%."""
    tight = plan_memory(lifetimes, lenders, smallest_nested)
    if not leeway:
        return tight
    early = {array: min(first, leeway.get(array, (first,))[0]) for array, first in lenders.items()}
    for share in _SHARES_OF_PEAK:
        loose = plan_memory(_stretched(lifetimes, leeway, share), early, smallest_nested)
        if sum(loose[1]) <= sum(tight[1]) * _TOLERATED_GROWTH:
            return loose
    return tight


def _stretched(
    lifetimes: Mapping[Array, tuple[int, int]], leeway: Mapping[Array, Span], share: float
) -> dict[Array, tuple[int, int]]:
    """Lifetimes that reach into their leeway wherever the live bytes stay within a share of their peak."""
    live = np.zeros(max((last for _, last in lifetimes.values()), default=0) + 1, np.int64)
    for array, (first, last) in lifetimes.items():
        live[first : last + 1] += array.nbytes
    limit, stretched = share * live.max(), {}
    for array, (first, last) in lifetimes.items():
        earliest, latest = leeway.get(array, (first, last))
        while last < min(latest, len(live) - 1) and live[last + 1] + array.nbytes <= limit:
            last += 1
            live[last] += array.nbytes
        while first > max(earliest, 0) and live[first - 1] + array.nbytes <= limit:
            first -= 1
            live[first] += array.nbytes
        stretched[array] = first, last
    return stretched
