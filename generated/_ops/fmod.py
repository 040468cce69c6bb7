# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op fmod(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):
    """What trunc_divide leaves over. It has the sign of a."""
    y[i...] = -(-a[i...] % abs(b[i...])) if a[i...] < 0 else a[i...] % abs(b[i...])
    check a[3, 7] in (-5, 5), b[7] in (0.5, 2)
    check a[3, 7]: int32 in (-9, 9), b[7]: int32 in (1, 5)
'''
_op = binding.Op("fmod", _SOURCE, "ops/elementwise/arithmetic.op", 42, __name__)


def fmod(a: Tensor | float, b: Tensor | float) -> Tensor:
    """What trunc_divide leaves over. It has the sign of a.

    fmod(a[~S...]: T, b[~S...]: T) -> (y[S...]: T)
    """
    _result: Tensor = _op(a, b)
    return _result
