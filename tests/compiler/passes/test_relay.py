"""Short launches that follow each other run as one, with the very same results."""

from dataclasses import replace

import numpy as np
import pytest
from support.jobs import Steps, outputs_of
from support.networks import RELAYING_GPU as GPU
from support.networks import relaying_target

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler import pipeline, schedules
from opgen.compiler.pipeline import arrange, compile_job, prepare
from opgen.compiler.plan import COUNTER_BYTES
from opgen.driver import KernelRefusedError
from opgen.runtime import nn
from opgen.tuner.bench import Bench
from opgen.tuner.results import Outcome, Results
from opgen.tuner.settings import EXHAUSTED


@pytest.fixture
def relaying(device):
    return relaying_target(device)


def alternating(turns, size):
    steps = Steps()
    state, weight = steps.input(size, size), steps.input(size, size)
    for _ in range(turns):
        state = steps.call("product", steps.call("centre_flipped", state), weight)
    return steps.job(state)


def two_chains(turns, size):
    steps, ends = Steps(), []
    for rows in (size, size + 8):
        state, weight = steps.input(rows, size), steps.input(size, size)
        for _ in range(turns):
            state = steps.call("product", steps.call("centre_flipped", state), weight)
        ends.append(state)
    # Work that nothing long waits for would be batched at the end of the job anyway.
    return steps.job(*(steps.call("product", end, steps.input(size, 2**14)) for end in ends))


def recurrent_gradients():
    model, inputs = nn.LSTM(24, 168), rt.randn(6, 20, 24)
    with tuner.watching() as jobs:
        rt.capture(lambda: rt.autograd.grad(model(inputs)[0].square().sum(), list(model.parameters())))()
    return max(jobs, key=lambda job: len(job.steps))


@pytest.mark.parametrize(
    "make",
    [lambda: alternating(7, 70), pytest.param(recurrent_gradients, marks=pytest.mark.sweep)],
    ids=["products", "lstm"],
)
def test_a_relay_gives_the_bits_of_its_launches(device, relaying, monkeypatch, make):
    monkeypatch.setattr(pipeline, "arena_for", lambda *_: None)
    job, without = make(), replace(relaying, features=tuple(set(relaying.features) - {"relay"}))
    joined, apart = compile_job(job, relaying), compile_job(job, without)
    assert 3 * len(joined.launches) <= len(apart.launches) and joined.scratch == apart.scratch
    for found, expected in zip(outputs_of(job, joined, device), outputs_of(job, apart, device), strict=True):
        assert np.isfinite(expected).all() and np.array_equal(found, expected)
    counters = np.ones(COUNTER_BYTES, np.uint8)
    device.download(device.wrap(device.counters[0]), counters)
    assert not counters.any()


def test_independent_chains_run_abreast(device, relaying):
    job, without = two_chains(6, 70), replace(relaying, features=tuple(set(relaying.features) - {"relay"}))
    abreast, in_order = (sum(map(len, arrange(prepare(job, target), target))) for target in (relaying, without))
    assert abreast <= 0.7 * in_order
    joined, apart = (outputs_of(job, compile_job(job, target), device) for target in (relaying, without))
    assert all(map(np.array_equal, joined, apart))


def test_the_trial_runs_as_a_relay_and_passes(device, relaying):
    sibling = device.sibling()
    assert Bench(sibling).trial("relay", relaying) == ""
    assert sibling.latest.schedule.startswith("relay")


def test_the_turns_of_a_loop_share_their_code():
    few, many = (compile_job(alternating(turns, 64), GPU).launches for turns in (5, 20))
    assert len(few) == len(many) == 1
    assert few[0].source.count("part_") == many[0].source.count("part_")


@pytest.mark.parametrize(
    ("job", "target"),
    [
        (alternating(6, 64), replace(GPU, features=())),
        (alternating(6, 2048), GPU),
        (replace(alternating(6, 64), style="general"), GPU),
        (alternating(2, 64), GPU),
    ],
    ids=["not proved", "long launches", "changing sizes", "few launches"],
)
def test_launches_stay_apart(job, target):
    assert not any(launch.schedule.startswith("relay") for launch in compile_job(job, target).launches)


def test_a_relay_keeps_to_the_limit_on_arguments():
    plan = compile_job(alternating(60, 64), replace(GPU, argument_bytes=1024))
    assert 1 < len(plan.launches) < 20 and all(8 * len(launch.operands) <= 1024 for launch in plan.launches)


def test_a_refused_relay_gives_way_to_its_launches(device, relaying, monkeypatch):
    load = device.load

    def refusing(plan, keep=True):
        if relays := [launch.name for launch in plan.launches if launch.schedule.startswith("relay")]:
            refused.append(relays[0])
            raise KernelRefusedError("It has too many registers.", relays[0])
        return load(plan, keep)

    refused = []
    monkeypatch.setattr(tuner.plans, "cached", lambda job, device: None)  # An earlier run has stored the way down.
    monkeypatch.setattr(device, "target", relaying)
    monkeypatch.setattr(device, "load", refusing)
    plan = tuner.executable_for(alternating(6, 48), device).plan
    assert len(refused) == 1 and len(plan.launches) >= 12
    assert not any(launch.schedule.startswith("portable") for launch in plan.launches)


@pytest.mark.parametrize(("status", "size", "launches"), [("ok", 56, 1), ("wrong", 72, 12)])
def test_a_winner_that_would_break_a_relay_gives_way_to_a_sound_default(
    device, relaying, monkeypatch, status, size, launches
):
    monkeypatch.setattr(device, "target", relaying)
    job, results = alternating(6, size), Results(device, relaying)
    for task in prepare(job, relaying).tasks:
        winner = default = schedules.default_choice(task, relaying)
        if default.schedule == "reduction":
            winner = default.changed(group=64)
            results.save(task, [Outcome(default, status, 1.0)], winner, EXHAUSTED, searched=False)
    for _ in range(2):  # The second plan comes from the cache.
        assert len(tuner.executable_for(job, device).plan.launches) == launches
