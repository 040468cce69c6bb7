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


def _gradients(lib, model, inputs, targets):
    model.zero_grad()
    loss = _backward(lib, model, lib.tensor(inputs), lib.tensor(targets))
    return loss.item(), {name: parameter.grad.numpy() for name, parameter in model.named_parameters()}


@every_model("lenet", "gpt")
def test_loss_and_gradients_in_float32(name):
    (ours, theirs), (inputs, targets) = pair(name), batch(name)
    loss, gradients = _gradients(rt, ours, inputs, targets)
    their_loss, expected = _gradients(torch, theirs, inputs, targets)
    assert loss == pytest.approx(their_loss, rel=1e-4)
    # In a deep network, rounding puts a few activations on the other side of a kink, which batch norm magnifies.
    # So the measure is how far PyTorch's own gradients move when the inputs change in their last bit.
    scatter = dict.fromkeys(expected, 0.0)
    for seed in range(8 if inputs.dtype.kind == "f" else 0):
        nudged = np.nextafter(inputs, inputs + np.random.default_rng(seed).integers(-1, 2, inputs.shape).astype("f4"))
        for key, values in _gradients(torch, theirs, nudged, targets)[1].items():
            scatter[key] = max(scatter[key], np.abs(values - expected[key]).max())
    largest = max(np.abs(values).max() for values in expected.values())
    for key, values in expected.items():
        allowed = 1e-4 * np.abs(values).max() + 1e-6 * largest + 2 * scatter[key]
        assert np.abs(gradients[key] - values).max() <= allowed, key


@every_model("mlp")
def test_twenty_steps_in_float64(name, device):
    if not device.target.fp64:
        pytest.skip("needs float64")

    def train(lib, model, wrap):
        if name in ("gpt", "char_lstm"):
            optimizer = lib.optim.AdamW(model.parameters())
        else:
            # At 1e-3, MobileNet on four small images is chaotic: PyTorch parts from itself on a change of 1e-15.
            optimizer = lib.optim.SGD(
                model.parameters(), 1e-5 if name == "mobilenet_v2" else 1e-3, momentum=0.9, weight_decay=5e-4
            )

        @wrap
        def step(inputs, targets):
            optimizer.zero_grad()
            loss = _backward(lib, model, inputs, targets)
            optimizer.step()
            return loss

        return [step(*map(lib.tensor, batch(name, seed, "float64"))).item() for seed in range(20)]

    ours, theirs = pair(name, "float64")
    np.testing.assert_allclose(train(rt, ours, rt.capture), train(torch, theirs, lambda step: step), rtol=1e-9)
