# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op ctc_states(targets[M]: int, lengths[N]: int, longest: int, blank: int,
              row: int? = none) -> (labels[N, 2 * longest + 1]: int):
    """Each target, with blanks around its labels. Targets start `row` apart, or else follow each other."""
    require not any[n](lengths[n] < 0 or lengths[n] > (row ?? M)), "target_lengths must fit the targets"
    require given(row) or sum[n](lengths[n]) == M, "target_lengths must add up to the length of the targets"
    start[n < N] = n * row if given(row) else cumsum[n](lengths[n], exclusive = true)
    labels[n, s] = (targets[start[n] + s // 2] ?? blank) if s % 2 == 1 and s // 2 < lengths[n] else blank
    check targets[5] in (1, 4), lengths = [2, 0, 3], longest = 4, blank = 0
    check targets[6] in (1, 4), lengths = [2, 3], longest = 3, blank = 0, row = 3
'''
_op = binding.Op("ctc_states", _SOURCE, "ops/loss/alignment.op", 3, __name__)


def ctc_states(
    targets: Tensor,
    lengths: Tensor,
    longest: int,
    blank: int,
    row: int | None = None,
) -> Tensor:
    """Each target, with blanks around its labels. Targets start `row` apart, or else follow each other.

    ctc_states(targets[M]: int, lengths[N]: int, longest: int, blank: int, row: int? = none) -> (labels[N, 2 * longest + 1]: int)
    """
    _result: Tensor = _op(targets, lengths, longest, blank, row)
    return _result
