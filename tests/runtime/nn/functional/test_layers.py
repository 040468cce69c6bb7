import numpy as np
import pytest
from support.against_torch import bools, compare, floats, given, ints, table
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import OpgenError
from opgen.runtime.nn import functional

F = Calls("nn.functional")
IMAGE, QUERY, KEY, VALUE = floats(3, 6, 5, 7), floats(2, 4, 5, 7), floats(2, 4, 11, 7), floats(2, 4, 11, 3)
MEAN, VARIANCE = floats(6, grad=False), floats(6, low=0.5, high=2, grad=False)


@table(
    *quick(
        F.linear(floats(2, 5, 7), floats(3, 7), floats(3)),
        F.embedding(given([[1, 1, 3], [0, 1, 2]]), floats(5, 3), padding_idx=-3),
        F.scaled_dot_product_attention(QUERY, KEY, VALUE, is_causal=True),
        F.batch_norm(IMAGE, MEAN, VARIANCE, floats(6), floats(6), training=True, momentum=0.3),
        F.layer_norm(IMAGE, (7,), floats(7), floats(7)),
    ),
    F.linear(floats(7), floats(3, 7)),
    F.linear(floats(5, 7), floats(7)),
    F.linear(floats(0, 7), floats(3, 7), floats(3)),
    F.linear(floats(5, 67, dtype="bfloat16"), floats(3, 67, dtype="bfloat16")),
    F.bilinear(floats(5, 3), floats(5, 7), floats(2, 3, 7), floats(2)),
    F.embedding(ints(5, 211, high=13, dtype="int32"), floats(13, 17)),
    F.embedding(ints(0, high=5), floats(5, 3)),
    F.one_hot(ints(3, 5, high=7)),
    F.scaled_dot_product_attention(QUERY, KEY, VALUE, floats(4, 1, 11), scale=0.3),
    F.scaled_dot_product_attention(QUERY, KEY, VALUE, bools(2, 1, 5, 11)),
    F.scaled_dot_product_attention(floats(2, 7), floats(2, 7), floats(2, 3), given([[False, False], [True, False]])),
    F.scaled_dot_product_attention(QUERY, floats(2, 2, 11, 7), floats(2, 2, 11, 3), enable_gqa=True),
    F.scaled_dot_product_attention(floats(1, 16, 4), floats(1, 16, 4), floats(1, 16, 4)),
    F.batch_norm(IMAGE, MEAN, VARIANCE, floats(6), floats(6)),
    F.batch_norm(floats(11, 3), None, None, training=True),
    F.batch_norm(floats(3, 6, 5, dtype="bfloat16"), MEAN, VARIANCE, training=True, tolerance=3e-2),
    F.instance_norm(IMAGE, MEAN, VARIANCE, floats(6), floats(6)),
    F.layer_norm(IMAGE, (5, 7), floats(5, 7)),
    F.layer_norm(floats(3, 1031, dtype="float64"), (1031,)),
    F.rms_norm(IMAGE, (7,), floats(7)),
    F.group_norm(IMAGE, 2, floats(6), floats(6)),
    F.local_response_norm(IMAGE, size=4, alpha=0.5),
    F.normalize(IMAGE),
    F.cosine_similarity(floats(5, 7), floats(1, 7)),
    F.pairwise_distance(floats(5, 7), floats(5, 7)),
    expression("F.layer_norm(x.transpose(1, 3), (6,))", IMAGE),
)
def test_against_torch(case):
    case.check()


def test_batch_norm_keeps_its_digits_far_from_zero_and_counts_batches():
    x, batches = rt.tensor([[10000.0], [10001.0], [10002.0], [10003.0]]), rt.tensor(4)
    y = functional.batch_norm(x, None, None, training=True, num_batches_tracked=batches)
    np.testing.assert_allclose(y.numpy().ravel(), [-1.3416, -0.4472, 0.4472, 1.3416], atol=1e-4)
    assert batches.item() == 5


@pytest.mark.sweep
def test_attention_dropout_acts_on_the_weights():
    rt.manual_seed(0)
    query, value = rt.randn(37, 5), rt.eye(37, requires_grad=True)
    weights = functional.scaled_dot_product_attention(query, query, value).detach().numpy()
    dropped = functional.scaled_dot_product_attention(query, query, value, dropout_p=0.25)
    dropped.sum().backward()
    kept = dropped.detach().numpy()
    assert (kept == 0).mean() == pytest.approx(0.25, abs=0.05)
    np.testing.assert_allclose(kept, weights * (kept != 0) / 0.75, rtol=1e-5)
    np.testing.assert_allclose(value.grad.numpy()[:, 0], kept.sum(0), rtol=1e-5)


@pytest.mark.parametrize("length", [8, 70])
@pytest.mark.parametrize("low", [-1e9, np.finfo(np.float32).min])
def test_attention_weighs_all_keys_alike_where_a_bias_drowns_their_scores(low, length):
    rt.manual_seed(0)
    query, value, bias = rt.randn(length, 16), rt.randn(length, 16, requires_grad=True), rt.zeros(length, length)
    bias[0] = float(low)
    first = functional.scaled_dot_product_attention(query, query, value, attn_mask=bias)[0]
    first.sum().backward()
    np.testing.assert_allclose(first.detach().numpy(), value.detach().numpy().mean(0), atol=1e-5)
    np.testing.assert_allclose(value.grad.numpy(), 1 / length, rtol=1e-5)


@pytest.mark.sweep
def test_rotary_embedding_is_llamas():
    def run(lib, x):
        if lib is rt:
            return functional.rotary_embedding(x, start=3, base=100.0)
        angles = lib.outer(lib.arange(3.0, 8), 100.0 ** -(lib.arange(3) / 3)).repeat(1, 2)
        return x * angles.cos() + lib.cat([-x[..., 3:], x[..., :3]], -1) * angles.sin()

    compare(run, floats(2, 5, 6))


@pytest.mark.sweep
@pytest.mark.parametrize(("bits", "signed", "low", "high"), [(2, True, -2, 1), (4, False, 0, 15), (8, True, -128, 127)])
def test_fake_quantize(bits, signed, low, high):
    def run(lib, x):
        if lib is rt:
            return functional.fake_quantize(x, 0.1, 1, bits, signed)
        return lib.fake_quantize_per_tensor_affine(x, 0.1, 1, low, high)

    compare(run, floats(5, 7, low=-2, high=2))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda x: functional.linear(x, rt.ones(4, 2)), "linear"),
        (lambda x: functional.embedding(rt.tensor([0, 28]), x), "28"),
        (lambda x: functional.embedding(rt.tensor([0]), x, max_norm=1), "max_norm"),
        (lambda x: functional.one_hot(rt.tensor([11]), 10), "11"),
        (lambda x: functional.batch_norm(x[:1], None, None, training=True), "more than one value"),
        (lambda x: functional.batch_norm(x, None, None), "running_mean"),
        (lambda x: functional.layer_norm(x, (2,)), "normalized_shape"),
        (lambda x: functional.group_norm(x, 2), "group_norm"),
        (lambda x: functional.fake_quantize(x, 0.1, bits=9), "between 2 and 8"),
    ],
)
def test_bad_arguments(call, words):
    with pytest.raises(OpgenError, match=words):
        call(rt.ones(2, 3)).numpy()


@pytest.mark.parametrize("kind", ["batch", "group"])
def test_a_bright_diagonal_costs_a_norm_no_digits(kind):
    x = (np.eye(1024) + np.random.default_rng(0).normal(0, 0.01, (1, 1, 1024, 1024))).astype(np.float32)
    given = rt.tensor(x)
    y = functional.group_norm(given, 1) if kind == "group" else functional.batch_norm(given, None, None, training=True)
    exact = (x - x.mean(dtype=np.float64)) / np.sqrt(x.var(dtype=np.float64) + 1e-5)
    np.testing.assert_allclose(y.numpy(), exact, 5e-6, 5e-6)
