# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op ctc_loss(log_probs[L, N, C], labels[N, S]: int, input_lengths[N]: int, target_lengths[N]: int,
            zero_infinity: bool = false) -> loss[N]:
    """Minus the log-probability of all alignments. As in PyTorch, the gradient assumes a log-softmax before it."""
    require not any[n](input_lengths[n] < 0 or input_lengths[n] > L), "input_lengths must fit log_probs"
    score[t, n, s] = log_probs[t, n, labels[n, s]]
    # The paths that reach state s at step t. Before the first step, all are in state 0.
    reach[t, n, s] = score[t, n, s] + log_sum_of_three(
        reach[t - 1, n, s] ?? certain(s == 0), reach[t - 1, n, s - 1] ?? certain(s == 1),
        (reach[t - 1, n, s - 2] ?? -inf) if (labels[n, s - 2] ?? labels[n, s]) != labels[n, s] else -inf)
    total[n] = log_sum_of_three(
        reach[input_lengths[n] - 1, n, 2 * target_lengths[n]] ?? certain(target_lengths[n] == 0),
        reach[input_lengths[n] - 1, n, 2 * target_lengths[n] - 1] ?? -inf, -inf)
    loss[n] = 0 if zero_infinity and total[n] == -inf else -total[n]
    surrogate grad:
        # The paths that go on from state s, after step t, to the end.
        onward[t < L, n, s] = certain(0 <= 2 * target_lengths[n] - s <= 1) if t >= input_lengths[n] - 1 else (
            log_sum_of_three(
                (onward[t + 1, n, s] ?? -inf) + (score[t + 1, n, s] ?? 0),
                (onward[t + 1, n, s + 1] ?? -inf) + (score[t + 1, n, s + 1] ?? 0),
                (onward[t + 1, n, s + 2] ?? -inf) + (score[t + 1, n, s + 2] ?? 0)
                if (labels[n, s + 2] ?? labels[n, s]) != labels[n, s] else -inf))
        share[t, n, labels[n, s] < C] += exp(reach[t, n, s] + onward[t, n, s] - total[n])
        log_probs.grad[t, n, c] = 0 if t >= input_lengths[n] or zero_infinity and total[n] == -inf else (
            nan if total[n] == -inf else loss.grad[n] * (exp(log_probs[t, n, c]) - share[t, n, c]))
    check log_probs[6, 2, 4] in (-3, 0), labels[2, 5] in (0, 4), input_lengths = [6, 4], target_lengths = [2, 1]

def certain(condition):
    """The log-probability of what is known to be true or false."""
    return 0.0 if condition else -inf

def finite_or_zero(x):
    return 0 if isinf(x) else x

def log_sum_of_three(a, b, c):
    top = finite_or_zero(max(max(a, b), c))
    return top + log(exp(a - top) + exp(b - top) + exp(c - top))
'''
_op = binding.Op("ctc_loss", _SOURCE, "ops/loss/alignment.op", 13, __name__)


def ctc_loss(
    log_probs: Tensor,
    labels: Tensor,
    input_lengths: Tensor,
    target_lengths: Tensor,
    zero_infinity: bool = False,
) -> Tensor:
    """Minus the log-probability of all alignments. As in PyTorch, the gradient assumes a log-softmax before it.

    ctc_loss(log_probs[L, N, C], labels[N, S]: int, input_lengths[N]: int, target_lengths[N]: int, zero_infinity: bool = false) -> loss[N]
    """
    _result: Tensor = _op(log_probs, labels, input_lengths, target_lengths, zero_infinity)
    return _result
