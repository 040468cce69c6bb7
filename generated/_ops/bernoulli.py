# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op bernoulli(p[S...]) -> y[S...]:
    """One with probability p, and otherwise zero."""
    require all[i...](0 <= p[i...] <= 1), "a probability is not between 0 and 1"
    y[i...] = 1 if uniform() < p[i...] else 0
    check p[5, 7] in (0, 1)
'''
_op = binding.Op("bernoulli", _SOURCE, "ops/random/draws.op", 18, __name__)


def bernoulli(p: Tensor) -> Tensor:
    """One with probability p, and otherwise zero.

    bernoulli(p[S...]) -> y[S...]
    """
    _result: Tensor = _op(p)
    return _result
