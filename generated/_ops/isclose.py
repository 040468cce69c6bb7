# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op isclose(a[~S...], b[~S...], rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = false) -> (y[S...]: bool):
    """Whether |a - b| <= atol + rtol * |b|."""
    y[i...] = near(a[i...], b[i...], rtol, atol) or equal_nan and isnan(a[i...]) and isnan(b[i...])
    check a[3, 7], b[7], rtol = 0.5, atol = 0.1

def near(a, b, rtol, atol):
    return a == b or not isinf(a - b) and abs(a - b) <= atol + rtol * abs(b)
'''
_op = binding.Op("isclose", _SOURCE, "ops/elementwise/logic.op", 83, __name__)


def isclose(
    a: Tensor | float,
    b: Tensor | float,
    rtol: float | Tensor = 1e-05,
    atol: float | Tensor = 1e-08,
    equal_nan: bool = False,
) -> Tensor:
    """Whether |a - b| <= atol + rtol * |b|.

    isclose(a[~S...], b[~S...], rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = false) -> (y[S...]: bool)
    """
    _result: Tensor = _op(a, b, rtol, atol, equal_nan)
    return _result
