# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from typing import Any, Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_REQUIRED: Any = ...
_SOURCE = '''\
op scale(x[N], b[N]?, by: float, mode: "a" | "b" = "a") -> y[N]:
    """Holds \\n, \'\'\' and "quotes"."""
    y[i] = times(x[i], by) + (b[i] ?? 0)
    check x[3], by = 2

def times(a, b):
    return a * b
'''
_op = binding.Op("scale", _SOURCE, "ops/scale.op", 4, __name__)


def scale(
    x: Tensor,
    b: Tensor | None = None,
    by: float | Tensor = _REQUIRED,
    mode: Literal["a", "b"] | str = "a",
) -> Tensor:
    """Holds \\n, ''' and "quotes".

    scale(x[N], b[N]?, by: float, mode: "a" | "b" = "a") -> y[N]
    """
    _result: Tensor = _op(x, b, by, mode)
    return _result
