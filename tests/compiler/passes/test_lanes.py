"""Work in the side lane may run at any time that its waits allow, with the very same results."""

import json
from dataclasses import replace

import numpy as np
import pyopencl as cl
import pytest
from support.jobs import outputs_of
from support.networks import convolutional, job_of, transformer

from opgen.compiler.passes import lanes
from opgen.compiler.pipeline import compile_job
from opgen.compiler.plan import MAIN, SIDE, Route
from opgen.driver import calls
from opgen.tuner import plans
from opgen.tuner.features import proven_target


@pytest.fixture
def target(device, monkeypatch):
    """The device's own, with lanes even for short work, and however slow the host is."""
    monkeypatch.setattr(calls, "_has_ended", lambda _: False)
    monkeypatch.setattr(lanes, "_SHORTEST_LEG", 0)
    monkeypatch.setattr(lanes, "_FEWEST_LEGS", 0)
    return replace(proven_target(device), lanes=True)


def in_turn(plan, favoured):
    """The plan on one queue, in the order in which one lane goes on whenever it may."""
    left = {lane: [n for n, route in enumerate(plan.routes) if route.lane == lane] for lane in (MAIN, SIDE)}
    order = []
    while any(left.values()):
        ready = [lane for lane, own in left.items() if own and plan.routes[own[0]].after in (None, *order)]
        order.append(left[favoured if favoured in ready else ready[0]].pop(0))
    assert (order[0], order[-1]) == (0, len(order) - 1)
    return replace(plan, launches=tuple(plan.launches[number] for number in order), routes=())


def are_same(found, expected):
    return all(mine.tobytes() == theirs.tobytes() for mine, theirs in zip(found, expected, strict=True))


@pytest.mark.parametrize("network", [convolutional, pytest.param(transformer, marks=pytest.mark.sweep)])
def test_either_lane_may_run_as_far_ahead_as_its_waits_allow(network, device, target):
    job = job_of(network)
    plan = compile_job(job, target)
    expected = outputs_of(job, compile_job(job, replace(target, lanes=False)), device)
    assert all(np.isfinite(each).all() for each in expected)
    extremes = [in_turn(plan, favoured) for favoured in (MAIN, SIDE)]
    assert extremes[0] != extremes[1]
    assert all(are_same(outputs_of(job, each, device), expected) for each in (*extremes, plan))


def test_the_waits_are_needed(device, target):
    job = job_of(convolutional)
    plan = compile_job(job, target)
    careless = [Route(SIDE, 0) if route.lane == SIDE else route for route in plan.routes]
    early = in_turn(replace(plan, routes=tuple(careless)), SIDE)
    assert not are_same(outputs_of(job, early, device), outputs_of(job, plan, device))


def test_updates_take_the_side_lane_at_almost_no_cost_in_memory(target):
    job = job_of(convolutional)
    plan, plain = compile_job(job, target), compile_job(job, replace(target, lanes=False))
    aside = [launch for launch, route in zip(plan.launches, plan.routes, strict=True) if route.lane == SIDE]
    assert any("sgd_step" in launch.ops for launch in aside) and not plain.routes
    assert sum(plan.scratch) <= 1.02 * sum(plain.scratch)


def test_a_short_job_keeps_to_one_queue(device):
    assert not compile_job(job_of(convolutional), replace(device.target, lanes=True, compute_units=132)).routes


def test_an_interrupted_run_leaves_nothing_running_in_the_side_lane(device, target, monkeypatch):
    job, started = job_of(convolutional), []
    plan, enqueue, own = compile_job(job, target), calls._enqueue, device.sibling()
    own.event_spacing = 1

    def interrupted(queue, *arguments):
        if any(each is not own.main_queue for each, _ in started):
            raise KeyboardInterrupt
        started.append((queue, enqueue(queue, *arguments)))
        return started[-1][1]

    monkeypatch.setattr(calls, "_enqueue", interrupted)
    with pytest.raises(KeyboardInterrupt):
        outputs_of(job, plan, own)
    assert not any(event.command_execution_status for _, event in started)


@pytest.mark.parametrize("ahead", [True, False])
def test_the_side_lane_is_used_only_while_the_host_is_ahead(ahead, device, target, monkeypatch):
    job, own, queues = job_of(convolutional), device.sibling(), set()
    plan, gate, enqueue = compile_job(job, target), cl.UserEvent(device.context), calls._enqueue
    expected, own.event_spacing = outputs_of(job, plan, device), 1

    def paced(queue, kernel, size, local, offset=None, awaited=()):
        """Holds the device back until the side lane begins, or else waits for each launch."""
        queues.add(queue.int_ptr)
        if gate.command_execution_status and (len(queues) == 2 or not ahead):
            gate.set_status(cl.command_execution_status.COMPLETE)
        event = enqueue(queue, kernel, size, local, offset, [*awaited, gate])
        if not ahead:
            event.wait()
        return event

    monkeypatch.undo()
    monkeypatch.setattr(calls, "_enqueue", paced)
    assert are_same(outputs_of(job, plan, own), expected) and len(queues) == 1 + ahead


def test_a_stored_plan_keeps_its_routes_and_may_have_none(target):
    plan = compile_job(job_of(convolutional), target)
    data, source_of = json.loads(json.dumps(plans.encode(plan))), {each.name: each.source for each in plan.launches}.get
    assert plans.decode(data, source_of) == plan
    del data["routes"]
    assert plans.decode(data, source_of) == replace(plan, routes=())
