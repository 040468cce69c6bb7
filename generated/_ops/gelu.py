# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from typing import Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op gelu(x[S...], approximate: "none" | "tanh" = "none") -> y[S...]:
    """x times the normal distribution function of x, exact or through tanh."""
    y[i...] = x[i...] * (normal_cdf_by_tanh(x[i...]) if approximate == "tanh" else normal_cdf(x[i...]))
    check x[3, 7] in (-5, 5)
    check x[3, 7] in (-5, 5), approximate = "tanh"

def normal_cdf(x):
    return 0.5 * (1 + erf(x * 0.7071067811865476))

def normal_cdf_by_tanh(x):
    """(1 + tanh(z)) / 2 is sigmoid(2 * z), which costs one exponential."""
    return sigmoid(1.5957691216057308 * (x + 0.044715 * x * x * x))
'''
_op = binding.Op("gelu", _SOURCE, "ops/activation/pointwise.op", 43, __name__)


def gelu(x: Tensor, approximate: Literal["none", "tanh"] | str = "none") -> Tensor:
    """x times the normal distribution function of x, exact or through tanh.

    gelu(x[S...], approximate: "none" | "tanh" = "none") -> y[S...]
    """
    _result: Tensor = _op(x, approximate)
    return _result
