from math import inf, nan

import numpy as np
import pytest
from support.against_torch import bools, floats, given, ints, table, ties
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, OpgenError, OutOfRangeError

lib = Calls()
X, TIES = floats(3, 5, 7), ties(3, 5, 7)


@table(
    *quick(
        lib.sum(X, dim=(0, 2)),
        lib.sum(bools(5, 7)),
        lib.mean(X, dim=-1, keepdim=True),
        lib.amax(TIES, dim=(0, 2)),
        lib.max(TIES, dim=1),
        lib.argmax(TIES, dim=1),
        lib.std(X, dim=1),
        lib.prod(given([[2.0, 0.0, 3.0], [0.0, 0.0, 1.0], [1.0, 2.0, 3.0]]), dim=1),
        lib.cumsum(X, dim=1),
        lib.softmax(floats(3, 5, 7, low=-50, high=50), dim=1),
        lib.max(given([1.0, nan], grad=False)),
    ),
    lib.sum(floats()),
    lib.sum(X, axis=1, keepdims=True),
    lib.sum(floats(0, 3), dim=0),
    lib.sum(floats(0, 3), dim=1),
    lib.sum(ints(301, high=256, dtype="uint8")),
    lib.sum(floats(4099, low=0, dtype="float16")),
    lib.mean(floats(0, 3), dim=0),
    lib.mean(floats(37, 101, dtype="float64")),
    expression("x.sum(dtype=lib.float64), x.transpose(0, 2).mean(1)", X),
    lib.prod(ints(3, 4, low=1, high=9, dtype="int32")),
    lib.amin(TIES, dim=1, keepdim=True),
    lib.min(TIES),
    lib.min(TIES, dim=-1, keepdim=True),
    lib.max(floats(), dim=0),
    lib.max(floats(7), floats(3, 7)),
    lib.amax(bools(11, 2), dim=1),
    lib.argmax(X),
    lib.argmin(TIES, dim=0, keepdim=True),
    lib.argmax(given([1.0, nan, 5.0, nan])),
    lib.any(bools(11, 2), dim=1),
    lib.all(ints(11, 2, high=3), dim=1),
    lib.all(bools(0)),
    lib.count_nonzero(TIES, dim=1),
    lib.var(X),
    lib.var(X, False),
    lib.var(X, dim=(0, 1), correction=0, keepdim=True),
    lib.var(given([10000.0, 10001.0, 10002.0, 10003.0])),
    lib.std(given([[1.0, 1.0], [1.0, 2.0]]), dim=1),
    *(lib.norm(X, p=p, dim=1) for p in (2, 1, 3, 0.5, inf, -inf)),
    lib.norm(floats(3, 5, grad=False), p=0),
    lib.norm(given([0.0, 0.0])),
    lib.logsumexp(floats(3, 5, 7, low=-99, high=99), dim=(0, 2)),
    lib.logsumexp(given([[-inf, -inf], [inf, 0.0]], grad=False), dim=1),
    lib.cumsum(bools(3, 1031), dim=-1),
    lib.cumprod(given([[2.0, 0.0, 3.0, 4.0], [1.0, 2.0, -3.0, 0.5]]), dim=1),
    *quick(expression("x.logcumsumexp(1)", floats(3, 5, 7, low=-9, high=9))),
    lib.logcumsumexp(floats(3, 1031, low=-999, high=999, dtype="float64"), dim=-1),
    lib.logcumsumexp(floats(67, 3, dtype="bfloat16", grad=False), dim=0),
    lib.logcumsumexp(given([1.0, -inf, 2.0, -inf]), dim=0),
    lib.logcumsumexp(given([[-inf, -inf, 1.0], [1.0, inf, inf], [1.0, nan, 2.0], [nan, 1.0, inf]], grad=False), dim=1),
    lib.logcumsumexp(given([-1e30, 1e30, 1e30], grad=False), dim=0),
    lib.logcumsumexp(floats(), dim=0),
    lib.logcumsumexp(floats(3, 0), dim=1),
    lib.log_softmax(floats(3, 5, 7, low=-50, high=50), dim=0),
    lib.softmax(given([[0.0, -inf, 1.0]]), dim=-1),
    lib.softmax(floats(3, 1009, dtype="bfloat16"), dim=-1),
    lib.softmax(floats(0, 3), dim=1),
    expression("lib.equal(x, x), lib.equal(x, x[0]), lib.allclose(x, x + 1e-9), lib.allclose(x, x + 1)", X),
    *quick(lib.topk(floats(3, 11), k=4), lib.sort(ties(2, 601), stable=True, descending=True)),
    lib.topk(floats(7, 3), k=2, dim=0, largest=False),
    lib.topk(floats(2, 2053), k=5),
    lib.topk(floats(3, 5), k=0),
    lib.topk(floats(1031, 2), k=3, dim=0, largest=False),
    lib.kthvalue(X, k=2, dim=1),
    lib.median(X),
    lib.median(given([[3.0, 1.0, 2.0, 0.0], [1.0, nan, 0.0, 2.0]]), dim=1),
    lib.unique(ints(5, 7, high=9), return_inverse=True, return_counts=True),
    lib.unique(ints(0, high=9), return_counts=True),
    lib.bucketize(ties(3, 5), given([-1.0, 0.0, 0.0, 0.5], grad=False), right=True),
    lib.searchsorted(given([[1, 3, 5], [2, 2, 6]]), ints(2, 7, high=8)),
    lib.var_mean(X, dim=1),
    lib.std_mean(X, correction=0),
    lib.cdist(floats(2, 3, 7), floats(5, 7)),
    lib.cdist(floats(2, 1, 3, 7), floats(4, 5, 7), p=1),
    lib.cdist(floats(3, 7), floats(5, 7), p=3),
    lib.cdist(given([[1.0, 2.0], [0.0, 3.0]]), given([[1.0, 2.0]])),
    lib.diff(X, n=2, dim=1),
    lib.sort(given([2.0, nan, -inf, 2.0, inf, nan]), stable=True),
    lib.argsort(ints(1025, 2, high=50), dim=0, stable=True),
)
def test_against_torch(case):
    case.check()


@pytest.mark.sweep
@pytest.mark.parametrize("largest", [True, False])
def test_topk_of_a_long_row_is_the_start_of_a_stable_sort(largest):
    values = np.random.default_rng(0).integers(0, 200, 3001).astype(np.float32)
    values[[5, 1500, 3000]] = nan
    keys = np.nan_to_num(values, nan=999)
    expected = np.argsort(-keys if largest else keys, stable=True)[:37]
    assert rt.tensor(values).topk(37, largest=largest).indices.tolist() == expected.tolist()


@pytest.mark.sweep
def test_long_sums_keep_their_digits():
    assert rt.ones(20_000_000).sum().item() == 20_000_000
    assert rt.full((64, 224, 224), 0.1).mean().item() == pytest.approx(0.1, rel=1e-6)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda x: rt.sum(x.numpy()), ArgumentTypeError, "not ndarray"),
        (lambda x: x.sum(2), OutOfRangeError, "2"),
        (lambda x: x.sum((1, -1)), ArgumentError, "twice"),
        (lambda x: x.long().mean(), ArgumentTypeError, "float"),
        (lambda x: x[:0].amax(), OpgenError, "empty axis"),
        (lambda x: x.topk(4), OutOfRangeError, "k is 4"),
        (lambda x: x.norm("nuc"), ArgumentError, "nuc"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call(rt.ones(2, 3))


@pytest.mark.sweep
@pytest.mark.parametrize("length", [129, 257, 1000, 4099])
@pytest.mark.parametrize("descending", [False, True])
def test_long_rows_are_merged_into_a_stable_order(length, descending):
    values = np.random.default_rng(length).integers(-40, 40, (3, length)).astype(np.float32)
    values[1], values[2] = np.sort(values[1]), -np.sort(values[2])
    expected = np.argsort(-values if descending else values, stable=True)
    assert np.array_equal(rt.tensor(values).argsort(descending=descending).numpy(), expected)


@pytest.mark.parametrize("length", [21, pytest.param(530, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize(
    "rising",
    [[-inf, 0.0, inf, nan], pytest.param([-(2**63), 2**62, 2**62 + 1, 2**63 - 1], marks=pytest.mark.sweep)],
    ids=["floats", "integers"],
)
def test_extreme_values_sort_apart_and_equal_ones_stay_in_order(rising, descending, length):
    levels = np.random.default_rng(length).integers(0, 4, (2, length))
    x, expected = rt.tensor(rising)[rt.tensor(levels)], np.argsort(-levels if descending else levels, stable=True)
    assert np.array_equal(x.argsort(descending=descending).numpy(), expected)
    assert np.array_equal(x.topk(17, largest=descending).indices.numpy(), expected[:, :17])


@pytest.mark.parametrize("wrap", [lambda step: step, rt.capture], ids=["eager", "captured"])
def test_the_gradient_of_logcumsumexp_survives_masks_and_large_values(wrap):
    x = rt.tensor([-inf, -inf, 1e30, 1e30, -inf, -1e30], requires_grad=True)
    (gradient,) = wrap(lambda: rt.autograd.grad(x.logcumsumexp(0)[2:].sum(), [x]))()
    assert gradient.tolist() == [0, 0, 2.5, 1.5, 0, 0]
