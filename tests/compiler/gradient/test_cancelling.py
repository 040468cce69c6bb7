"""A maximum that no result depends on gets no gradient. Any other keeps its own."""

import numpy as np
import pytest
from support.op_text import gradients, op_of, run, tensor

from opgen.compiler.gradient import derive
from opgen.compiler.ir.nodes import Call
from opgen.compiler.language import instantiate
from opgen.compiler.passes.indexing import all_nodes

OP = """
op f(x[N, N]) -> y[N, N]:
    top[r] = max[k](x[r, k])
    weight[r, c] = exp(x[r, c] - top[r])
    total[r] = sum[k](weight[r, k])
    inverse[r, c] = exp(min[k](x[r, k]) - x[r, c])
    y[r, c] = {}
"""
CANCELLING = [
    "weight[r, c] / total[r]",
    "weight[c, r] * (1 / total[c])",
    "x[r, c] - top[r] - log(total[r])",
    "sum[k](weight[r, k] * x[k, c]) / total[r]",
    "exp((x[r, c] - top[r]) / 3) / sum[k](exp((x[r, k] - top[r]) / 3))",
    "weight[r, c] / sum[k](weight[r, k] if k <= r else 0)",
    "exp(x[r, c] - top[r] if c <= r else -inf) / total[r]",
    "inverse[r, c] / sum[k](inverse[r, k])",
]
MATTERING = [
    "weight[r, c]",
    "weight[r, c] / total[c]",
    "weight[r, c] / (total[r] + 1)",
    "weight[r, c] ** 2 / total[r]",
    "weight[r, c] / sum[k](weight[k, c])",
    "weight[r, c] / total[r] + top[r]",
    "x[r, c] + top[r] - log(total[r])",
    "weight[r, c] / sum[k](weight[r, k] if k <= r else 1)",
    "exp(x[r, c] - top[r] if c <= r else 0) / total[r]",
    "exp(x[r, c] - (top[r + 1] ?? 0)) / total[r]",
    "exp(x[r, c] - 2 * top[r]) / total[r]",
]


def looks_for_winners(text):
    backward = derive(instantiate(op_of(text), {"x": tensor(4, 4)}), frozenset("x")).backward(frozenset("y"))
    return any(isinstance(node, Call) and node.name == "isnan" for node in all_nodes(backward))


@pytest.mark.parametrize("formula", CANCELLING + MATTERING)
def test_the_gradient_is_the_true_one(formula):
    text, (x, seed, direction) = OP.format(formula), np.random.default_rng(0).standard_normal((3, 4, 4))
    above, below = (run(text, x=x + step * direction)["y"] for step in (1e-6, -1e-6))
    found = gradients(text, {"y": seed}, x=x)["x"]
    assert (found * direction).sum() == pytest.approx(((above - below) * seed).sum() / 2e-6, rel=1e-6)
    assert looks_for_winners(text) == (formula in MATTERING)


def test_a_stopped_total_does_not_cancel_the_maximums_gradient():
    assert looks_for_winners(OP.format("weight[r, c] / stop_gradient(total[r])"))
