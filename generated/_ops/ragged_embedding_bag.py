# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from typing import Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op ragged_embedding_bag(ids[N]: int, table[V, D], bag[N]: int, bags: int, weights[N]?,
                        mode: "sum" | "mean" | "max" = "mean", padding_idx: int? = none) -> y[bags, D]:
    """embedding_bag for runs of ids, each with the number of its bag. Numbers from `bags` on are left out."""
    require mode == "sum" or not given(weights), "only a sum takes weights"
    kept[n] = 0 <= bag[n] < bags and not_padding(ids[n], padding_idx)
    if mode == "max":
        # A scatter can only add, so a recurrence carries the place of each bag's best row to the bag's end.
        best[n, d < D] = better_place(
            ids, table, kept[n], n, (best[n - 1, d] ?? -1) if (bag[n - 1] ?? -1) == bag[n] else -1, d)
        end[bag[n] < bags] += n + 1 if 0 <= bag[n] < bags and (bag[n + 1] ?? -1) != bag[n] else 0
        at[b, d < D] = best[end[b] - 1, d] ?? -1
        y[b, d] = table[ids[at[b, d]], d] if at[b, d] >= 0 else 0
    else:
        count[bag[n] < bags] += 1 if kept[n] else 0
        total[bag[n] < bags, d] += table[ids[n], d] * (weights[n] ?? 1) if kept[n] else 0
        y[b, d] = total[b, d] / (max(count[b], 1) if mode == "mean" else 1)
    check ids[6] in (0, 7), table[7, 4], bag = [0, 0, 2, 2, 2, 3], bags = 3, weights[6], mode = "sum"
    check ids = [1, 1, 0, 2, 1, 2], table[3, 4], bag = [0, 0, 2, 2, 2, 3], bags = 5, padding_idx = 1
    check ids = [1, 1, 0, 2, 1, 2], table[3, 4], bag = [0, 0, 2, 2, 2, 3], bags = 5, mode = "max", padding_idx = 1

def below(a, b):
    return a < b or b != b and a == a

def better_place(ids, table, kept, place, best, d):
    """The place of the larger value in column d. A `best` of -1 stands for none so far."""
    return best if not kept else place if best < 0 else (
        place if below(table[ids[best], d], table[ids[place], d]) else best)

def not_padding(id, padding_idx):
    return id != padding_idx if given(padding_idx) else true
'''
_op = binding.Op("ragged_embedding_bag", _SOURCE, "ops/pooling/bags.op", 33, __name__)


def ragged_embedding_bag(
    ids: Tensor,
    table: Tensor,
    bag: Tensor,
    bags: int,
    weights: Tensor | None = None,
    mode: Literal["sum", "mean", "max"] | str = "mean",
    padding_idx: int | None = None,
) -> Tensor:
    """embedding_bag for runs of ids, each with the number of its bag. Numbers from `bags` on are left out.

    ragged_embedding_bag(ids[N]: int, table[V, D], bag[N]: int, bags: int, weights[N]?, mode: "sum" | "mean" | "max" = "mean", padding_idx: int? = none) -> y[bags, D]
    """
    _result: Tensor = _op(ids, table, bag, bags, weights, mode, padding_idx)
    return _result
