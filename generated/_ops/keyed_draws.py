# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op keyed_draws(key[4]: int, count: int, each: int) -> (y[count, each]: int):
    """Random integers below 2 ** 23."""
    y[n, k] = keyed_hash(n * each + k, key)
    check key[4] in (0, 2147483647), count = 5, each = 3

def keyed_hash(x, key):
    first = (x * key[0] + key[1]) % 2147483647
    second = (first * first + key[2]) % 2147483647
    return (second * second + first) % 2147483647 // 256
'''
_op = binding.Op("keyed_draws", _SOURCE, "ops/data/shuffle.op", 13, __name__)


def keyed_draws(key: Tensor, count: int, each: int) -> Tensor:
    """Random integers below 2 ** 23.

    keyed_draws(key[4]: int, count: int, each: int) -> (y[count, each]: int)
    """
    _result: Tensor = _op(key, count, each)
    return _result
