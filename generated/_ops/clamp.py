# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op clamp(x[~S...]: T, low[~S...]?: T, high[~S...]?: T) -> (y[S...]: T):
    """x, kept between the bounds that are given. At a bound the gradient goes to x."""
    if given(low) and given(high):
        y[i...] = at_most(at_least(x[i...], low[i...]), high[i...])
    elif given(low):
        y[i...] = at_least(x[i...], low[i...])
    else:
        y[i...] = at_most(x[i...], high[i...] ?? x[i...])
    check x[3, 7], low[7] in (-1, 0), high[3, 1] in (0, 1)
    check x[3, 7], low[7]
    check x[3, 7], high[7]

def at_least(x, low):
    return low if x < low or low != low else x

def at_most(x, high):
    return high if x > high or high != high else x
'''
_op = binding.Op("clamp", _SOURCE, "ops/elementwise/arithmetic.op", 118, __name__)


def clamp(
    x: Tensor | float,
    low: Tensor | float | None = None,
    high: Tensor | float | None = None,
) -> Tensor:
    """x, kept between the bounds that are given. At a bound the gradient goes to x.

    clamp(x[~S...]: T, low[~S...]?: T, high[~S...]?: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(x, low, high)
    return _result
