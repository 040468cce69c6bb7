# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op bincount(labels[N]: int, weights[N]: T, bins: int) -> (y[bins]: T):
    """The total weight of each label."""
    y[labels[n]] += weights[n]
    check labels[11] in (0, 5), weights[11], bins = 5
'''
_op = binding.Op("bincount", _SOURCE, "ops/shape/indexing.op", 63, __name__)


def bincount(labels: Tensor, weights: Tensor, bins: int) -> Tensor:
    """The total weight of each label.

    bincount(labels[N]: int, weights[N]: T, bins: int) -> (y[bins]: T)
    """
    _result: Tensor = _op(labels, weights, bins)
    return _result
