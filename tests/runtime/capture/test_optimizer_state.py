"""Loops in which a captured step's optimizer does not update every parameter at every call."""

import numpy as np
import pytest

from opgen import runtime as rt
from opgen.runtime import optim


def like_eager(train):
    """`train(wrap, weights)` gives its step. Holds the weights that it leaves to the eager ones."""
    outcomes = []
    for wrap in (lambda step: step, rt.capture):
        weights = [rt.tensor([1.0 + at, -2.0], requires_grad=True) for at in range(3)]
        step = train(wrap, weights)
        outcomes.append([weight.tolist() for weight in weights])
    np.testing.assert_allclose(outcomes[1], outcomes[0], rtol=1e-5, atol=1e-6)
    return step


def descend(optimizer, *weights):
    optimizer.zero_grad()
    sum(weights).square().sum().backward()
    optimizer.step()


@pytest.mark.parametrize("order", ["2221222122212221", "12" * 8, "1112221112221112", "2222111122221111"])
@pytest.mark.parametrize("twice", [False, True])
def test_parameters_may_skip_steps(order, twice):
    def train(wrap, weights):
        optimizer = optim.Adam(weights, 0.05)

        @wrap
        def step(head):
            descend(optimizer, weights[0], weights[head])
            if twice:
                descend(optimizer, *weights)

        for head in order * 2:
            step(int(head))
        return step

    assert like_eager(train).recorded <= 8


def test_parameters_may_be_frozen_for_a_while():
    def train(wrap, weights):
        optimizer = optim.Adam(weights, 0.1)
        step = wrap(lambda: descend(optimizer, *weights))
        for call in range(12):
            weights[0].requires_grad_(not 4 <= call < 7)
            step()
        assert [optimizer.state[weight]["step"] for weight in weights] == [9, 12, 12]
        return step

    assert like_eager(train).recorded == 4


@pytest.mark.parametrize("inside", [False, True])
def test_the_calls_that_only_add_up_gradients_are_replayed(inside):
    def train(wrap, weights):
        optimizer = optim.AdamW(weights, 0.1)
        schedule = optim.lr_scheduler.ExponentialLR(optimizer, 0.9)

        @wrap
        def step(update):
            sum(weights).square().sum().backward()
            if update:
                optimizer.step()
                optimizer.zero_grad()
                if inside:
                    schedule.step()

        for call in range(30):
            step(call % 3 == 2)
            if not inside:
                schedule.step()
        return step

    assert like_eager(train).recorded <= 6


def test_a_step_that_reads_the_state_dicts_sees_the_present():
    weight = rt.ones(2, requires_grad=True)
    optimizer = optim.Adam([weight], 1.0)
    schedule = optim.lr_scheduler.ExponentialLR(optimizer, 0.5)
    states, position = rt.capture(optimizer.state_dict), rt.capture(schedule.state_dict)
    for count in range(1, 5):
        descend(optimizer, weight)
        assert states()["state"][0]["step"] == count
        schedule.step()
        assert (states()["param_groups"][0]["lr"], position()["last_epoch"]) == (0.5**count, count)


def test_an_optimizer_made_in_the_step_starts_afresh():
    def train(wrap, weights):
        step = wrap(lambda: descend(optim.Adam(weights, 0.3), *weights))
        for _ in range(4):
            step()

    like_eager(train)
