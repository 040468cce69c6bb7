"""Layers against PyTorch's: state-dict keys, results, gradients and buffers."""

import inspect
import math

import numpy as np
import pytest
from support.against_torch import case, floats, given, ints, table

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError, UnsupportedError
from opgen.runtime import nn
from opgen.runtime.nn.configured import Configured

torch = pytest.importorskip("torch")

IMAGES, SEQUENCES, VOLUMES = floats(2, 4, 6, 5), floats(3, 2, 4), floats(2, 2, 3, 4, 5)
CAUSAL = given(np.triu(np.ones((3, 3), bool), 1))
PADDING = given([[False, False, True], [False, False, False]])


def layer(name, *arguments, inputs=(IMAGES,), sweep=True, **options):
    label = f"{name}({', '.join([*map(str, arguments), *options])})"
    return case(label, lambda lib: getattr(lib.nn, name)(*arguments, **options), *inputs, sweep=sweep)


@table(
    layer("Linear", 5, 3, sweep=False),
    layer("Conv2d", 4, 6, (3, 2), (2, 1), 1, groups=2, sweep=False),
    layer("Conv2d", 4, 2, (2, 3), padding="same", padding_mode="reflect", bias=False),
    layer("Conv1d", 2, 3, 2, padding=1, padding_mode="circular", inputs=[SEQUENCES]),
    layer("ConvTranspose2d", 4, 2, 3, 2, 1, 1, 2),
    layer("BatchNorm2d", 4, sweep=False),
    layer("BatchNorm1d", 2, momentum=None, affine=False, inputs=[SEQUENCES]),
    case("BatchNorm2d in eval", lambda lib: lib.nn.BatchNorm2d(4).eval(), IMAGES, sweep=True),
    layer("InstanceNorm2d", 4, affine=True, track_running_stats=True),
    layer("GroupNorm", 2, 4),
    layer("LayerNorm", (6, 5), bias=False),
    layer("RMSNorm", 5),
    layer("PReLU", 4),
    layer("Bilinear", 4, 4, 3, inputs=[SEQUENCES, SEQUENCES]),
    layer("Embedding", 5, 3, -1, inputs=[ints(2, 6, high=5)]),
    layer("EmbeddingBag", 5, 3, padding_idx=-1, inputs=[ints(2, 6, high=5)]),
    layer(
        "EmbeddingBag",
        5,
        3,
        mode="sum",
        include_last_offset=True,
        inputs=[ints(6, high=5), given([0, 2, 6]), floats(6)],
    ),
    layer("MaxPool2d", 3, 2, 1, ceil_mode=True),
    layer("AvgPool2d", 3, None, 1, False, False),
    layer("LPPool1d", 2, 3, 1, inputs=[SEQUENCES]),
    layer("LPPool2d", 2, 2, None, True),
    layer("LPPool3d", 2, (2, 3, 2)),
    layer("Tanhshrink"),
    layer("Fold", (3, 3), (1, 2), 1, 0, (2, 1), inputs=[SEQUENCES]),
    layer("Upsample", scale_factor=2),
    layer("ReflectionPad2d", (1, 2, 0, 1)),
    layer("ConstantPad2d", 1, 0.5),
    layer("ConstantPad3d", (1, 0, -1, 2, 0, 1), 0.5),
    layer("ZeroPad3d", 1, inputs=[VOLUMES]),
    layer("ReflectionPad3d", (1, 2, 0, 1, 2, 1), inputs=[VOLUMES]),
    layer("ReplicationPad3d", (1, 2, -1, 1, 5, 0)),
    layer("CircularPad1d", (4, 1), inputs=[SEQUENCES]),
    layer("CircularPad2d", 2),
    layer("CircularPad3d", (1, 2, -1, 1, 3, 0), inputs=[VOLUMES], sweep=False),
    layer("Unflatten", 1, (2, 2), sweep=False),
    case(
        "weighted CrossEntropyLoss",
        lambda lib: lib.nn.CrossEntropyLoss(lib.tensor([1.0, 2.0, 3.0]), label_smoothing=0.1),
        floats(4, 3),
        ints(4, high=3),
    ),
    layer("LSTM", 4, 3, inputs=[SEQUENCES], sweep=False),
    layer("LSTM", 4, 2, 2, bidirectional=True, batch_first=True, inputs=[SEQUENCES]),
    layer("GRU", 4, 2, 2, bidirectional=True, inputs=[SEQUENCES, floats(4, 2, 2)]),
    layer("RNN", 4, 2, 2, "relu", bias=False, inputs=[floats(3, 4), floats(2, 2)]),
    layer("RNNCell", 4, 2, inputs=[floats(4)]),
    layer("LSTMCell", 4, 3, inputs=[floats(2, 4)]),
    layer("GRUCell", 4, 2, inputs=[floats(2, 4), floats(2, 2)]),
    layer("MultiheadAttention", 4, 2, inputs=[SEQUENCES, SEQUENCES, SEQUENCES, PADDING, True, CAUSAL]),
    layer("MultiheadAttention", 4, 2, kdim=3, vdim=5, inputs=[floats(3, 4), floats(2, 3), floats(2, 5), None, False]),
    layer("TransformerDecoderLayer", 4, 2, 8, 0.0, norm_first=True, inputs=[SEQUENCES, SEQUENCES, CAUSAL]),
    case("weight_norm", lambda lib: lib.nn.utils.weight_norm(lib.nn.Linear(5, 3)), IMAGES, sweep=True),
    case("spectral_norm", lambda lib: lib.nn.utils.spectral_norm(lib.nn.ConvTranspose2d(4, 3, 2)), IMAGES, sweep=True),
    case(
        "TransformerEncoder",
        lambda lib: lib.nn.TransformerEncoder(lib.nn.TransformerEncoderLayer(4, 2, 8, 0.0), 2, None, False),
        SEQUENCES,
        CAUSAL,
        PADDING,
        tolerance=1e-4,
        sweep=True,
    ),
)
def test_layers(case):
    case.check_module()


def _options(kind):
    return {
        name: p
        for name, p in inspect.signature(kind.__init__).parameters.items()
        if p.kind is p.POSITIONAL_OR_KEYWORD or p.kind is p.KEYWORD_ONLY
    }


@pytest.mark.parametrize("name", [name for name in nn.__all__ if name[0].isupper()])
def test_arguments_have_pytorchs_names_order_and_defaults(name):
    kind = getattr(nn, name)
    ours, theirs = _options(kind), _options(getattr(torch.nn, name))
    if issubclass(kind, Configured):
        assert set(kind._options) <= set(inspect.signature(getattr(nn.functional, kind._function)).parameters)
    if len(theirs) <= 1:  # PyTorch takes *args here.
        return
    shared = [option for option in ours if option in theirs]
    for option in shared:
        mine, other = (getattr(side[option].default, "__name__", side[option].default) for side in (ours, theirs))
        assert mine == other, option
    positional = [option for option, p in ours.items() if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert positional == list(theirs)[: len(positional)]


@pytest.mark.parametrize(
    ("build", "error", "words"),
    [
        (lambda: nn.Conv2d(3, 4, 1, groups=2), ArgumentError, "2 groups"),
        (lambda: nn.Conv2d(3, 4, (1, 2, 3)), ArgumentError, "kernel_size"),
        (lambda: nn.Conv2d(3, 4, 3, 2, "same", padding_mode="reflect"), ArgumentError, "stride of 1"),
        (lambda: nn.ConvTranspose2d(3, 4, 3)(rt.empty(3, 4, 4), [6]), ShapeError, "needs 2 sizes"),
        (lambda: nn.CircularPad3d((1, 2)), ArgumentError, "padding needs 1 or 6"),
        (lambda: nn.Dropout1d()(rt.empty(2, 3, 4, 5)), ShapeError, "dropout1d takes 3 axes"),
        (lambda: nn.MSELoss()(rt.empty(2), 1.0), ArgumentTypeError, "not float"),
        (lambda: nn.CrossEntropyLoss(ignore_index=0)(rt.empty(2, 3), rt.empty(2, 3)), ArgumentError, "ignore_index"),
        (lambda: nn.init.eye_(rt.empty(2, 2, 2)), ShapeError, "a matrix"),
        (lambda: nn.LSTM(4, 3)(np.zeros((3, 4))), ArgumentTypeError, "LSTM takes a tensor"),
        (lambda: nn.Embedding(3, 4, sparse=True), UnsupportedError, "sparse"),
        (lambda: nn.EmbeddingBag(3, 4, scale_grad_by_freq=True), UnsupportedError, "scale_grad_by_freq"),
        (lambda: nn.EmbeddingBag(3, 4, _weight=rt.empty(4, 3)), ShapeError, "_weight"),
        (lambda: nn.LSTM(3, 4, proj_size=2), UnsupportedError, "proj_size"),
        (lambda: nn.BatchNorm2d(4)(rt.empty(2, 4)), ShapeError, r"4 axes.*\[2, 4\]"),
        (lambda: nn.LSTM(4, 3)(rt.empty(3, 2, 5)), ShapeError, "end in 4"),
        (lambda: nn.LSTM(4, 3)(rt.empty(3, 2, 4), rt.empty(1, 2, 3)), ShapeError, "state of shapes"),
    ],
)
def test_mistakes_are_named(build, error, words):
    with pytest.raises(error, match=words):
        build()


def test_dropout_follows_the_mode():
    dropout, ones = nn.Dropout(0.25), rt.ones(4000)
    assert (dropout(ones).numpy() == 0).mean() == pytest.approx(0.25, abs=0.03)
    assert (dropout.eval()(ones).numpy() == 1).all()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("kaiming_uniform_", {"a": math.sqrt(5)}),
        ("kaiming_normal_", {"mode": "fan_out", "nonlinearity": "relu"}),
        ("xavier_uniform_", {"gain": 2.0}),
        ("xavier_normal_", {}),
        ("trunc_normal_", {"mean": 0.5, "std": 2.0, "a": -1.0, "b": 4.0}),
    ],
)
def test_initial_distributions_are_pytorchs(name, options):
    quantiles = []
    for lib in (rt, torch):
        lib.manual_seed(0)
        values = getattr(lib.nn.init, name)(lib.empty(200, 50, 9), **options).numpy()
        quantiles.append(np.quantile(values, [0.02, 0.2, 0.5, 0.8, 0.98]))
    np.testing.assert_allclose(*quantiles, atol=0.03 * values.std())


def test_orthogonal_initialisation():
    matrix = nn.init.orthogonal_(rt.empty(24, 24), gain=2).numpy()
    np.testing.assert_allclose(matrix @ matrix.T, 4 * np.eye(24), atol=1e-4)


def test_orthogonal_initialisation_has_the_tensors_precision():
    matrix = nn.init.orthogonal_(rt.empty(4, 6, dtype=rt.float64)).numpy()
    np.testing.assert_allclose(matrix @ matrix.T, np.eye(4), rtol=0, atol=1e-12)


def test_a_pools_stride_and_an_unpools_size_are_pytorchs():
    pool, x = nn.MaxPool1d(2, return_indices=True), rt.tensor([[1.0, 2.0, 4.0, 3.0, 5.0]])
    assert pool.stride == 2
    assert nn.MaxUnpool1d(2)(*pool(x), x.shape).tolist() == [[0, 2, 4, 0, 0]]


def test_an_empty_batch_gives_batch_norms_weight_a_gradient_of_zero():
    norm = nn.BatchNorm1d(4)
    norm(rt.empty(0, 4)).sum().backward()
    assert norm.weight.grad.tolist() == [0] * 4
