# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op inverse_erf(x[S...]) -> y[S...]:
    """The inverse of the error function on (-1, 1): an estimate, and three of Newton's steps."""
    y[i...] = nearer_inverse_erf(
        nearer_inverse_erf(nearer_inverse_erf(winitzki_estimate(x[i...]), x[i...]), x[i...]), x[i...])
    grad:
        x.grad[i...] = y.grad[i...] * sqrt(pi) / 2 * exp(y[i...] * y[i...])
    check x[3, 7] in (-0.95, 0.95)

def nearer_inverse_erf(y, x):
    return y - (erf(y) - x) * sqrt(pi) / 2 * exp(y * y)

def winitzki_estimate(x):
    spread = log1p(-x * x)
    middle = 2 / (pi * 0.147) + spread / 2
    size = sqrt(-spread / 0.147 / (sqrt(middle * middle - spread / 0.147) + middle))
    return size if x > 0 else -size
'''
_op = binding.Op("inverse_erf", _SOURCE, "ops/initialisation/inverse_erf.op", 10, __name__)


def inverse_erf(x: Tensor) -> Tensor:
    """The inverse of the error function on (-1, 1): an estimate, and three of Newton's steps.

    inverse_erf(x[S...]) -> y[S...]
    """
    _result: Tensor = _op(x)
    return _result
