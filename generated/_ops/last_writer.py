# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op last_writer(sorted[B..., M]: int, order[B..., M]: int, size: int) -> (y[B..., size]: int):
    """For each position, one more than the last place that names it, or zero. Takes a stable sort of the index."""
    y[b..., sorted[b..., m]] += 0 if (sorted[b..., m + 1] ?? size) == sorted[b..., m] else order[b..., m] + 1
    check sorted = [0, 2, 2, 3], order = [1, 0, 3, 2], size = 5
'''
_op = binding.Op("last_writer", _SOURCE, "ops/shape/indexing.op", 45, __name__)


def last_writer(sorted: Tensor, order: Tensor, size: int) -> Tensor:
    """For each position, one more than the last place that names it, or zero. Takes a stable sort of the index.

    last_writer(sorted[B..., M]: int, order[B..., M]: int, size: int) -> (y[B..., size]: int)
    """
    _result: Tensor = _op(sorted, order, size)
    return _result
