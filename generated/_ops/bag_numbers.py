# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op bag_numbers(offsets[B]: int, count: int) -> (bag[count]: int):
    """The bag of each of `count` ids, from the places where the bags start."""
    require not any[b](misplaced(offsets, b, count)), "offsets must rise from 0 to at most the number of ids"
    starts[min(max(offsets[b], 0), count) < count + 1] += 1
    bag[n] = cumsum[n](starts[n] ?? 0) - 1
    check offsets = [0, 2, 2, 7], count = 7

def misplaced(offsets, b, count):
    return offsets[b] > (offsets[b + 1] ?? count) or b == 0 and offsets[b] != 0
'''
_op = binding.Op("bag_numbers", _SOURCE, "ops/pooling/bags.op", 23, __name__)


def bag_numbers(offsets: Tensor, count: int) -> Tensor:
    """The bag of each of `count` ids, from the places where the bags start.

    bag_numbers(offsets[B]: int, count: int) -> (bag[count]: int)
    """
    _result: Tensor = _op(offsets, count)
    return _result
