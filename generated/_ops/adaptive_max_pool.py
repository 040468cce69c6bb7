# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op adaptive_max_pool(x[N, C, I...], size: int... of I) -> (y[N, C, size...], indices[N, C, size...]: int):
    """The largest value in windows that cover the input as evenly as they can, and where it is."""
    require all((min(size, I) >= 1)...), "sizes start at 1"
    at[n < N, c < C, o... < size...] = argmax[k... < widest_bin(I, size)...](
        (x[n, c, (o * I // size + k)...] ?? -inf) if all((k < bin_width(o, I, size))...) else -inf)
    y[n, c, o...] = x[n, c, (o * I // size + unravel(at[n, c, o...], widest_bin(I, size)...))...] ?? -inf
    indices[n, c, o...] = ravel(((o * I // size + unravel(at[n, c, o...], widest_bin(I, size)...))...), (I...))
    check x[2, 3, 7, 5], size = (3, 4)

def bin_width(bin, size, bins):
    return ((bin + 1) * size + bins - 1) // bins - bin * size // bins

def widest_bin(size, bins):
    return min((size + bins - 1) // bins + 1, size)
'''
_op = binding.Op("adaptive_max_pool", _SOURCE, "ops/pooling/pooling.op", 61, __name__)


def adaptive_max_pool(x: Tensor, size: int | Sequence[int]) -> tuple[Tensor, Tensor]:
    """The largest value in windows that cover the input as evenly as they can, and where it is.

    adaptive_max_pool(x[N, C, I...], size: int... of I) -> (y[N, C, size...], indices[N, C, size...]: int)
    """
    _result: tuple[Tensor, Tensor] = _op(x, size)
    return _result
