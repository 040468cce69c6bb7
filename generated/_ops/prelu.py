# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op prelu(x[N, C, I...], slope[~C]) -> y[N, C, I...]:
    """A leaky ReLU with a learnt slope, for each channel or for all."""
    y[n, c, i...] = x[n, c, i...] if x[n, c, i...] > 0 else slope[c] * x[n, c, i...]
    check x[2, 3, 7], slope[3]
    check x[5, 3], slope[1]
'''
_op = binding.Op("prelu", _SOURCE, "ops/activation/pointwise.op", 22, __name__)


def prelu(x: Tensor, slope: Tensor | float) -> Tensor:
    """A leaky ReLU with a learnt slope, for each channel or for all.

    prelu(x[N, C, I...], slope[~C]) -> y[N, C, I...]
    """
    _result: Tensor = _op(x, slope)
    return _result
