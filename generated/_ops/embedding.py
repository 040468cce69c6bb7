# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op embedding(ids[S...]: int, table[V, D], padding_idx: int? = none) -> y[S..., D]:
    """Rows of a table. The row at padding_idx gets no gradient."""
    if given(padding_idx):
        y[i..., d] = stop_gradient(table[ids[i...], d]) if ids[i...] == padding_idx else table[ids[i...], d]
    else:
        y[i..., d] = table[ids[i...], d]
    check ids[3, 5] in (0, 7), table[7, 4]
'''
_op = binding.Op("embedding", _SOURCE, "ops/shape/indexing.op", 3, __name__)


def embedding(ids: Tensor, table: Tensor, padding_idx: int | None = None) -> Tensor:
    """Rows of a table. The row at padding_idx gets no gradient.

    embedding(ids[S...]: int, table[V, D], padding_idx: int? = none) -> y[S..., D]
    """
    _result: Tensor = _op(ids, table, padding_idx)
    return _result
