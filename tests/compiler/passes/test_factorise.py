"""Sums are rearranged where that saves work, and keep their values."""

import numpy as np
import pytest

import opgen
from opgen import runtime as rt
from opgen import tuner
from opgen.compiler.passes.indexing import reductions
from opgen.compiler.passes.structure import arithmetic, contraction, terms_of
from opgen.compiler.pipeline import prepare
from opgen.compiler.schedules import default_choice

OPS = opgen.define("""
op chain(a[N, I], b[I, J], c[J, K], d[K, M]) -> y[N, M]:
    y[n, m] = sum[i, j, k](a[n, i] * b[i, j] * c[j, k] * d[k, m])
    check a[2, 3], b[3, 2], c[2, 3], d[3, 2]

op chosen(a[N, I], b[I, J], c[J, M], keep[N, J]) -> y[N, M]:
    y[n, m] = sum[i, j](a[n, i] * b[i, j] * c[j, m] if keep[n, j] > 0 else 0)
    check a[2, 3], b[3, 2], c[2, 3], keep[2, 2]

op partly_chosen(a[N, I], b[I, J], c[J, M], keep[I]) -> y[N, M]:
    y[n, m] = sum[i, j](a[n, i] * b[i, j] * c[j, m] if keep[i] > 0 else 0)
    check a[2, 3], b[3, 2], c[2, 3], keep[3]

op chosen_results(x[N, K], w[K, M], keep[N, M]) -> y[N, M]:
    y[n, m] = sum[k](0 if keep[n, m] <= 0 else x[n, k] * w[k, m])
    check x[2, 3], w[3, 2], keep[2, 2]

op waves(x[N, K]) -> y[N, K]:
    y[n, u < K] = sum[k](x[n, k] * cos(k * u / K))
    check x[2, 3]

op gated(x[N, K], gate[N, K], w[M, K]) -> y[N, M]:
    y[n, m] = sum[k](max(gate[n, k], 0) * x[n, k] * w[m, k])
    check x[3, 5], gate[3, 5], w[4, 5]

op nearest(p[N, D], q[M, D]) -> y[N, M]:
    y[n, m] = max[d](abs(p[n, d] - q[m, d]))
    check p[3, 5], q[4, 5]
""")


def arrays(*shapes):
    generator = np.random.default_rng(0)
    return [generator.uniform(-1, 1, shape).astype(np.float32) for shape in shapes]


def run(function, values, device):
    """The function's result, and the tasks of its capture."""
    inputs = [rt.tensor(value, requires_grad=True) for value in values]
    with tuner.watching() as jobs:
        result = rt.capture(lambda: function(*inputs).detach())()
    return result.numpy(), [work.task for work in prepare(jobs[-1], device.target).works]


def sums_of(tasks):
    return [node for task in tasks for node in reductions(task.stores)]


def test_a_chain_of_matrices_is_multiplied_in_its_cheapest_order(device):
    values = arrays((70, 60), (60, 4), (4, 50), (50, 80))
    found, tasks = run(OPS.chain, values, device)
    np.testing.assert_allclose(found, np.linalg.multi_dot(values), atol=2e-4)
    assert sorted(map(terms_of, sums_of(tasks))) == [4 * 50 * 80, 70 * 60 * 4, 70 * 4 * 80]


@pytest.mark.parametrize("infinite", ["b", "c"])
def test_an_unchosen_term_adds_nothing_though_a_factor_is_infinite(device, infinite):
    a, b, c, keep = arrays((70, 60), (60, 8), (8, 80), (70, 8))
    keep[:, 3] = -1
    expected = (a @ b * (keep > 0)) @ c
    (b.T if infinite == "b" else c)[3] = np.inf
    np.testing.assert_allclose(run(OPS.chosen, [a, b, c, keep], device)[0], expected, atol=1e-4)


def test_an_unchosen_result_is_zero_though_its_sum_is_not_finite(device):
    x, w, keep = arrays((20, 30), (30, 24), (20, 24))
    keep[4], expected = -1, x @ w
    x[4] = np.inf
    np.testing.assert_allclose(run(OPS.chosen_results, [x, w, keep], device)[0], expected * (keep > 0), atol=1e-5)


OPERANDS = {
    "masked": (0.0, lambda a: rt.where(a > 0, a / a.sum(1, keepdim=True), 0.0)),
    "triangle": (0.0, lambda a: (a * (1 / a.sum(1, keepdim=True))).tril(-1)),
    "tiny": (1e-37, lambda a: a / (a.sum(1, keepdim=True) / 1e4)),
    "huge": (1e38, lambda a: a / a.amax(1, keepdim=True)),
}


@pytest.mark.parametrize("name", OPERANDS)
def test_an_operand_that_is_made_inside_a_product_stays_finite(device, name):
    (first_row, operand), (a, w) = OPERANDS[name], map(np.abs, arrays((90, 60), (60, 32)))
    a[0] = first_row
    found, _ = run(lambda a, w: operand(a) @ w, [a, w], device)
    assert np.isfinite(found).all()
    np.testing.assert_allclose(found, operand(rt.tensor(a)).numpy() @ w, rtol=1e-4)


def test_a_test_on_a_summed_index_keeps_its_terms_out(device):
    a, b, c, keep = arrays((70, 6), (6, 60), (60, 80), (6,))
    keep[:2] = -1, 1
    expected = a * (keep > 0) @ b @ c
    b[0] = np.nan
    np.testing.assert_allclose(run(OPS.partly_chosen, [a, b, c, keep], device)[0], expected, atol=1e-4)


def test_a_costly_factor_is_worked_out_once(device):
    (x,), steps = arrays((90, 40)), np.arange(40)
    found, tasks = run(OPS.waves, [x], device)
    np.testing.assert_allclose(found, x @ np.cos(np.outer(steps, steps) / 40), atol=1e-4)
    assert [arithmetic(node) for node in sums_of(tasks)] == [1]


def test_the_gradients_of_two_factors_share_their_product(device):
    x, gate, w, cotangent = arrays((60, 50), (60, 50), (70, 50), (60, 70))

    def gradients(x, gate, w, cotangent):
        return rt.stack(rt.autograd.grad(OPS.gated(x, gate, w), [x, gate], cotangent.detach()))

    found, tasks = run(gradients, [x, gate, w, cotangent], device)
    np.testing.assert_allclose(found, cotangent @ w * np.stack([gate.clip(0), x * (gate > 0)]), atol=1e-4)
    assert sum(contraction(node) is not None for node in sums_of(tasks)) == 1


@pytest.mark.parametrize("rows", [9, 67])
def test_rows_in_pairs_are_tiled(device, rows):
    p, q = arrays((rows, 130), (211, 130))
    found, tasks = run(OPS.nearest, [p, q], device)
    assert np.array_equal(found, np.abs(p[:, None] - q).max(-1))
    assert [default_choice(task, device.target).schedule for task in tasks] == ["pairs"]
