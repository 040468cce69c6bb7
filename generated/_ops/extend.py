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
    grad:
        # The derived one would search a window as wide as both borders.
        if mode == "reflect":
            x.grad[i...] = sum[k... < most_copies(S, before, after)...](y.grad[copy_at(k, i, S, before)...] ?? 0)
    check x[3, 5], before = (1, 3), after = (2, 0), mode = "reflect"
    check x[2, 7, 5], before = (0, 2, -2), after = (0, 3, 4), mode = "reflect"
    check x[3, 5], before = (0, 3), after = (0, 2), mode = "replicate"
    check x[3, 5], before = (1, 3), after = (2, 0), mode = "circular"

def copy_at(copy, i, size, before):
    """Where a reflected axis holds element i, and then its mirror images. A missing one lies outside."""
    far = before + 2 * (size - 1) - i if i < size - 1 else -1
    near = 0 < i <= before
    return before + i if copy == 0 else (before - i if near else far) if copy == 1 else far if near else -1

def most_copies(size, before, after):
    """How often a reflected axis can hold one element."""
    return 1 if max(before, after) <= 0 else 2 if before + after < size - 1 else 3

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
