# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op selu(x[S...]) -> y[S...]:
    """The ELU of self-normalising networks."""
    y[i...] = 1.0507009873554805 * (x[i...] if x[i...] > 0 else 1.6732632423543772 * expm1(x[i...]))
    check x[3, 7] in (-5, 5)
'''
_op = binding.Op("selu", _SOURCE, "ops/activation/pointwise.op", 38, __name__)


def selu(x: Tensor) -> Tensor:
    """The ELU of self-normalising networks.

    selu(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
