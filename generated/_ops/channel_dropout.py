# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op channel_dropout(x[N, C, I...], p: float = 0.5) -> y[N, C, I...]:
    """Zeroes each channel of each sample with probability p, and scales the others up."""
    kept[n < N, c < C] = uniform() >= p
    y[n, c, i...] = x[n, c, i...] * boost(kept[n, c], p)
    check x[3, 5, 2], p = 0.3

def boost(kept, p):
    """The factor that keeps the mean unchanged."""
    return 1 / (1 - p) if kept else 0
'''
_op = binding.Op("channel_dropout", _SOURCE, "ops/normalisation/dropout.op", 12, __name__)


def channel_dropout(x: Tensor, p: float | Tensor = 0.5) -> Tensor:
    """Zeroes each channel of each sample with probability p, and scales the others up.

    channel_dropout(x[N, C, I...], p: float = 0.5) -> y[N, C, I...]
    """
    _result: Tensor = _op(x, p)
    return _result
