"""A loop in which samples never meet runs as one launch, and any other loop does not."""

import random
import re
from dataclasses import replace

import numpy as np
import pytest
from support.captures import leaves
from support.jobs import Steps, outputs_of
from support.schedules import target_like

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler import schedules
from opgen.compiler.pipeline import compile_job
from opgen.compiler.task import PORTABLE
from opgen.driver import Device, KernelRefusedError
from opgen.driver.simulated import PROFILES
from opgen.runtime import nn
from opgen.runtime.nn import functional as F
from opgen.tuner.features import proven_target

GPU = replace(PROFILES["large-gpu"], max_group=256)
CPU = PROFILES["apple-cpu"]


@pytest.fixture(params=["own", "gpu"])
def target(device, request):
    """The device's own, and on a CPU also that of a GPU."""
    if device.target.cuts_loops or device.target.group_limit < 64:
        pytest.skip("has no strands")
    if request.param == "own":
        return proven_target(device)
    if device.target.kind == "gpu":
        pytest.skip("is the device's own")
    return replace(target_like(device, "gpu"), compute_units=GPU.compute_units)


def strands_in(plan):
    return [int(length) for launch in plan.launches for length in re.findall(r"strand of (\d+)", launch.schedule)]


def loop(turns, rows, size, between="centre"):
    steps = Steps()
    state, weight = steps.input(rows, size), steps.input(size, size)
    for _ in range(turns):
        state = steps.call("product", steps.call(between, state), weight)
    return steps.job(state)


def gradients_of(function, given, precision="fp32"):
    """The job of a captured step."""

    def step():
        with rt.precision(precision):
            return rt.autograd.grad(function().float().square().sum(), given)

    with tuner.watching() as jobs:
        rt.capture(step)()
    return max(jobs, key=lambda job: len(job.steps))


def layer(kind, hidden, batch, precision="fp32", **options):
    model, inputs = kind(5, hidden, **options), rt.randn((batch, 9, 5) if options.get("batch_first") else (9, batch, 5))
    return gradients_of(lambda: model(inputs)[0], list(model.parameters()), precision)


def repeated(step, *shapes, turns=9):
    state, *others = given = leaves(*shapes)

    def function():
        value = state
        for _ in range(turns):
            value = step(value, *others)
        return value

    return gradients_of(function, given)


def attending(state, memory, weight):
    shares = (memory * state[:, None]).sum(2).softmax(1)
    return F.layer_norm(F.linear((shares[..., None] * memory).sum(1), weight) + state, state.shape[1:]).tanh()


def hold_to_portable_kernels(job, plan, device, tolerance=1e-4):
    apart = compile_job(replace(job, style="portable"), device.target)
    for found, expected in zip(outputs_of(job, plan, device), outputs_of(job, apart, device), strict=True):
        assert np.isfinite(expected).all()
        np.testing.assert_allclose(found, expected, tolerance, tolerance * np.abs(expected).max())


SWEEP = pytest.mark.sweep
LOOPS = [
    pytest.param(lambda: loop(6, 7, 70), id="products"),
    pytest.param(lambda: loop(6, 140, 33), id="more samples than units", marks=SWEEP),
    pytest.param(lambda: layer(nn.LSTM, 24, 3, batch_first=True), id="lstm"),
    pytest.param(lambda: layer(nn.LSTM, 52, 2, num_layers=2), id="stacked lstm", marks=SWEEP),
    pytest.param(lambda: layer(nn.GRU, 13, 5, bidirectional=True), id="odd gru", marks=SWEEP),
    pytest.param(lambda: layer(nn.GRU, 16, 1), id="one sample", marks=SWEEP),
    pytest.param(lambda: layer(nn.RNN, 100, 4), id="rnn", marks=SWEEP),
    pytest.param(lambda: repeated(attending, (3, 20), (3, 11, 20), (20, 20)), id="attention", marks=SWEEP),
    pytest.param(
        lambda: repeated(lambda x, w: F.dropout((x @ w).tanh()), (3, 5, 12), (12, 12), turns=40),
        id="dropout",
        marks=SWEEP,
    ),
]


@pytest.mark.parametrize("make", LOOPS)
def test_a_strand_gives_what_portable_kernels_give(device, target, make):
    plan = compile_job(job := make(), target)
    assert max(strands_in(plan)) >= 8
    hold_to_portable_kernels(job, plan, device)


@SWEEP
def test_a_strand_in_mixed_precision(device, target):
    plan = compile_job(job := layer(nn.LSTM, 64, 64, "bf16"), target)
    assert sum(strands_in(plan)) >= 32
    hold_to_portable_kernels(job, plan, device, 2e-2)


def test_two_directions_run_side_by_side(device, target):
    if target.on_pocl and target.kind == "gpu":
        pytest.skip("PoCL runs no kernels with barriers side by side")
    model, inputs = nn.LSTM(5, 16, bidirectional=True), rt.randn(9, 4, 5)
    job = gradients_of(lambda: model(inputs)[0].softmax(1), list(model.parameters()))
    plan = compile_job(job, target)
    assert [launch.schedule.count("strand of") for launch in plan.launches if "strand" in launch.schedule] == [2, 2]
    hold_to_portable_kernels(job, plan, device)


def test_steps_in_which_samples_meet_move_out_of_the_way(device, target):
    state, weight, inputs = given = leaves((6, 40), (40, 40), (12, 200, 40))

    def function():
        value, losses = state, []
        for crowd in inputs:
            value = (value @ weight + crowd.softmax(0)[:6]).tanh()
            losses.append(value.var(0))
        return rt.stack(losses)

    plan = compile_job(job := gradients_of(function, given), target)
    assert len(strands_in(plan)) == 2
    hold_to_portable_kernels(job, plan, device)


def test_a_strand_with_too_many_arguments_is_halved(device, target):
    job = repeated(lambda x, w: F.dropout((x @ w).tanh()), (4, 12), (12, 12), turns=70)
    plan = compile_job(job, replace(target, argument_bytes=1024))
    assert 2 <= len(strands_in(plan)) <= 8 and all(8 * len(launch.operands) <= 1024 for launch in plan.launches)
    hold_to_portable_kernels(job, plan, device)


def test_a_cpus_steps_take_turns_in_memory():
    assert sum(compile_job(loop(50, 8, 64), CPU).scratch) <= 3 * 8 * 64 * 4


@pytest.mark.parametrize("target", ["gpu"], indirect=True)
def test_a_strands_arrays_keep_to_the_largest_allocation(device, target):
    plan = compile_job(job := loop(12, 8, 64), replace(target, max_allocation=2**14))
    assert strands_in(plan) == [24] and max(plan.scratch) <= 2**14 < sum(plan.scratch)
    hold_to_portable_kernels(job, plan, device)


@pytest.mark.parametrize("target", [GPU, CPU], ids=["gpu", "cpu"])
def test_a_longer_loop_has_no_more_code_or_arguments(target):
    (short,), (long,) = (compile_job(loop(turns, 8, 64), target).launches for turns in (20, 100))
    assert long.schedule == "strand of 200"
    assert (long.source.count("\n"), len(long.operands)) == (short.source.count("\n"), len(short.operands))


@pytest.mark.parametrize(
    ("job", "target"),
    [
        (loop(8, 64, 64, "centre_flipped"), GPU),
        (loop(8, 64, 512), GPU),
        (loop(8, 4096, 64), GPU),
        (loop(3, 8, 64), GPU),
        (replace(loop(8, 8, 64), style="general"), GPU),
        (loop(8, 64, 128, "centre_flipped"), CPU),
        (loop(8, 8, 512), CPU),
        (loop(8, 67, 128), CPU),
        (loop(8, 8, 64), replace(CPU, name="llvmpipe", on_mesa=True)),
    ],
    ids=[
        *("samples meet", "many weights", "many samples", "few turns", "changing sizes"),
        *("blocks meet", "weights beyond the cache", "idle cores", "loops that get cut"),
    ],
)
def test_works_stay_apart(job, target):
    assert not any(launch.schedule.startswith("strand") for launch in compile_job(job, target).launches)


@pytest.mark.parametrize(
    "mixed",
    [
        lambda x: x.roll(1, 0),
        lambda x: x.T,
        lambda x: x - x.mean(0),
        lambda x: x + x[:1],
        lambda x: x.flatten().roll(1).view(x.shape),
    ],
    ids=["rolled", "turned", "centred", "first row", "shifted by one"],
)
@SWEEP
def test_no_group_reads_what_another_writes(device, target, mixed):
    job = repeated(lambda x, w: (mixed(x) @ w).tanh(), (64, 64), (64, 64))
    hold_to_portable_kernels(job, plan := compile_job(job, target), device, 1e-3)
    assert all(launch.groups == 1 for launch in plan.launches if "strand" in launch.schedule)


STEPS = [
    lambda x, w, given: x @ w,
    lambda x, w, given: F.glu(F.linear(rt.cat([x, given], 1), w.repeat(2, 2))),
    lambda x, w, given: x.softmax(1) + given,
    lambda x, w, given: x.roll(1, 1) * given,
    lambda x, w, given: x - x.logsumexp(1, keepdim=True) / 4,
    lambda x, w, given: (x[:, :, None] * given[:, None]).sin().mean(1),
    lambda x, w, given: x + x.mean(0),
    lambda x, w, given: x + given.flip(0) @ w,
]
ENDINGS = [rt.stack, lambda ys: rt.stack(ys, 1), lambda ys: ys[-1], lambda ys: sum(y.mean(0) for y in ys)]


@SWEEP
@pytest.mark.parametrize("seed", range(10))
def test_random_loops(device, target, seed):
    draw = random.Random(seed)
    batch, width = draw.choice([1, 3, 16]), draw.choice([2, 5, 24])
    steps, ending = draw.choices(STEPS, k=2), draw.choice(ENDINGS)
    state, weight, inputs = given = leaves((batch, width), (width, width), (9, batch, width))

    def function():
        states = [state]
        for each in inputs:
            states.append(F.linear(steps[1](steps[0](states[-1], weight, each), weight, each) + each, weight).tanh())
        return ending(states[1:])

    job = gradients_of(function, given)
    hold_to_portable_kernels(job, compile_job(job, target), device, 1e-3)


@pytest.mark.parametrize("refused", ["strand of", "strand"], ids=["joined", "each task"])
def test_a_refused_strand_gives_way_to_the_usual_kernels(device, target, monkeypatch, empty_cache, refused):
    load, refusals = Device.load, []

    def refusing(self, plan, keep=True):
        refusals.extend(names := [launch.name for launch in plan.launches if launch.schedule.startswith(refused)])
        if names:
            raise KernelRefusedError("It has too many registers.", names[0])
        return load(self, plan, keep)

    monkeypatch.setenv("OPGEN_TUNE_WORKERS", "0")
    monkeypatch.setattr(device, "target", target)
    monkeypatch.setattr(Device, "load", refusing)
    job = loop(6, 8, 40)
    plan = tuner.executable_for(job, device).plan
    assert refusals and plan.launches == compile_job(job, replace(target, strands=False)).launches


def test_a_strand_falls_apart_if_one_kernel_had_to_give_way(device, target):
    job = loop(6, 7, 70)
    plan = compile_job(job, target, lambda task: PORTABLE if task.outer[1:] else schedules.default_choice(task, target))
    assert {launch.schedule.split()[0] for launch in plan.launches} >= {"portable", "strand"} and not strands_in(plan)
    hold_to_portable_kernels(job, plan, device)
