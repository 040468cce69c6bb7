# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op distillation_loss(student[N, C], teacher[N, C], temperature: float = 1.0) -> loss[N]:
    """For each sample, the KL divergence of the softened logits, times the temperature squared."""
    top[n] = max[c](stop_gradient(student[n, c]))
    ours[n, c] = (student[n, c] - top[n]) / temperature
    lse[n] = log(sum[c](exp(ours[n, c])))
    their_top[n] = max[c](stop_gradient(teacher[n, c]))
    theirs[n, c] = (teacher[n, c] - their_top[n]) / temperature
    their_lse[n] = log(sum[c](exp(theirs[n, c])))
    loss[n] = temperature * temperature * sum[c](
        exp(theirs[n, c] - their_lse[n]) * (theirs[n, c] - ours[n, c] - their_lse[n] + lse[n]))
    check student[5, 7] in (-3, 3), teacher[5, 7] in (-3, 3), temperature = 2
'''
_op = binding.Op("distillation_loss", _SOURCE, "ops/loss/classification.op", 79, __name__)


def distillation_loss(student: Tensor, teacher: Tensor, temperature: float | Tensor = 1.0) -> Tensor:
    """For each sample, the KL divergence of the softened logits, times the temperature squared.

    distillation_loss(student[N, C], teacher[N, C], temperature: float = 1.0) -> loss[N]
    """
    _result: Tensor = _op(student, teacher, temperature)
    return _result
