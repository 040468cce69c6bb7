"""A value that is compared with its own maximum has the same bits on both sides, however the step is fused."""

import numpy as np
import pytest
from support.captures import captured_like_eager, largest_array, leaves
from support.pairs import pairing_target

from opgen import runtime as rt

SHAPES = (61, 133), (133,), (133,)
EXTREMES = {
    "columns": lambda product, bias: product.sin().sum(0) + (product + bias).amax(0),
    "rows": lambda product, bias: product.amin(1) - (product + bias).amax(1),
    "all": lambda product, bias: product.square().mean() + (product + bias).max(),
    "clipped": lambda product, bias: (product + bias).relu().amax(1) + product.abs().sum(1),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_a_maximums_gradient_finds_its_winner(name):
    captured_like_eager(lambda x, weight, bias: EXTREMES[name](x * weight, bias), leaves(*SHAPES))


@pytest.mark.parametrize("largest", [lambda z: z.amax(0), lambda z: z.max(0).values], ids=["amax", "max"])
def test_one_element_equals_the_maximum(largest):
    def step(x, weight, bias):
        product = x * weight
        shifted = product + bias
        return (product.abs() < 99) & (shifted == largest(shifted))

    winners = rt.capture(step)(*(each.detach() for each in leaves(*SHAPES)))
    np.testing.assert_array_equal(winners.numpy().sum(0), 1)


def test_a_maximum_in_mixed_precision_still_equals_its_winner(device, monkeypatch):
    pairing_target(device, monkeypatch)
    (x,) = leaves((160, 128, 3))

    def gradient():
        with rt.precision("bf16"):
            return rt.autograd.grad(x.amax(2).sum() * x.amin(2).mean(), x)[0]

    np.testing.assert_allclose(rt.capture(gradient)().numpy(), gradient().numpy(), 1e-2)


def test_sums_of_pairs_are_not_stored_for_their_maximum(device):
    job = captured_like_eager(lambda a, b: ((a * b[0])[:, :, None] + b).amax(1), leaves((64, 96), (96, 96)))
    assert largest_array(job, device) == 96 * 96


@pytest.mark.parametrize("also_read", [False, True])
def test_scores_are_stored_only_if_their_maximum_has_a_gradient(device, also_read):
    def attend(query, key, value):
        scores = query @ key.mT * 0.3 + key[:, None, :, 0]
        weights = (scores - scores.amax(-1, keepdim=True)).exp()
        mixed = weights / weights.sum(-1, keepdim=True) @ value
        return mixed + scores.amax(-1, keepdim=True) if also_read else mixed

    job = captured_like_eager(attend, leaves(*[(2, 70, 16)] * 3))
    assert (largest_array(job, device) == 2 * 70 * 70) == also_read


@pytest.mark.parametrize(
    "top", [lambda s: s.amax(-1, keepdim=True), lambda s: s.max(-1, keepdim=True).values.detach()], ids=["amax", "max"]
)
def test_scores_may_be_levelled_before_their_softmax(device, top):
    def attend(query, key, value):
        scores = query @ key.mT / 4
        return (scores - top(scores)).softmax(-1) @ value

    assert largest_array(captured_like_eager(attend, leaves(*[(2, 70, 16)] * 3)), device) == 2 * 70 * 16
