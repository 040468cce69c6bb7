"""What a captured step stores, and in which order, where the channels are few or odd."""

import numpy as np
import pytest
from support.captures import captured_like_eager, leaves
from support.schedules import HOPPER

import opgen
from opgen import runtime as rt
from opgen.compiler.ir.nodes import Load
from opgen.compiler.passes.indexing import reductions
from opgen.compiler.passes.structure import contraction, has_product
from opgen.compiler.pipeline import prepare
from opgen.runtime.nn import functional as F


@pytest.mark.parametrize(("channels", "fastest"), [(3, {30, 40}), (16, {16})], ids=["few", "many"])
def test_a_blur_runs_along_rows_unless_its_channels_fill_a_vector(channels, fastest, device):
    blur = leaves((channels, 1, 11, 11))[0].detach()

    def blurred(x, w):
        return F.conv2d(F.conv2d(x, w, padding=1).tanh(), blur, groups=channels)

    job = captured_like_eager(blurred, leaves((2, 8, 36, 40), (channels, 8, 3, 3)))
    tasks = (task for task in prepare(job, device.target).tasks if reductions(task.stores))
    assert {task.outer[-1].extent for task in tasks if not has_product(task.stores)} == fastest


@pytest.mark.parametrize(("features", "made_inside"), [(96, True), (100, False), (101, True)])
def test_tensor_cores_get_a_ragged_operand_stored_if_they_can_then_copy_its_words(features, made_inside):
    job = captured_like_eager(lambda x, w: F.linear(x.relu(), w), leaves((512, features), (16, features)))
    nodes = (node for task in prepare(job, HOPPER).tasks for node in reductions(task.stores))
    sides = [side for shape in map(contraction, nodes) if shape for side in (shape.left, shape.right)]
    assert any(not isinstance(side, Load) for side in sides) == made_inside


@pytest.mark.parametrize("wrap", [lambda op: op, rt.capture], ids=["eager", "captured"])
def test_a_recurrence_convolves_its_own_results_and_not_a_copy(wrap):
    recurrent = opgen.define("""
        op recurrent(x[N, C, T, I], w[C, C, 3]) -> h[N, C, T, I]:
            h[n, c, t, i] = tanh(x[n, c, t, i] + sum[d, k]((h[n, d, t - 1, i + k - 1] ?? 0) * w[c, d, k]))
    """)
    x, weight = (each.detach() / 4 for each in leaves((2, 8, 5, 12), (8, 8, 3)))
    states = [x[:, :, 0].tanh()]
    for step in x.unbind(2)[1:]:
        states.append((step + F.conv1d(states[-1], weight, padding=1)).tanh())
    np.testing.assert_allclose(wrap(recurrent)(x, weight).numpy(), rt.stack(states, 2).numpy(), 1e-4, 1e-5)


def test_a_large_filter_may_feed_a_result_that_nothing_else_reads():
    def mixed(x, logits):
        return (x * logits.softmax(1)).sum(2)

    inputs = [each.detach() for each in leaves((128, 2048, 8), (2048, 8))]
    np.testing.assert_allclose(rt.capture(mixed)(*inputs).numpy(), mixed(*inputs).numpy(), 1e-4, 1e-5)
