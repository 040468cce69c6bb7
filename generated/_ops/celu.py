# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op celu(x[S...], alpha: float = 1.0) -> y[S...]:
    """An ELU whose slope is continuous for every alpha."""
    y[i...] = x[i...] if x[i...] > 0 else alpha * expm1(x[i...] / alpha)
    check x[3, 7] in (-5, 5), alpha = 0.7
'''
_op = binding.Op("celu", _SOURCE, "ops/activation/pointwise.op", 33, __name__)


def celu(x: Tensor, alpha: float | Tensor = 1.0) -> Tensor:
    """An ELU whose slope is continuous for every alpha.

    celu(x[S...], alpha: float = 1.0) -> y[S...]
    """
    _result: Tensor = _op(x, alpha)
    return _result
