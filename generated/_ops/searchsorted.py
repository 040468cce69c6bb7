# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op searchsorted(edges[~B..., N]: T, x[~B..., M]: T, steps: int, right: bool = false) -> (y[B..., M]: int):
    """How many of the sorted edges lie below each value, or with `right` not above it. 2 ** steps must exceed N."""
    require 2 ** steps > N and steps >= 1
    passed[b... < B..., m < M, t < steps] = pass_edges(
        edges, b, x[b..., m], passed[b..., m, t - 1] ?? 0, 2 ** (steps - 1 - t), N, right)
    y[b..., m] = passed[b..., m, steps - 1]
    check edges = [-0.5, 0.0, 0.0, 0.3, 0.9], x[11], steps = 3
    check edges = [1, 3, 3], x[11]: int64 in (0, 5), steps = 2, right = true

def below(a, b):
    return a < b or b != b and a == a

def pass_edges(edges, b, value, passed, step, count, right):
    edge = edges[b..., passed + step - 1] ?? value
    beyond = not below(value, edge) if right else below(edge, value)
    return passed + step if passed + step <= count and beyond else passed
'''
_op = binding.Op("searchsorted", _SOURCE, "ops/sorting/sorting.op", 22, __name__)


def searchsorted(edges: Tensor, x: Tensor, steps: int, right: bool = False) -> Tensor:
    """How many of the sorted edges lie below each value, or with `right` not above it. 2 ** steps must exceed N.

    searchsorted(edges[~B..., N]: T, x[~B..., M]: T, steps: int, right: bool = false) -> (y[B..., M]: int)
    """
    _result: Tensor = _op(edges, x, steps, right)
    return _result
