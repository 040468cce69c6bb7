# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op shuffle_round(order[N]: int, key[4]: int) -> (y[N]: int):
    """A round of the swap-or-not shuffle: it pairs the numbers below N, and swaps each pair or not by a keyed coin."""
    y[n] = (key[3] - order[n]) % N if keyed_hash(max(order[n], (key[3] - order[n]) % N), key) % 2 == 1 else order[n]
    check order[11] in (0, 11), key[4] in (0, 2147483647)

def keyed_hash(x, key):
    first = (x * key[0] + key[1]) % 2147483647
    second = (first * first + key[2]) % 2147483647
    return (second * second + first) % 2147483647 // 256
'''
_op = binding.Op("shuffle_round", _SOURCE, "ops/data/shuffle.op", 8, __name__)


def shuffle_round(order: Tensor, key: Tensor) -> Tensor:
    """A round of the swap-or-not shuffle: it pairs the numbers below N, and swaps each pair or not by a keyed coin.

    shuffle_round(order[N]: int, key[4]: int) -> (y[N]: int)
    """
    _result: Tensor = _op(order, key)
    return _result
