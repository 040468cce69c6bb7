"""Moves work that a job's longest path never needs to a second queue, where it fills what that path leaves idle.

In a training step that is the weights' gradients and updates. The launches keep an order in which they can also run
one by one, and lanes only relax it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from opgen.compiler.ir.nodes import Array
from opgen.compiler.passes.batch import Leg, Part
from opgen.compiler.passes.memory import Place, Span
from opgen.compiler.plan import MAIN, SIDE, Route
from opgen.compiler.target import Target

# Waits and split relays cost the host time, so the legs have to be many, and on average this long.
_FEWEST_LEGS, _SHORTEST_LEG = 24, 1.0
# A kernel's start and end, in launches.
_RAMP = 0.4
# The legs by which the side lane may run ahead and behind. More was no faster.
_LEAD, _LAG = 2, 6


def is_worth_lanes(legs: Sequence[Leg], target: Target) -> bool:
    length = sum(part.length(target) for leg in legs for part in leg)
    return target.lanes and len(legs) >= _FEWEST_LEGS and length >= _SHORTEST_LEG * len(legs)


def with_lanes(parts: Sequence[Part], target: Target) -> list[Part]:
    """The end of the longest path and all that it needs take the main lane."""
    needs, ends = _needs(parts), list[float]()
    for part, needed in zip(parts, needs, strict=True):
        ends.append(max((ends[number] for number in needed), default=0) + part.length(target) + _RAMP)
    main = {ends.index(max(ends))}
    for number in reversed(range(len(parts))):
        if number in main:
            main |= needs[number]
    return [part if number in main else replace(part, lane=SIDE) for number, part in enumerate(parts)]


def _needs(parts: Sequence[Part]) -> list[set[int]]:
    """For each part, the earlier ones that have to finish first."""
    writer: dict[Array, int] = {}
    readers: dict[Array, list[int]] = defaultdict(list)
    needs = []
    for number, part in enumerate(parts):
        needed = {writer[array] for array in (*part.reads, *part.writes) if array in writer}
        needs.append(needed.union(*(readers.pop(array, ()) for array in part.writes)))
        writer.update(dict.fromkeys(part.writes, number))
        for array in part.reads:
            readers[array].append(number)
    return needs


def lanes_of(launches: Sequence[Sequence[Leg]]) -> list[int]:
    """The first and the last launch are in the main lane, so that other work on its queue sees the job as a whole."""
    return [legs[0][0].lane if 0 < number < len(launches) - 1 else MAIN for number, legs in enumerate(launches)]


def leeway(launches: Sequence[Sequence[Leg]], lanes: Sequence[int]) -> dict[Array, Span]:
    """For each array of the side lane, the first and last leg beside which it should be free to be in use."""
    spans: dict[Array, Span] = {}
    legs = ((leg, lane) for own, lane in zip(launches, lanes, strict=True) for leg in own)
    for number, (leg, lane) in enumerate(legs):
        if lane == SIDE:
            for array in (array for part in leg for role in ("read", "write") for array in part.kernel.arrays(role)):
                spans[array] = spans.get(array, (number - _LEAD,))[0], number + _LAG
    return spans


class _Touch(NamedTuple):
    """Bytes of a block that a launch reads or writes."""

    home: Hashable
    start: int
    end: int
    writes: bool

    def clashes_with(self, other: _Touch) -> bool:
        return (self.writes or other.writes) and other.start < self.end and self.start < other.end


def _touches(legs: Sequence[Leg], places: Mapping[Array, Place]) -> Iterator[_Touch]:
    for parameter in (parameter for leg in legs for part in leg for parameter in part.kernel.parameters):
        if parameter.role == "faults":
            yield _Touch("faults", 0, 1, True)
        elif parameter.role in ("read", "write") and isinstance(array := parameter.subject, Array):
            home, start = places.get(array, Place(array))
            yield _Touch(home, start, start + array.nbytes, parameter.role == "write")


def routes_of(
    launches: Sequence[Sequence[Leg]], lanes: Sequence[int], places: Mapping[Array, Place]
) -> tuple[Route, ...]:
    """Each launch waits for the other lane's last one that clashes with it, unless its lane has already done so."""
    if SIDE not in lanes:
        return ()
    latest: dict[tuple[int, Hashable], dict[_Touch, int]] = defaultdict(dict)
    awaited, routes = {MAIN: -1, SIDE: -1}, []
    for number, (legs, lane) in enumerate(zip(launches, lanes, strict=True)):
        touches, other = set(_touches(legs, places)), MAIN if lane == SIDE else SIDE
        clashes = [at for own in touches for theirs, at in latest[other, own.home].items() if own.clashes_with(theirs)]
        if lane == SIDE:
            clashes.append(0)
        elif number == len(lanes) - 1:
            clashes += [at for at, each in enumerate(lanes) if each == SIDE]
        last = max(clashes, default=-1)
        routes.append(Route(lane, last if last > awaited[lane] else None))
        awaited[lane] = max(awaited[lane], last)
        for touch in touches:
            latest[lane, touch.home][touch] = number
    return tuple(routes)
