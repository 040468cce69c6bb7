# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op kl_div(x[~S...], target[~S...], log_target: bool = false) -> loss[S...]:
    """target * (log(target) - x), where x holds logarithms of probabilities."""
    if log_target:
        loss[i...] = exp(target[i...]) * (target[i...] - x[i...])
    else:
        loss[i...] = (0 if target[i...] == 0 else target[i...] * log(target[i...])) - target[i...] * x[i...]
    check x[3, 7], target[3, 7] in (0.1, 1)
    check x[3, 7], target[3, 7], log_target = true
'''
_op = binding.Op("kl_div", _SOURCE, "ops/loss/pointwise.op", 42, __name__)


def kl_div(x: Tensor | float, target: Tensor | float, log_target: bool = False) -> Tensor:
    """target * (log(target) - x), where x holds logarithms of probabilities.

    kl_div(x[~S...], target[~S...], log_target: bool = false) -> loss[S...]
    """
    _result: Tensor = _op(x, target, log_target)
    return _result
