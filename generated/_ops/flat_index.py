# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op flat_index(outer[~S...]: int, inner[~S...]: int, size: int) -> (y[S...]: int):
    """Positions along two axes as one row-major position. The inner axis has `size` positions."""
    # Reading through a table makes a bad position an error.
    known[k < size] = k
    y[i...] = outer[i...] * size + known[from_end(inner[i...], size)]
    check outer[3, 1] in (0, 4), inner[5] in (-7, 7), size = 7

def from_end(index, size):
    """Counts a negative index from the end. One that is out of range stays as it is, for the error to show."""
    return index + size if -size <= index < 0 else index
'''
_op = binding.Op("flat_index", _SOURCE, "ops/shape/indexing.op", 20, __name__)


def flat_index(outer: Tensor | float, inner: Tensor | float, size: int) -> Tensor:
    """Positions along two axes as one row-major position. The inner axis has `size` positions.

    flat_index(outer[~S...]: int, inner[~S...]: int, size: int) -> (y[S...]: int)
    """
    _result: Tensor = _op(outer, inner, size)
    return _result
