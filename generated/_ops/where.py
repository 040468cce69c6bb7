# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op where(condition[~S...]: bool, a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """a where the condition holds, and b elsewhere."""
    y[i...] = a[i...] if condition[i...] else b[i...]
    check condition[3, 7], a[7], b[3, 1]
'''
_op = binding.Op("where", _SOURCE, "ops/elementwise/logic.op", 91, __name__)


def where(condition: Tensor | float, a: Tensor | float, b: Tensor | float) -> Tensor:
    """a where the condition holds, and b elsewhere.

    where(condition[~S...]: bool, a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(condition, a, b)
    return _result
