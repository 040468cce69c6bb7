import inspect

import numpy as np
import pytest
from support.twins import batch, every_model, pair

from opgen import generated
from opgen import runtime as rt
from opgen.errors import ArgumentError, UnsupportedError
from opgen.runtime import nn
from opgen.runtime.nn import functional as F
from opgen.runtime.onnx.forms import FORMS

onnx, onnxruntime = pytest.importorskip("onnx"), pytest.importorskip("onnxruntime")

IMAGES = np.random.default_rng(0).normal(size=(3, 4, 5, 6)).astype(np.float32)


class Computes(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def assert_exports(model, example, inputs, folder, **options):
    path = folder / "model.onnx"
    rt.onnx.export(model, rt.tensor(example), path, **options)
    assert model.training
    onnx.checker.check_model(path, full_check=True)
    theirs = onnxruntime.InferenceSession(path).run(None, {"input": inputs})
    with rt.no_grad():
        ours = model.eval()(rt.tensor(inputs))
    for other, mine in zip(theirs, ours if isinstance(ours, list | tuple) else [ours], strict=True):
        scale = min(float(np.abs(mine.numpy()).max()), 1)
        np.testing.assert_allclose(other, mine.numpy(), rtol=0, atol=1e-4 * scale, strict=True)


@every_model("lenet", "char_lstm")
def test_every_model_gives_the_same_logits(name, tmp_path):
    torch = pytest.importorskip("torch")
    model, twin = pair(name)
    for module in twin.modules():  # Statistics that keep the signal alive, as trained ones do.
        module.momentum = 1.0
    twin(torch.tensor(batch(name)[0]))
    for buffer, other in zip(model.buffers(), twin.buffers(), strict=True):
        buffer.write(other.numpy())
    assert_exports(model, batch(name, count=1)[0], batch(name, 1, count=3)[0], tmp_path)


def _many_ops(x):
    y = x.clone()
    y += 1
    unary = [getattr(rt, name) for name in FORMS if list(_parameters(name)) == ["x"] and hasattr(rt, name)]
    activations = (F.leaky_relu, F.elu, F.celu, F.selu, F.gelu, F.silu, F.mish, F.softplus, F.softsign, F.hardtanh)
    return [
        *(function(x.sigmoid() * 0.5 + 0.3) for function in unary),
        *(function(x) for function in (*activations, F.hardsigmoid, F.hardswish)),
        y, x**2, (x - y) / y.abs().clamp(min=1), rt.maximum(x, -x), rt.where((x > 0) & (x != y), x, 2.0),
        x.masked_fill(x <= 0.5, 3), x.log_softmax(1), x.mean((2, 3)), x.sum(), x.amax(-1), x.argmax(1), x[:, 1::2, -1],
        rt.cat([x, y], 1), F.pad(x, (1, 2), value=0.5), F.pad(x, (1, 2, 0, 1), "reflect"), F.avg_pool2d(x, 3, 2, 1),
        F.adaptive_avg_pool2d(x, (3, 4)), F.group_norm(x, 2), F.rms_norm(x, (6,)), x @ y.transpose(2, 3),
        F.scaled_dot_product_attention(x, y, x, x[..., :5] > 1), x[:, rt.tensor([3, 0])],
    ]  # fmt: skip


def _parameters(name):
    return inspect.signature(getattr(generated, name)).parameters if hasattr(generated, name) else ()


def test_every_form_belongs_to_an_op():
    assert [name for name in FORMS if not name.startswith("view:") and not _parameters(name)] == []


@pytest.mark.sweep
def test_many_ops(tmp_path):
    assert_exports(Computes(_many_ops), IMAGES, IMAGES, tmp_path, dynamic_batch=False)


@pytest.mark.sweep
def test_a_recurrent_layer_and_an_encoder_with_a_learnt_first_token(tmp_path):
    model = Computes(lambda x: model.encoder(rt.cat([model.first.expand(len(x), 1, 6), model.gru(x)[0]], 1))[:, 0])
    model.gru, model.first = nn.GRU(6, 3, batch_first=True, bidirectional=True), nn.Parameter(rt.randn(1, 1, 6))
    model.encoder = nn.TransformerEncoderLayer(6, 2, 8, batch_first=True)
    assert_exports(model, IMAGES[:2, 0], IMAGES[:, 1], tmp_path)


def _write_through_a_view(x):
    x[:, 0] = 1
    return x


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda x: x.cumsum(1), "cumsum has no ONNX form"),
        (lambda x: x + rt.randn(6), "draws random numbers"),
        (lambda x: x if x[0, 0].item() else x + 1, "reads a tensor's value"),
        (lambda x: x + len(x), "dynamic_batch=False"),
        (_write_through_a_view, "another view of it was written"),
    ],
    ids=["op", "random", "branch", "batch", "view"],
)
def test_what_cannot_be_exported_is_named(function, words, tmp_path):
    with pytest.raises(UnsupportedError, match=words):
        rt.onnx.export(Computes(function), rt.tensor(IMAGES[:, 0, 0]), tmp_path / "model.onnx")
    assert not list(tmp_path.iterdir())


def test_a_repeated_name_is_refused(tmp_path):
    with pytest.raises(ArgumentError, match="named 'input'"):
        rt.onnx.export(nn.ReLU(), rt.tensor(IMAGES), tmp_path / "model.onnx", output_names=["input"])


def test_an_example_longer_than_a_slice_of_the_batch_keeps_the_slice(tmp_path):
    assert_exports(Computes(lambda x: x[:2]), IMAGES, np.concatenate([IMAGES, IMAGES]), tmp_path)
