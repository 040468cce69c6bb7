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
    let K = 64
    let R = (N + K - 1) // K
    kept[n] = 0 <= bag[n] < bags and not_padding(ids[n], padding_idx)
    if mode == "max":
        # A scatter can only add, so recurrences carry the place of each bag's best row to the bag's end: one within
        # each block of K ids, and one from block to block.
        near[r < R, k < K, d < D] = better_place(
            ids, table, (near[r, k - 1, d] ?? -1) if same_bag(bag, r * K + k - 1, r * K + k) else -1,
            r * K + k if (kept[r * K + k] ?? false) else -1, d)
        far[r < R, d < D] = better_place(
            ids, table, (far[r - 1, d] ?? -1) if same_bag(bag, r * K - 1, r * K + K - 1) else -1, near[r, K - 1, d], d)
        end[bag[n] < bags] += n + 1 if 0 <= bag[n] < bags and (bag[n + 1] ?? -1) != bag[n] else 0
        block[b] = (end[b] - 1) // K
        at[b, d < D] = better_place(
            ids, table, (far[block[b] - 1, d] ?? -1) if (bag[block[b] * K - 1] ?? -1) == b else -1,
            near[block[b], (end[b] - 1) % K, d] ?? -1, d)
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

def better_place(ids, table, earlier, later, d):
    """The place of the larger value in column d. -1 stands for none."""
    return earlier if later < 0 else later if earlier < 0 else (
        later if below(table[ids[earlier], d], table[ids[later], d]) else earlier)

def not_padding(id, padding_idx):
    return id != padding_idx if given(padding_idx) else true

def same_bag(bag, earlier, later):
    return (bag[earlier] ?? -1) == (bag[later] ?? -1)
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
