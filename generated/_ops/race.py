# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op race(weights[S...]) -> (y[S...]: wide):
    """Keys whose k largest are k draws without replacement, in proportion to the weights."""
    require all[i...](0 <= weights[i...] < inf), "a weight is negative, infinite or NaN"
    y[i...] = weights[i...] / (1e-30 - log1p(-uniform()))
    check weights[3, 7] in (0.1, 1)
'''
_op = binding.Op("race", _SOURCE, "ops/random/draws.op", 35, __name__)


def race(weights: Tensor) -> Tensor:
    """Keys whose k largest are k draws without replacement, in proportion to the weights.

    race(weights[S...]) -> (y[S...]: wide)
    """
    _result: Tensor = _op(weights)
    return _result
