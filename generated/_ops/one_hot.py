# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op one_hot(labels[S...]: int, classes: int) -> (y[S..., classes]: int):
    """For each label, a row of zeros with a one at that label."""
    # Reading through a table makes a bad label an error.
    known[c < classes] = c
    y[i..., c] = 1 if known[labels[i...]] == c else 0
    check labels[3, 5] in (0, 7), classes = 7
'''
_op = binding.Op("one_hot", _SOURCE, "ops/elementwise/filling.op", 36, __name__)


def one_hot(labels: Tensor, classes: int) -> Tensor:
    """For each label, a row of zeros with a one at that label.

    one_hot(labels[S...]: int, classes: int) -> (y[S..., classes]: int)
    """
    _result: Tensor = _op(labels, classes)
    return _result
