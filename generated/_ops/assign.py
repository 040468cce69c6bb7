# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op assign(inout target[S...]: T, source[~S...]: U):
    """Overwrites the target with the source, broadcast and cast."""
    target[i...] = source[i...]
    check target[3, 7], source[7]
'''
_op = binding.Op("assign", _SOURCE, "ops/elementwise/filling.op", 10, __name__)


def assign(target: Tensor, source: Tensor | float) -> None:
    """Overwrites the target with the source, broadcast and cast.

    assign(inout target[S...]: T, source[~S...]: U)
    """
    _op(target, source)
