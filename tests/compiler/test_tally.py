"""Sums down a product's columns join its kernel where they may, and give the values of a pass of their own."""

from dataclasses import replace

import numpy as np
import pytest
from support.jobs import Steps

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler import pipeline, schedules
from opgen.compiler.task import PORTABLE
from opgen.doctor.cases import case
from opgen.driver.simulated import PROFILES
from opgen.runtime import nn

GPU = replace(PROFILES["large-gpu"], compute_units=2, max_group=256)


def tallied(job, target=GPU):
    return [work.task.tallies is not None for work in pipeline.prepare(job, target).works]


def product_and(steps, rows=1024):
    return steps.call("product", steps.input(rows, 16), steps.input(16, 64)), steps.input(rows, 64)


def test_a_large_sum_joins_the_product_on_a_gpu_alone():
    for rows, target, joins in ((1024, GPU, True), (128, GPU, False), (1024, PROFILES["apple-cpu"], False)):
        steps = Steps()
        y = steps.call("totals", *product_and(steps, rows))
        assert tallied(steps.job(y), target) == [joins, False]


def test_a_sum_stays_apart_if_its_other_operand_changes_after_the_product():
    steps = Steps()
    made, other = product_and(steps)
    steps.call("update", other, steps.call("flip", made))
    assert not any(tallied(steps.job(steps.call("totals", made, other))))


def test_a_sum_stays_apart_if_it_reads_other_rows_of_the_product():
    steps = Steps()
    made, _ = product_and(steps)
    assert not any(tallied(steps.job(steps.call("totals", made, steps.call("flip", made)))))


@pytest.mark.parametrize(
    ("change", "launches"), [({}, 2), ({"rows": 16}, 3), ({"split": 2, "depth": 8}, 4), (None, 3)], ids=str
)
def test_moments_far_from_zero_keep_their_digits_under_any_choice(device, change, launches):
    left = np.random.default_rng(0).uniform(-1, 1, (1003, 20)).astype(np.float32)
    left[:, 0] = 300
    probe = case("statistics", a=left, b=(20, 44))

    def choose(task):
        default = schedules.default_choice(task, GPU)
        return default if task.tallies is None else PORTABLE if change is None else default.changed(**change)

    plan = pipeline.compile_job(probe.job, GPU, choose)
    assert len(plan.launches) == launches and tallied(probe.job) == [True, False]
    found = probe.run(device.load(plan))
    y = found["y"].astype(np.float64)
    np.testing.assert_allclose(y, probe.expected["y"], atol=1e-3)
    np.testing.assert_allclose(found["centre"], (y - y[0]).mean(0), atol=1e-5)
    np.testing.assert_allclose(found["spread"], ((y - y[0]) ** 2).mean(0), rtol=1e-5)


@pytest.mark.gpu
@pytest.mark.parametrize(("precision", "tolerance"), [("fp32", 2e-3), ("tf32", 3e-2), ("bf16", 1e-1)])
@pytest.mark.parametrize("channels", [72, 192])
def test_batch_norm_between_convolutions_follows_eager(precision, tolerance, channels):
    rt.manual_seed(0)
    model = nn.Sequential(nn.Conv2d(32, channels, 2), nn.BatchNorm2d(channels), nn.Tanh(), nn.Conv2d(channels, 64, 1))
    images, wanted = rt.randn(33, 32, 31, 31), [model[0].weight, *model[1].parameters()]

    def gradients():
        return rt.autograd.grad(model(images).square().mean(), wanted)

    with tuner.watching() as jobs, rt.precision(precision):
        captured = rt.capture(gradients)()
    assert sum(tallied(jobs[-1], rt.core.current_device().target)) >= 2
    for found, eager in zip(captured, gradients(), strict=True):
        assert np.linalg.norm(found.numpy() - eager.numpy()) < tolerance * np.linalg.norm(eager.numpy())
