"""Shares scratch blocks between arrays whose lifetimes do not overlap."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Mapping

from opgen.compiler.ir.nodes import Array


def plan_memory(lifetimes: Mapping[Array, tuple[int, int]]) -> tuple[dict[Array, int], tuple[int, ...]]:
    """The block of each array and the bytes of each block, from the first and last launch that use each array."""
    homes: dict[Array, int] = {}
    sizes: list[int] = []
    busy: list[list[tuple[int, int]]] = []
    # The largest arrays choose first, and so set the blocks' sizes.
    for array in sorted(lifetimes, key=lambda array: -array.size * array.dtype.itemsize):
        first, last = lifetimes[array]
        for number in range(len(sizes) - 1, -1, -1):
            spans = busy[number]
            at = bisect_left(spans, (first, last))
            if (at == 0 or spans[at - 1][1] < first) and (at == len(spans) or spans[at][0] > last):
                break
        else:
            number = len(sizes)
            sizes.append(max(array.size * array.dtype.itemsize, 1))
            busy.append([])
        homes[array] = number
        insort(busy[number], (first, last))
    return homes, tuple(sizes)
