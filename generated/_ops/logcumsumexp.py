# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op logcumsumexp(x[A..., N, B...], dim: axis of N) -> y[A..., N, B...]:
    """The logarithm of the running sum of exp(x), without overflow."""
    # The sum is exp(top) * (1 + rest). Kept apart from a large top, small terms keep their digits.
    top[a..., n, b...] = cummax[n](x[a..., n, b...])
    rest[a..., n, b...] = rest_with(x[a..., n, b...], rest[a..., n - 1, b...] ?? 0, top[a..., n - 1, b...] ?? -inf)
    y[a..., n, b...] = top[a..., n, b...] + log1p(rest[a..., n, b...])
    grad:
        later[a..., n, b...] = y.grad[a..., n, b...] / (1 + rest[a..., n, b...]) + (
            (later[a..., n + 1, b...] ?? 0) * exp_ratio(top[a..., n, b...], top[a..., n + 1, b...] ?? inf))
        x.grad[a..., n, b...] = 0 if x[a..., n, b...] == -inf else (
            later[a..., n, b...] * exp_ratio(x[a..., n, b...], top[a..., n, b...]))
    check x[3, 7, 2] in (-5, 5), dim = 1

def exp_ratio(a, b):
    """exp(a) / exp(b), which counts as one for equal infinities."""
    return 1 if a == b else exp(a - b)

def rest_with(x, rest, top):
    """The terms other than the largest, as a share of it, once x has joined them."""
    return (1 + rest) * exp(top - x) if x > top else rest + exp_ratio(x, top)
'''
_op = binding.Op("logcumsumexp", _SOURCE, "ops/reduction/along_axis.op", 33, __name__)


def logcumsumexp(x: Tensor, dim: int) -> Tensor:
    """The logarithm of the running sum of exp(x), without overflow.

    logcumsumexp(x[A..., N, B...], dim: axis of N) -> y[A..., N, B...]
    """
    _result: Tensor = _op(x, dim)
    return _result
