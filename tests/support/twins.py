"""Each model of `opgen train` at a small size, beside its PyTorch twin with the same weights."""

import numpy as np
import pytest

from opgen import runtime as rt
from opgen.runtime import models

_DIGITS = {"num_classes": 5, "image_size": 16}
_DEEP = {"num_classes": 5, "in_channels": 1}
# The model, its options, and the shape of a batch.
SMALL = {
    "lenet": (models.LeNet, {**_DIGITS, "dropout": 0.0}, (4, 1, 16, 16)),
    "mlp": (models.MLP, {**_DIGITS, "hidden": 32}, (4, 1, 16, 16)),
    "mnist_v2": (models.MnistV2, _DIGITS, (4, 1, 16, 16)),
    "resnet18": (models.resnet18, _DEEP, (4, 1, 40, 40)),
    "mobilenet_v2": (models.mobilenet_v2, {**_DEEP, "dropout": 0.0}, (4, 1, 40, 40)),
    "alexnet": (models.alexnet, {**_DEEP, "small_images": True, "dropout": 0.0}, (2, 1, 16, 16)),
    "vgg11": (models.vgg11, {**_DEEP, "small_images": True, "dropout": 0.0}, (2, 1, 8, 8)),
    "gpt": (models.GPT, {"vocabulary": 5, "context": 8, "width": 16, "heads": 2, "layers": 2}, (3, 6)),
    "char_lstm": (models.CharLSTM, {"vocabulary": 5, "embedding": 8, "hidden": 8}, (3, 6)),
}


def every_model(*quick):
    """Parametrises `name`. Models other than these run only in the long suite."""
    rows = [pytest.param(name, marks=[] if name in quick else [pytest.mark.sweep]) for name in SMALL]
    return pytest.mark.parametrize("name", rows)


def batch(name, seed=0, dtype="float32", count=None):
    random, shape = np.random.default_rng(seed), SMALL[name][2]
    shape = (count or shape[0], *shape[1:])
    if len(shape) == 2:
        return random.integers(5, size=shape), random.integers(5, size=shape)
    return random.normal(size=shape).astype(dtype), random.integers(5, size=shape[0])


def pair(name, dtype="float32"):
    torch = pytest.importorskip("torch")
    from benchmarks import torch_models

    build, options, _ = SMALL[name]
    torch.manual_seed(0)
    ours, theirs = build(**options), torch_models.build(name, **options).to(getattr(torch, dtype))
    state = {key: rt.tensor(value.numpy()) for key, value in theirs.state_dict().items()}
    assert list(ours.state_dict()) == list(state)
    for key, tensor in ours.state_dict(keep_vars=True).items():
        assert tensor.shape == state[key].shape, key
        tensor.data = state[key]
    return ours, theirs
