# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op extend(x[S...]: T, before: int... of S, after: int... of S,
          mode: "reflect" | "replicate" | "circular") -> (y[(before + S + after)...]: T):
    """Adds a border taken from x itself: its mirror image, its edge, or its other side."""
    require mode != "reflect" or all((max(before, after) < max(S, 1))...), "the border must be narrower than its axis"
    if mode == "reflect":
        y[i...] = x[within(S - 1 - abs(S - 1 - abs(i - before)), S)...]
    elif mode == "replicate":
        y[i...] = x[within(i - before, S)...]
    else:
        y[i...] = x[((i - before) % max(S, 1))...]
    check x[3, 5], before = (1, 3), after = (2, 0), mode = "reflect"
    check x[3, 5], before = (0, 3), after = (0, 2), mode = "replicate"
    check x[3, 5], before = (1, 3), after = (2, 0), mode = "circular"

def within(index, size):
    return min(max(index, 0), size - 1)
'''
_op = binding.Op("extend", _SOURCE, "ops/shape/layout.op", 40, __name__)


def extend(
    x: Tensor,
    before: int | Sequence[int],
    after: int | Sequence[int],
    mode: Literal["reflect", "replicate", "circular"] | str,
) -> Tensor:
    """Adds a border taken from x itself: its mirror image, its edge, or its other side.

    extend(x[S...]: T, before: int... of S, after: int... of S, mode: "reflect" | "replicate" | "circular") -> (y[(before + S + after)...]: T)
    """
    _result: Tensor = _op(x, before, after, mode)
    return _result
