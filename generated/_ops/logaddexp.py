# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op logaddexp(a[~S...], b[~S...]) -> y[S...]:
    """log(exp(a) + exp(b)), without overflow."""
    y[i...] = a[i...] if isinf(a[i...]) and a[i...] == b[i...] else (
        max(a[i...], b[i...]) + log1p(exp(-abs(a[i...] - b[i...]))))
    check a[3, 7] in (-5, 5), b[7]
'''
_op = binding.Op("logaddexp", _SOURCE, "ops/elementwise/arithmetic.op", 136, __name__)


def logaddexp(a: Tensor | float, b: Tensor | float) -> Tensor:
    """log(exp(a) + exp(b)), without overflow.

    logaddexp(a[~S...], b[~S...]) -> y[S...]
    """
    _result: Tensor = _op(a, b)
    return _result
