# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op adaptive_avg_pool(x[N, C, I...], size: int... of I) -> y[N, C, size...]:
    """The mean of windows that cover the input as evenly as they can."""
    require all((min(size, I) >= 1)...), "sizes start at 1"
    y[n, c, o...] = sum[k... < widest_bin(I, size)...](
        (x[n, c, (o * I // size + k)...] ?? 0) if all((k < bin_width(o, I, size))...) else 0
    ) / prod(bin_width(o, I, size)...)
    grad:
        # The windows that hold an input are its own bin of the outputs.
        share[n, c, o...] = y.grad[n, c, o...] / prod(bin_width(o, I, size)...)
        x.grad[n, c, i...] = sum[k... < widest_bin(size, I)...](
            (share[n, c, (i * size // I + k)...] ?? 0) if all((k < bin_width(i, size, I))...) else 0)
    check x[2, 3, 7, 5], size = (3, 4)
    check x[2, 3, 3, 2], size = (7, 5)

def bin_width(bin, size, bins):
    return ((bin + 1) * size + bins - 1) // bins - bin * size // bins

def widest_bin(size, bins):
    return min((size + bins - 1) // bins + 1, size)
'''
_op = binding.Op("adaptive_avg_pool", _SOURCE, "ops/pooling/pooling.op", 47, __name__)


def adaptive_avg_pool(x: Tensor, size: int | Sequence[int]) -> Tensor:
    """The mean of windows that cover the input as evenly as they can.

    adaptive_avg_pool(x[N, C, I...], size: int... of I) -> y[N, C, size...]
    """
    _result: Tensor = _op(x, size)
    return _result
