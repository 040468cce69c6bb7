# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op multinomial(weights[B..., C], samples: int) -> (y[B..., samples]: int):
    """Classes drawn with replacement, in proportion to their weights."""
    upto[b..., c] = cumsum[c](weights[b..., c])
    require all[b..., c](0 <= weights[b..., c] < inf), "a weight is negative, infinite or NaN"
    require all[b...](upto[b..., C - 1] != 0), "the weights of a row are all zero"
    point[b... < B..., s < samples] = uniform() * upto[b..., C - 1]
    # A point that rounding put on the very end still goes to a class that has weight.
    y[b..., s] = min[c](
        c if weights[b..., c] > 0 and (upto[b..., c] > point[b..., s] or upto[b..., c] >= upto[b..., C - 1]) else C - 1)
    check weights[3, 7] in (0, 1), samples = 5
'''
_op = binding.Op("multinomial", _SOURCE, "ops/random/draws.op", 24, __name__)


def multinomial(weights: Tensor, samples: int) -> Tensor:
    """Classes drawn with replacement, in proportion to their weights.

    multinomial(weights[B..., C], samples: int) -> (y[B..., samples]: int)
    """
    _result: Tensor = _op(weights, samples)
    return _result
