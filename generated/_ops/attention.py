# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op attention(query[~B..., L, E], key[~B..., S, E], value[~B..., S, V],
             bias[~B..., ~L, ~S]?, mask[~B..., ~L, ~S]?: bool,
             scale: float? = none, causal: bool = false, dropout: float? = none) -> y[B..., L, V]:
    """softmax(scale * query @ key.T + bias) @ value, over the pairs that the mask and causality allow.

    The scale defaults to 1 / sqrt(E). A query that may see nothing gives zeros.
    """
    score[b..., l, s] = visible(
        sum[e](query[b..., l, e] * key[b..., s, e]) * (scale ?? rsqrt(float(E))) + (bias[b..., l, s] ?? 0),
        (mask[b..., l, s] ?? true) and (not causal or s <= l))
    top[b..., l] = finite_or_zero(max[s](score[b..., l, s]))
    total[b..., l] = sum[s](exp(score[b..., l, s] - top[b..., l]))
    unit[b..., l] = 0 if total[b..., l] == 0 else 1 / total[b..., l]
    lse[b..., l] = inf if total[b..., l] == 0 else top[b..., l] + log(total[b..., l])
    if given(dropout):
        kept[b... < B..., l < L, s < S] = uniform() >= dropout
        weight[b..., l, s] = exp(score[b..., l, s] - top[b..., l]) * unit[b..., l] * boost(kept[b..., l, s], dropout)
    else:
        weight[b..., l, s] = exp(score[b..., l, s] - top[b..., l]) * unit[b..., l]
    y[b..., l, v] = sum[s](weight[b..., l, s] * value[b..., s, v])
    grad:
        # The L x S scores are made again, so that the tape need not hold them.
        again[b..., l, s] = visible(
            sum[e](query[b..., l, e] * key[b..., s, e]) * (scale ?? rsqrt(float(E))) + (bias[b..., l, s] ?? 0),
            (mask[b..., l, s] ?? true) and (not causal or s <= l))
        if given(bias):
            # A bias such as -1e9 on a whole row would swallow the logarithm in `lse`.
            share[b..., l, s] = exp(again[b..., l, s] - top[b..., l]) * unit[b..., l]
        else:
            share[b..., l, s] = exp(again[b..., l, s] - lse[b..., l])
        shared[b..., l] = sum[v](y.grad[b..., l, v] * y[b..., l, v])
        if given(dropout):
            used[b..., l, s] = share[b..., l, s] * boost(kept[b..., l, s], dropout)
            value.grad[b..., s, v] = sum[l](used[b..., l, s] * y.grad[b..., l, v])
            pull[b..., l, s] = (sum[v](y.grad[b..., l, v] * value[b..., s, v]) * used[b..., l, s]
                                - share[b..., l, s] * shared[b..., l])
        else:
            value.grad[b..., s, v] = sum[l](share[b..., l, s] * y.grad[b..., l, v])
            pull[b..., l, s] = (sum[v](y.grad[b..., l, v] * value[b..., s, v]) - shared[b..., l]) * share[b..., l, s]
        query.grad[b..., l, e] = sum[s](pull[b..., l, s] * key[b..., s, e]) * (scale ?? rsqrt(float(E)))
        key.grad[b..., s, e] = sum[l](pull[b..., l, s] * query[b..., l, e]) * (scale ?? rsqrt(float(E)))
        bias.grad[b..., l, s] = pull[b..., l, s]
    check query[2, 3, 5, 4], key[2, 3, 5, 4], value[2, 3, 5, 3], causal = true
    check query[2, 5, 4], key[1, 7, 4], value[1, 7, 3], bias[5, 7], mask[2, 1, 7], scale = 0.7, dropout = 0.3

def boost(kept, p):
    """The factor that keeps the mean unchanged."""
    return 1 / (1 - p) if kept else 0

def finite_or_zero(x):
    return 0 if isinf(x) else x

def visible(score, allowed):
    return score if allowed else -inf
'''
_op = binding.Op("attention", _SOURCE, "ops/product/attention.op", 3, __name__)


def attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | float | None = None,
    mask: Tensor | float | None = None,
    scale: float | Tensor | None = None,
    causal: bool = False,
    dropout: float | Tensor | None = None,
) -> Tensor:
    """softmax(scale * query @ key.T + bias) @ value, over the pairs that the mask and causality allow.

    The scale defaults to 1 / sqrt(E). A query that may see nothing gives zeros.

    attention(query[~B..., L, E], key[~B..., S, E], value[~B..., S, V], bias[~B..., ~L, ~S]?, mask[~B..., ~L, ~S]?: bool, scale: float? = none, causal: bool = false, dropout: float? = none) -> y[B..., L, V]
    """
    _result: Tensor = _op(query, key, value, bias, mask, scale, causal, dropout)
    return _result
