"""What a captured step keeps in memory, and that sharing it changes no value."""

import re

import numpy as np
import pytest
from support.captures import captured_like_eager, hold_portable_kernels_to_interpreter, leaves

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler.pipeline import compile_job, prepare
from opgen.runtime import nn, optim
from opgen.runtime.nn import functional as F

ATTENTION = {
    "causal": lambda q, k, v: F.scaled_dot_product_attention(q, k, v, is_causal=True),
    "dropout": lambda q, k, v: F.scaled_dot_product_attention(q, k, v, dropout_p=0.25),
}


@pytest.mark.parametrize("kind", ["causal", pytest.param("dropout", marks=pytest.mark.sweep)])
def test_attentions_memory_grows_linearly_with_length(kind, device):
    jobs = [captured_like_eager(ATTENTION[kind], leaves(*[(1, 2, length, 16)] * 3)) for length in (256, 1024)]
    short, long = (sum(compile_job(job, device.target).scratch) for job in jobs)
    assert long <= 4 * short < 2 * 1024 * 1024


def test_attention_writes_its_gradients_straight_into_one_projection(device):
    def packed(x, weight):
        query, key, value = (part.view(2, 256, 2, 16).transpose(1, 2) for part in (x @ weight / 4).split(32, dim=2))
        return F.scaled_dot_product_attention(query, key, value, is_causal=True)

    job = captured_like_eager(packed, leaves((2, 256, 8), (8, 96)))
    copying = [work.ops for work in prepare(job, device.target).works if "assign" in work.ops]
    assert copying and all("attention.grad" in ops for ops in copying)
    hold_portable_kernels_to_interpreter(job, device)


@pytest.mark.sweep
def test_arrays_that_lie_side_by_side_in_a_block(device):
    if device.target.kind == "gpu":
        pytest.skip("a GPU's split sums fill the large blocks of this plan")

    def narrowing(x, wide, *layers):
        x = (x @ wide).tanh().view(512, 512, 4).sum(2)
        for layer in layers:
            x = (x @ layer / 16).tanh()
        return x

    job = captured_like_eager(narrowing, leaves((512, 8), (8, 2048), *[(512, 512)] * 4))
    assert any(re.search(r"_start\d+;\n", launch.source) for launch in compile_job(job, device.target).launches)


@pytest.mark.sweep
def test_a_cpu_makes_an_activation_again_for_its_late_reader(device):
    def deep(x, first, second):
        x = F.gelu(x @ first / 16) @ second / 32
        for _ in range(12):
            x = x.softmax(1) + x.softmax(0)
        return x

    job = captured_like_eager(deep, leaves((1024, 256), (256, 1024), (1024, 256)))
    makers = [work for work in prepare(job, device.target).works if "gelu" in work.ops]
    assert len(makers) == (2 if device.target.kind == "cpu" else 1)


def test_a_map_in_place_is_not_repeated_for_a_late_reader():
    def step(x, weight):
        hidden = x @ weight
        hidden[:].mul_(2)
        mixing = weight * hidden.mean()
        for _ in range(12):
            mixing = mixing.softmax(1) + mixing.softmax(0)
        return hidden @ mixing

    inputs = [each.detach() for each in leaves((4096, 256), (256, 256))]
    np.testing.assert_allclose(rt.capture(step)(*inputs).numpy(), step(*inputs).numpy(), 1e-4, 1e-4)


def test_a_view_that_cuts_across_its_buffers_axes_leaves_plain_loops(device):
    layer = nn.Conv2d(6, 8, 3, padding=1, bias=False)
    job = captured_like_eager(lambda x: layer(x.view(2, 7, 7, 6).permute(0, 3, 1, 2)), leaves((2, 6, 7, 7)))
    assert max(len(work.task.sizes) for work in prepare(job, device.target).works) == 7


@pytest.mark.parametrize(("cleared_last", "copies"), [(False, 1), (True, 0)])
def test_a_step_holds_its_gradients_once_or_not_at_all(cleared_last, copies, device):
    layer, x = nn.Linear(512, 512, bias=False), rt.ones(4, 512)
    optimizer = optim.SGD(layer.parameters(), lr=0.1)

    @rt.capture
    def step(x):
        optimizer.zero_grad()
        layer(x).sum().backward()
        optimizer.step()
        if cleared_last:
            optimizer.zero_grad()

    start, before = layer.weight.numpy(), device.pool.in_use
    step(x)
    layer.eval()  # The step is recorded again, beside the old gradient.
    with tuner.watching() as jobs:
        device.pool.reset_peak()
        step(x)
    assert step.recorded == 2 and not jobs
    assert (device.pool.peak - before) // layer.weight.nbytes == copies
    np.testing.assert_allclose(layer.weight.numpy(), start - 0.8, atol=1e-6)


def test_buffers_that_share_an_early_slice_are_not_all_started_early(device):
    def decode(context, weight):
        states, encoded = [context] * 3, (context @ weight[:32]).tanh()
        for _ in range(16):
            window = rt.empty(512, 128)
            for number, part in enumerate([*states[-3:], encoded]):
                window[:, 32 * number : 32 * number + 32] = part
            states.append((window @ weight).tanh())
        return states[-1]

    with tuner.watching() as jobs:
        rt.capture(decode)(rt.ones(512, 32), rt.ones(128, 32))
    assert sum(compile_job(jobs[-1], device.target).scratch) < 8 * 512 * 128 * 4
