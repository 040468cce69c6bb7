"""From the same weights and batches, every model does what PyTorch's does."""

import numpy as np
import pytest
from support.twins import batch, every_model, pair

from opgen import runtime as rt

torch = pytest.importorskip("torch")


def _backward(lib, model, inputs, targets):
    loss = lib.nn.functional.cross_entropy(model(inputs).flatten(0, -2), targets.flatten())
    loss.backward()
    return loss


def _gradients(lib, model, arrays):
    loss = _backward(lib, model, *map(lib.tensor, arrays))
    return loss.item(), {name: parameter.grad.numpy() for name, parameter in model.named_parameters()}


@every_model("lenet", "gpt")
def test_loss_and_gradients_in_float32(name):
    ours, theirs = pair(name)
    (loss, gradients), (their_loss, their_gradients) = (
        _gradients(rt, ours, batch(name)),
        _gradients(torch, theirs, batch(name)),
    )
    assert loss == pytest.approx(their_loss, rel=1e-4)
    # Rounding grows with depth and batch norm, so PyTorch's own distance from float64 is the measure.
    theirs.zero_grad()
    _, exact = _gradients(torch, theirs.double(), batch(name, dtype="float64"))
    largest = max(np.abs(values).max() for values in exact.values())
    for key, values in exact.items():
        allowed = 1e-4 * np.abs(values).max() + 1e-6 * largest + 4 * np.abs(their_gradients[key] - values).max()
        assert np.abs(gradients[key] - values).max() <= allowed, key


@every_model("mlp")
def test_twenty_steps_in_float64(name, device):
    if not device.target.fp64:
        pytest.skip("needs float64")

    def train(lib, model, wrap):
        if name in ("gpt", "char_lstm"):
            optimizer = lib.optim.AdamW(model.parameters())
        else:
            optimizer = lib.optim.SGD(model.parameters(), 1e-3, momentum=0.9, weight_decay=5e-4)

        @wrap
        def step(inputs, targets):
            optimizer.zero_grad()
            loss = _backward(lib, model, inputs, targets)
            optimizer.step()
            return loss

        return [step(*map(lib.tensor, batch(name, seed, "float64"))).item() for seed in range(20)]

    ours, theirs = pair(name, "float64")
    np.testing.assert_allclose(train(rt, ours, rt.capture), train(torch, theirs, lambda step: step), rtol=1e-7)
