"""What finite differences cannot show: edges, what is saved, and the form of the statements."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support.op_text import gradients, op_of, run, tensor

from opgen.compiler.gradient import derive
from opgen.compiler.ir.nodes import Call, Load, Reduce
from opgen.compiler.ir.statements import Scatter
from opgen.compiler.language import instantiate


@pytest.mark.parametrize(
    ("formula", "x", "expected"),
    [
        ("log(x[i]) if x[i] > 0 else 0", [0, 2, -1], [0, 0.5, 0]),
        ("sum[k < 2](sqrt(x[i]) * k) if x[i] > 0 else x[i]", [0, 4], [1, 0.25]),
        ("sum[k](sqrt(x[k])) if x[i] > 99 else 0", [0, 4], [0, 0]),
        ("max(sqrt(x[i]), 1)", [0, 4], [0, 0.25]),
        ("max(x[i], 0)", [0, 1, -1], [0.5, 1, 0]),
        ("sigmoid(x[i])", [-200, 0, 100], [0, 0.25, 0]),
        ("x[i] ** 2 + x[i] ** 1 + x[i] ** 0", [0, -3], [1, -5]),
        ("max[k](x[k]) / N", [1, 3, 3], [0, 0.5, 0.5]),
        ("min[k](2 * x[k] + 1) / N", [1, 1, 3], [1, 1, 0]),
        ("x[argmax[k](x[k])] / N", [1, 3, 3], [0, 1, 0]),
        ("prod[k](x[k]) / N", [2, 0, 3], [0, 6, 0]),
        ("prod[k](x[k]) / N", [0, 0, 3], [0, 0, 0]),
        ("cumprod[i](x[i])", [2, 0, 3], [1, 8, 0]),
        ("x[i] * stop_gradient(x[i])", [2, 3], [2, 3]),
        ("floor(x[i])", [2, 3], [0, 0]),
    ],
)
def test_edges(formula, x, expected):
    got = gradients(f"op f(x[N]) -> y[N]:\n  y[i] = {formula}", x=np.array(x, float))["x"]
    assert_allclose(got, expected, atol=1e-15)


def test_an_output_without_a_gradient_counts_as_zero():
    body = "op f(x[N]) -> (a[N], b[N]):\n  a[i] = 2 * x[i]\n  b[i] = 3 * a[i]\n"
    for text in (body, body + "  grad:\n    x.grad[i] = 2 * a.grad[i] + 6 * b.grad[i]"):
        for given, expected in (("a", 2), ("b", 6), ("ab", 8)):
            assert gradients(text, dict.fromkeys(given, np.ones(1)), x=np.ones(1))["x"] == expected


def test_a_random_mask_is_drawn_again_and_not_saved():
    text = "op f(x[N]) -> y[N]:\n  keep[i < N] = uniform() < 0.5\n  y[i] = x[i] * keep[i]"
    assert_array_equal(gradients(text, x=np.ones(64))["x"], run(text, x=np.ones(64))["y"])
    assert derive(instantiate(op_of(text), {"x": tensor(64)}), frozenset("x")).saved == ()


def layer(formula, wanted):
    op = op_of(f"op f(x[N, K], w[M, K], b[M]) -> y[N, M]:\n  y[n, m] = {formula}")
    return derive(instantiate(op, {"x": tensor(2, 3), "w": tensor(4, 3), "b": tensor(4)}), frozenset(wanted))


@pytest.mark.parametrize(
    ("outer", "wanted", "saved"),
    [("", "b", []), ("", "x", ["w"]), ("tanh", "w", ["x", "y"]), ("sin", "b", ["b", "held.1"])],
)
def test_only_what_the_wanted_gradients_need_is_saved_and_computed(outer, wanted, saved):
    gradient = layer(f"{outer}(sum[k](x[n, k] * w[m, k]) + b[m])", wanted)
    assert [array.name for array in gradient.saved] == saved
    written = [statement.target.name for statement in gradient.backward(frozenset("y"))]
    assert [name for name in written if name.endswith(".grad")] == [f"{wanted}.grad"]


def test_the_gradient_of_a_contraction_is_a_contraction():
    products = [s.value for s in layer("tanh(sum[k](x[n, k] * w[m, k]) + b[m])", "xw").backward(frozenset("y"))[1:]]
    conv = op_of("op f(x[L], w[K]) -> y[L]:\n  y[o] = sum[k]((x[o + k - 1] ?? 0) * w[k])")
    backward = derive(instantiate(conv, {"x": tensor(9), "w": tensor(3)}), frozenset("xw")).backward(frozenset("y"))
    assert isinstance(backward[0], Scatter) and len(products) == 2
    for value in (*products, *(statement.value for statement in backward)):
        body = value.body if isinstance(value, Reduce) else value
        assert isinstance(body, Call) and body.name == "mul" and all(isinstance(arg, Load) for arg in body.args)


def test_a_reduction_that_many_points_share_is_differentiated_once():
    op = op_of("op f(x[N]) -> y[N]:\n  y[i] = x[i] / sum[k](exp(x[k]))")
    for statement in derive(instantiate(op, {"x": tensor(50)}), frozenset("x")).backward(frozenset("y")):
        inner = statement.value.indices if isinstance(statement.value, Reduce) else ()
        assert len(statement.indices) + len(inner) == 1
