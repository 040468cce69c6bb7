"""Weights from the Hugging Face hub give PyTorch's logits, and can be fine-tuned. Skipped without the hub."""

import numpy as np
import pytest

from opgen import runtime as rt
from opgen.runtime import models, optim
from opgen.runtime.data.sources import load_images
from opgen.runtime.training.trainer import descend

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.sweep

# "The quick brown fox jumps over the lazy dog", in GPT-2's tokens.
SENTENCE = np.array([[464, 2068, 7586, 21831, 18045, 625, 262, 16931, 3290]])


def fetch(repository):
    """Our state dict and PyTorch's, from the same file."""
    hub = pytest.importorskip("huggingface_hub")
    try:
        path = hub.hf_hub_download(repository, "model.safetensors")
    except OSError as error:
        pytest.skip(f"{repository} cannot be had: {error}")
    return rt.load(path), pytest.importorskip("safetensors.torch").load_file(path)


def assert_matches_and_learns(model, inputs, targets, expected):
    inputs, targets = rt.tensor(inputs), rt.tensor(targets)
    with rt.no_grad():
        np.testing.assert_allclose(model.eval()(inputs).numpy(), expected.detach().numpy(), rtol=0, atol=1e-3)
    optimizer = optim.SGD(model.parameters(), lr=2e-6)
    losses = [descend(model.train(), optimizer, "fp32", inputs, targets).item() for _ in range(3)]
    assert losses[2] < losses[1] < losses[0]


def test_resnet18():
    from benchmarks import torch_models

    ours, theirs = models.resnet18(), torch_models.resnet18()
    for model, state in zip((ours, theirs), fetch("timm/resnet18.a1_in1k"), strict=True):
        model.load_state_dict(state)
    sample = load_images("sample").test
    images = (sample.images[:4].repeat(3, 1).repeat(2, 2).repeat(2, 3) / 128 - 1).astype(np.float32)
    assert_matches_and_learns(ours, images, sample.labels[:4], theirs.eval()(torch.tensor(images)))


def gpt2_logits(state, tokens):
    """GPT-2 straight from its published tensors, so that the test shares no conversion with `from_gpt2`."""
    F, w = torch.nn.functional, {name.removeprefix("transformer."): value for name, value in state.items()}

    def norm(x, name):
        return F.layer_norm(x, (768,), w[f"{name}.weight"], w[f"{name}.bias"])

    def dense(x, name):
        return x @ w[f"{name}.weight"] + w[f"{name}.bias"]

    x = w["wte.weight"][tokens] + w["wpe.weight"][: tokens.shape[1]]
    for block in (f"h.{number}" for number in range(6)):
        heads = dense(norm(x, f"{block}.ln_1"), f"{block}.attn.c_attn").unflatten(2, (3, 12, 64)).permute(2, 0, 3, 1, 4)
        mixed = F.scaled_dot_product_attention(*heads, is_causal=True)
        x = x + dense(mixed.transpose(1, 2).flatten(2), f"{block}.attn.c_proj")
        wide = F.gelu(dense(norm(x, f"{block}.ln_2"), f"{block}.mlp.c_fc"), approximate="tanh")
        x = x + dense(wide, f"{block}.mlp.c_proj")
    return norm(x, "ln_f") @ w["wte.weight"].T


def test_distilgpt2():
    ours, theirs = fetch("distilbert/distilgpt2")
    tokens = SENTENCE[:, :-1]
    assert_matches_and_learns(
        models.from_gpt2(ours), tokens, SENTENCE[:, 1:], gpt2_logits(theirs, torch.tensor(tokens))
    )
