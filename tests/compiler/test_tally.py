"""Sums down a result's columns join its kernel where they may, and give the values of a pass of their own."""

from dataclasses import replace

import numpy as np
import pytest
from support.jobs import Steps, outputs_of

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler import pipeline, schedules
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE
from opgen.doctor.cases import case
from opgen.driver.simulated import PROFILES
from opgen.runtime import nn
from opgen.tuner import bench, reference

GPU = replace(PROFILES["large-gpu"], compute_units=2, max_group=256)
CPU = Target(compute_units=2, vector_width=16)


def tallied(job, target=GPU):
    return [work.task.tallies is not None for work in pipeline.prepare(job, target).works]


def product_and(steps, rows=1024):
    return steps.call("product", steps.input(rows, 16), steps.input(16, 64)), steps.input(rows, 64)


def test_only_a_large_sum_joins_the_product():
    for rows, target, joins in ((1024, GPU, True), (128, GPU, False), (8192, CPU, True), (1024, CPU, False)):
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


@pytest.mark.parametrize(
    ("rows", "columns", "change", "joined"),
    [
        (6007, 44, {}, True),
        pytest.param(1001, 328, {}, True, marks=pytest.mark.sweep),
        pytest.param(1001, 328, {"columns": 64, "depth": 16}, True, marks=pytest.mark.sweep),
        pytest.param(6007, 44, {"height": 5}, False, marks=pytest.mark.sweep),
        pytest.param(6007, 44, {"swap": 1}, False, marks=pytest.mark.sweep),
    ],
    ids=str,
)
def test_a_cpu_sums_each_strip_of_rows(device, rows, columns, change, joined):
    if device.target.kind != "cpu":
        pytest.skip("a GPU has too little private memory for a CPU's kernels")
    left = np.random.default_rng(0).uniform(-1, 1, (rows, 40)).astype(np.float32)
    left[:, 0] = 300
    probe = case("statistics", a=left, b=(40, columns))

    def choose(task):
        default = schedules.default_choice(task, CPU)
        if task.tallies is None:
            return default
        kernels.extend(schedules.lower(task, CPU, default.changed(**change)))
        return default.changed(**change)

    kernels = []
    plan = pipeline.compile_job(probe.job, CPU, choose)
    assert len(kernels) == (1 if joined else 2)
    found = probe.run(device.load(plan))
    y = found["y"].astype(np.float64)
    np.testing.assert_allclose(found["centre"], (y - y[0]).mean(0), atol=1e-5)
    np.testing.assert_allclose(found["spread"], ((y - y[0]) ** 2).mean(0), rtol=1e-5)


def depthwise_job(channels, size, stride, taps):
    rt.manual_seed(0)
    window = nn.Conv2d(channels, channels, taps, stride, taps // 2, groups=channels)
    norms = [nn.BatchNorm2d(channels, affine=False) for _ in range(2)]
    model = nn.Sequential(nn.Conv2d(8, channels, 1), norms[0], nn.Tanh(), window, norms[1], nn.Tanh())
    images = rt.randn(5, 8, size, size)
    with tuner.watching() as jobs:
        rt.capture(lambda: rt.autograd.grad(model(images).square().mean(), [model[0].weight, window.weight]))()
    return max(jobs, key=lambda job: len(job.steps))


@pytest.mark.parametrize(
    ("channels", "size", "stride", "taps", "change"),
    [
        (72, 20, 2, 3, {}),
        pytest.param(72, 18, 1, 3, {"group": 64, "width": 2}, marks=pytest.mark.sweep),
        pytest.param(160, 7, 1, 3, {}, marks=pytest.mark.sweep),
        pytest.param(21, 36, 1, 3, {}, marks=pytest.mark.sweep),
        pytest.param(40, 28, 1, 3, {"copies": 7}, marks=pytest.mark.sweep),
        pytest.param(32, 24, 1, 5, {}, marks=pytest.mark.sweep),
        pytest.param(8, 48, 1, 3, {}, marks=pytest.mark.sweep),
    ],
    ids=str,
)
def test_a_gpus_window_sums_as_a_pass_of_its_own_does(device, monkeypatch, channels, size, stride, taps, change):
    job = depthwise_job(channels, size, stride, taps)
    target = replace(GPU, on_cpu=device.target.kind == "cpu", on_pocl=device.target.on_pocl)
    windows = []

    def choose(task):
        default = schedules.default_choice(task, target)
        if default.schedule != "map" or task.tallies is None:
            return default
        windows.append(len(schedules.lower(task, target, default)))
        return default.changed(**change)

    joined = pipeline.compile_job(job, target, choose)
    assert len(windows) >= 2 and set(windows) == {1}
    monkeypatch.setattr(pipeline, "tally", lambda works, _: list(works))
    results = (outputs_of(job, plan, device) for plan in (joined, pipeline.compile_job(job, target)))
    for found, expected in zip(*results, strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-4 * np.abs(expected).max(), equal_nan=False)


@pytest.mark.parametrize(("first", "width"), [(0, 64), (4096, 64), (0, 32)], ids=["first half", "second", "reshaped"])
def test_a_sum_over_another_matrix_than_the_products_is_right(first, width):
    generator = np.random.default_rng(0)
    a, b = (generator.uniform(-1, 1, shape).astype(np.float32) for shape in [(8192, 8), (8, 64)])
    rows = slice(first, first + 4096) if width == 64 else slice(None)

    def totals(a, b):
        return (made := a @ b), (made[rows].reshape(-1, width) ** 2).sum(0)

    np.testing.assert_allclose(rt.capture(totals)(rt.tensor(a), rt.tensor(b))[1].numpy(), totals(a, b)[1], rtol=1e-4)


@pytest.mark.sweep
@pytest.mark.parametrize("stride", [1, 2])
def test_an_inverted_block_needs_no_pass_of_its_own_for_statistics(device, stride):
    rt.manual_seed(0)
    layers = [nn.Conv2d(8, 48, 1), nn.Conv2d(48, 48, 3, stride, 1, groups=48, bias=False)]
    model = nn.Sequential(*(part for layer in layers for part in (layer, nn.BatchNorm2d(48), nn.ReLU6())))
    model.append(nn.Conv2d(48, 8, 1))
    nn.init.uniform_(
        model[1].bias
    )  # Or the second normalisation would undo the first's gain, and leave it no gradient.
    images, wanted = rt.randn(8, 8, 56, 56), [each for each in model.parameters() if each is not layers[0].bias]

    def gradients():
        return rt.autograd.grad(model(images).square().mean(), wanted)

    with tuner.watching() as jobs:
        captured = rt.capture(gradients)()
    assert sum(tallied(jobs[-1], CPU)) >= 4
    for found, eager in zip(captured, gradients(), strict=True):
        assert np.linalg.norm(found.numpy() - eager.numpy()) < 2e-3 * np.linalg.norm(eager.numpy())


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


@pytest.mark.parametrize(("fault", "status"), [("reference", "ok"), ("kernel", "wrong")])
def test_the_tuner_holds_tallies_to_the_kernels_own_results(device, monkeypatch, fault, status):
    """In bfloat16, a first row that rounds the other way moves the interpreter's tallies by many roundings."""
    task = next(task for task in pipeline.prepare(case("statistics", a=(1003, 20), b=(20, 44)).job, GPU).tasks)
    expected, name = reference.expect(task), task.tallies.terms[0][0].name
    moved = replace(expected, values=expected.values | {name: expected.values[name] + 8})
    plan_task, shifted = pipeline.plan_task, tuple((array, term + 0.1) for array, term in task.tallies.terms)
    spoilt = replace(task, tallies=replace(task.tallies, terms=shifted), key="spoilt")

    def plan(_, target, choice):
        return plan_task(spoilt if (choice == PORTABLE) == (fault == "reference") else task, target, choice)

    monkeypatch.setattr(pipeline, "plan_task", plan)
    trying = bench.Bench(device.sibling())
    trying.prepare(bench.Batch(task, GPU, (schedules.default_choice(task, GPU),), moved, timed=False))
    assert trying.measure()[0].status == status
