"""A job whose launches are short gets its scratch as one buffer, with the very same results."""

import json
from dataclasses import replace

import numpy as np
import pytest
from support.jobs import outputs_of
from support.networks import convolutional, job_of, relaying_target, transformer

from opgen import tuner
from opgen.compiler import pipeline
from opgen.compiler.passes import arena, relay
from opgen.compiler.pipeline import compile_job
from opgen.driver import KernelRefusedError
from opgen.tuner import plans


@pytest.fixture
def target(device):
    return replace(relaying_target(device), argument_bytes=4352)


def scratch_arguments(launch):
    return sum(operand.source == "scratch" for operand in launch.operands)


@pytest.mark.parametrize("relays", [True, False], ids=["relays", "launches"])
@pytest.mark.parametrize("network", [convolutional, pytest.param(transformer, marks=pytest.mark.sweep)])
def test_an_arena_gives_the_bits_of_separate_blocks(device, target, monkeypatch, network, relays):
    monkeypatch.setattr(arena, "_FEWEST_SAVED", 0)
    if not relays:
        monkeypatch.setattr(relay, "_BUSY", 0)
    job = job_of(network)
    whole = compile_job(job, target)
    monkeypatch.setattr(pipeline, "arena_for", lambda *_: None)
    apart = compile_job(job, target)
    assert len(whole.scratch) == 1 and 0 <= whole.scratch[0] - sum(apart.scratch) < 1024 * len(apart.scratch)
    assert max(map(scratch_arguments, whole.launches)) <= 2 < max(map(scratch_arguments, apart.launches))
    sources = {launch.name: launch.source for launch in whole.launches}
    stored = plans.decode(json.loads(json.dumps(plans.encode(whole))), sources.__getitem__)
    for found, expected in zip(outputs_of(job, stored, device), outputs_of(job, apart, device), strict=True):
        assert np.array_equal(found, expected, equal_nan=True)


def test_blocks_stay_apart_where_an_arena_would_not_serve(target, monkeypatch):
    monkeypatch.setattr(relay, "_BUSY", 0)
    job = job_of(convolutional)
    (size,) = compile_job(job, target).scratch
    assert len(compile_job(job, replace(target, max_allocation=size - 1)).scratch) > 1
    assert len(compile_job(job, replace(target, features=())).scratch) > 1
    assert len(compile_job(replace(job, style="general"), target).scratch) > 1
    monkeypatch.setattr(arena, "_MARGIN", 0)  # As if the kernels were long.
    assert len(compile_job(job, target).scratch) > 1


def test_a_refused_kernel_leaves_the_arena_and_keeps_its_schedule(device, target, monkeypatch):
    load, refused = device.load, []

    def refusing(plan, keep=True):
        if names := [launch.name for launch in plan.launches if "arena_read" in launch.source]:
            refused.append(names[0])
            raise KernelRefusedError("It has too many registers.", names[0])
        return load(plan, keep)

    job = job_of(convolutional)
    monkeypatch.setattr(relay, "_BUSY", 0)
    monkeypatch.setattr(plans, "cached", lambda job, device: None)  # An earlier run has stored the way down.
    monkeypatch.setattr(device, "target", target)
    monkeypatch.setattr(device, "load", refusing)
    plan = tuner.executable_for(job, device).plan
    assert len(refused) == 1 and len(plan.scratch) > 1
    assert not any(launch.schedule.startswith("portable") for launch in plan.launches)
