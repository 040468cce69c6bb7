# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from typing import Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op embedding_bag(ids[B, L]: int, table[V, D], weights[B, L]?, mode: "sum" | "mean" | "max" = "mean",
                 padding_idx: int? = none) -> y[B, D]:
    """The sum, mean or maximum of the table's rows for each row of ids. The first of a tie takes the gradient."""
    require mode == "sum" or not given(weights), "only a sum takes weights"
    count[b] = sum[l < L](1 if not_padding(ids[b, l], padding_idx) else 0)
    if mode == "max" and L > 0:
        at[b, d] = argmax[l](table[ids[b, l], d] if not_padding(ids[b, l], padding_idx) else -inf)
        y[b, d] = 0 if count[b] == 0 else (
            table[ids[b, at[b, d]], d] if not_padding(ids[b, at[b, d]], padding_idx) else -inf)
    else:
        y[b, d] = sum[l](
            table[ids[b, l], d] * (weights[b, l] ?? 1) if not_padding(ids[b, l], padding_idx) else 0
        ) / (max(count[b], 1) if mode == "mean" else 1)
    check ids[3, 5] in (0, 7), table[7, 4], weights[3, 5], mode = "sum"
    check ids[5, 2] in (0, 3), table[3, 4], padding_idx = 1
    check ids[5, 2] in (0, 3), table[3, 4], mode = "max", padding_idx = 1

def not_padding(id, padding_idx):
    return id != padding_idx if given(padding_idx) else true
'''
_op = binding.Op("embedding_bag", _SOURCE, "ops/pooling/bags.op", 6, __name__)


def embedding_bag(
    ids: Tensor,
    table: Tensor,
    weights: Tensor | None = None,
    mode: Literal["sum", "mean", "max"] | str = "mean",
    padding_idx: int | None = None,
) -> Tensor:
    """The sum, mean or maximum of the table's rows for each row of ids. The first of a tie takes the gradient.

    embedding_bag(ids[B, L]: int, table[V, D], weights[B, L]?, mode: "sum" | "mean" | "max" = "mean", padding_idx: int? = none) -> y[B, D]
    """
    _result: Tensor = _op(ids, table, weights, mode, padding_idx)
    return _result
