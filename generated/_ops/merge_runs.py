# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op merge_runs(x[R, N]: T, order[R, N]: int, width: int, steps: int, descending: bool = false) -> (merged[R, N]: int):
    """Merges neighbouring sorted runs of `width` positions. 2 ** steps must exceed the width."""
    require 2 ** steps > width
    # Each piece of the result is merged by itself, so none may cross into the next pair of runs.
    let piece = 16 if width % 8 == 0 else 2
    let count = (N + piece - 1) // piece
    key[r, n] = x[r, order[r, n]]
    # A binary search finds how many values of the left run come before each piece of the merged one.
    found[r < R, s < count, t < steps] = int32(advance(
        key, r, s * piece, found[r, s, t - 1] ?? 0, 2 ** (steps - 1 - t), width, N, descending))
    # How many values of the left run there are up to each place in the piece, and up to its end.
    taken[r < R, s < count, t < piece + 1] = int32(found[r, s, steps - 1] if t == 0 else take_one(
        key, r, s * piece, t - 1, taken[r, s, t - 1] ?? 0, width, N, descending))
    merged[r, n] = order[r, next_in_merge(
        n, taken[r, n // piece, n % piece], taken[r, n // piece, n % piece + 1], width)] ?? 0
    check x = [[3.0, 1.0, 2.0, 5.0, 0.0, 2.0, 4.0]], order = [[1, 0, 2, 3, 4, 5, 6]], width = 2, steps = 2

def advance(key, r, n, taken, step, width, length, descending):
    start = n // (2 * width) * (2 * width)
    more = taken + step
    end = min(start + 2 * width, length)
    fits = more <= min(width, n - start)
    return more if fits and left_goes_first(key, r, start + more - 1, n + width - more, end, descending) else taken

def ahead(a, b, descending):
    return below(b, a) if descending else below(a, b)

def below(a, b):
    return a < b or b != b and a == a

def left_goes_first(key, r, left, right, end, descending):
    return right >= end or not ahead(key[r, right] ?? 0, key[r, left] ?? 0, descending)

def next_in_merge(n, taken, taken_next, width):
    return n // (2 * width) * (2 * width) + taken if taken_next > taken else n + width - taken

def take_one(key, r, first, step, taken, width, length, descending):
    start = first // (2 * width) * (2 * width)
    end = min(start + 2 * width, length)
    left = taken < width and left_goes_first(key, r, start + taken, first + step + width - taken, end, descending)
    return taken + int(left)
'''
_op = binding.Op("merge_runs", _SOURCE, "ops/sorting/sorting.op", 47, __name__)


def merge_runs(x: Tensor, order: Tensor, width: int, steps: int, descending: bool = False) -> Tensor:
    """Merges neighbouring sorted runs of `width` positions. 2 ** steps must exceed the width.

    merge_runs(x[R, N]: T, order[R, N]: int, width: int, steps: int, descending: bool = false) -> (merged[R, N]: int)
    """
    _result: Tensor = _op(x, order, width, steps, descending)
    return _result
