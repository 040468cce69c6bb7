"""Products that skip the zeros of one factor."""

import random
from dataclasses import replace

import numpy as np
import pytest
from support.captures import job_and_result
from support.op_text import op_of
from support.schedules import hold_to_interpreter, target_like

from opgen import runtime as rt
from opgen.compiler import schedules
from opgen.compiler.language.cases import cases_of
from opgen.compiler.pipeline import compile_job, prepare
from opgen.compiler.schedules.contraction.product import Product
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Unfit
from opgen.runtime import nn
from opgen.tuner import inputs
from opgen.tuner.bench import Batch, Bench

FORMS = {
    "linear": """op f(x[M, K], w[N, K]) -> y[M, N]:
    y[m, n] = sum[k](max(x[m, k], 0) * w[n, k])
    check x[{m}, {k}], w[{n}, {k}]
""",
    "batched": """op f(x[B, K, M], w[B, K, N]) -> y[B, M, N]:
    y[b, m, n] = max(sum[k](max(x[b, k, m] - 1, 0) * w[b, k, n]), 0)
    check x[2, {k}, {m}], w[2, {k}, {n}]
""",
    "window": """op f(x[L, C], w[N, T, C]) -> y[L, N]:
    y[l, n] = sum[t, c](max(x[l + t - 1, c] ?? 0, 0) * w[n, t, c])
    check x[{m}, {k}], w[{n}, 3, {k}]
""",
}
AVX2 = Target(vector_width=8, compute_units=2, argument_bytes=3840)
TILE = {"height": 1, "fma": 0, "swap": 0, "split": 1, "vectors": 9, "depth": 64, "rows": 64, "columns": 192}


@pytest.fixture
def cpu(device, monkeypatch):
    """With two cores, since these products are too small to skip zeros on many."""
    if device.target.kind == "gpu" or device.target.vector_width < 8:
        pytest.skip("needs a CPU with vectors of eight")
    monkeypatch.setattr(device, "target", replace(device.target, compute_units=2))
    return device


def hold(text, device, target, pick, style="special"):
    def choose(task):
        return pick(task) if Product.of(task) else schedules.default_choice(task, target)

    used = hold_to_interpreter(cases_of(op_of(text))[0], device, target, choose, style)
    assert any(schedule.startswith("sparse") for schedule in used)


@pytest.mark.parametrize(("m", "n", "k"), [(67, 131, 149), (128, 144, 64)])
@pytest.mark.parametrize("form", FORMS)
def test_values(cpu, form, m, n, k):
    hold(FORMS[form].format(m=m, n=n, k=k), cpu, cpu.target, lambda _: Choice.of("sparse", TILE))


@pytest.mark.sweep
@pytest.mark.parametrize(("style", "seed"), [("special", 0), ("special", 1), ("general", 2)])
@pytest.mark.parametrize("width", [4, 8, 16])
@pytest.mark.parametrize("form", FORMS)
def test_random_points(cpu, form, width, style, seed):
    target, generator = replace(target_like(cpu, "avx2"), vector_width=width), random.Random(f"{form} {width} {seed}")
    values = {"swap": (0, 1), "split": (1, 3), "vectors": range(6, 14), "depth": (16, 32, 48, 64), "rows": (64, 256)}

    def pick(task):
        while True:
            choice = Choice.of("sparse", TILE | {name: generator.choice(each) for name, each in values.items()})
            try:
                schedules.lower(task, target, choice)
            except Unfit:
                continue
            return choice

    sizes = {name: generator.choice([21, 33, 65, 128, generator.randrange(5, 300)]) for name in "mnk"}
    hold(FORMS[form].format(**sizes), cpu, target, pick, style)


def gated(x, weight):
    return x.relu() @ weight


def schedules_of(job, target):
    launches = compile_job(job, target).launches
    return ["sparse" if " sparse=1" in each.schedule else each.schedule.split()[0] for each in launches]


@pytest.mark.parametrize("turn_right", [False, True])
@pytest.mark.parametrize("turn_left", [False, True])
def test_zero_times_infinity_is_still_nan(cpu, turn_left, turn_right):
    draws = np.random.default_rng(0)
    left, right = draws.standard_normal((256, 330), np.float32), draws.standard_normal((330, 768), np.float32)
    left[3], left[5, 0], left[7, 329] = -1, np.nan, np.inf
    right[0, 9], right[63, 300], right[329, 767] = np.nan, np.inf, -np.inf
    x = rt.tensor(left.T.copy()).T if turn_left else rt.tensor(left)
    w = rt.tensor(right.T.copy()).T if turn_right else rt.tensor(right)
    job, found = job_and_result(gated, x, w)
    assert "sparse" in schedules_of(job, cpu.target)
    with np.errstate(invalid="ignore"):
        expected = np.einsum("mk,kn", np.maximum(left, 0).astype(float), right.astype(float))
    assert np.isnan(expected[3]).sum() == 3
    np.testing.assert_allclose(found.numpy(), expected, rtol=1e-4, atol=1e-4)


def training_step(activation):
    model = nn.Sequential(nn.Linear(384, 512), activation, nn.Linear(512, 384))
    return job_and_result(lambda x: model(x).square().sum().backward(), rt.randn(256, 384))[0]


@pytest.mark.parametrize(("activation", "count"), [(nn.ReLU, 2), (nn.GELU, 0), (nn.LeakyReLU, 0), (nn.Hardswish, 0)])
def test_only_products_behind_a_gate_skip(activation, count):
    assert min(schedules_of(training_step(activation()), AVX2).count("sparse"), 2) == count


def test_narrow_vectors_leave_it_to_the_tuner():
    job, neon = training_step(nn.ReLU()), replace(AVX2, vector_width=4)
    offers = [space for task in prepare(job, neon).tasks for space in schedules.options(task, neon)]
    assert "sparse" not in schedules_of(job, neon) and any(space.default.schedule == "sparse" for space in offers)


def test_a_gradient_through_a_pool_skips_in_its_stages():
    model, x = nn.Sequential(nn.Conv2d(20, 50, 5), nn.MaxPool2d(2)), rt.randn(64, 20, 12, 12, requires_grad=True)
    job, _ = job_and_result(lambda x: model(x).square().sum().backward(), x)
    assert schedules_of(job, AVX2).count("sparse") >= 2


def test_the_tuner_tries_it_on_as_many_zeros(cpu):
    tasks = [task for task in prepare(training_step(nn.ReLU()), cpu.target).tasks if task.densities]
    task = next(task for task in tasks if schedules.default_choice(task, cpu.target).schedule == "sparse")
    shares = {name: (each.table != 0).mean() for name, each in inputs.patterns(task, False).items()}
    assert all(abs(shares[array.name] - task.densities.get(array, 1)) < 0.05 for array in task.arrays)
    bench = Bench(cpu)
    bench.prepare(Batch(task, cpu.target, (schedules.default_choice(task, cpu.target),), timed=False))
    assert [outcome.status for outcome in bench.measure()] == ["ok"]
