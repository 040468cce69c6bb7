import numpy as np
import pytest
from support.against_torch import floats, ints, table
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, OpgenError, ShapeError

lib = Calls()
DRAWS = 20_011


@table(
    *quick(expression("lib.zeros(2, 3), lib.ones((3,), dtype=lib.int32), lib.arange(5), lib.arange(1, 2, 0.3)")),
    expression("lib.full((2,), 7), lib.full((), 0.5), lib.full([2], True), lib.zeros(size=(0, 2))"),
    expression("lib.full((2,), 0.1, dtype=lib.float64), lib.full((2,), 2**60 + 1), lib.ones(2, dtype=lib.bool)"),
    expression(
        "lib.zeros_like(x), lib.ones_like(x, dtype=lib.float16), lib.full_like(y, 2.7)", floats(3), ints(2, high=3)
    ),
    expression("lib.arange(9, -2, -3), lib.arange(0), lib.arange(0, 1, 0.1, dtype=lib.float64)"),
    expression("lib.linspace(-1, 2, 7), lib.linspace(3, 4, 1), lib.linspace(0, 0.3, 4, dtype=lib.float64)"),
    lib.eye(3, 5),
)
def test_against_torch(case):
    case.check()


def test_a_factory_can_make_a_leaf():
    x = rt.ones(3, requires_grad=True, device="cpu")
    x.sum().backward()
    assert x.grad.tolist() == [1, 1, 1]


def test_seeds_repeat_and_generators_stand_apart():
    rt.manual_seed(3)
    first, second = rt.rand(5).tolist(), rt.rand(5).tolist()
    rt.manual_seed(3)
    own = rt.rand(5, generator=rt.Generator().manual_seed(4)).tolist()
    assert rt.rand(5).tolist() == first
    assert len({tuple(first), tuple(second), tuple(own)}) == 3


@pytest.mark.parametrize(
    ("draw", "mean", "std"),
    [
        (lambda: rt.rand(DRAWS), 0.5, 12**-0.5),
        (lambda: rt.randn(DRAWS), 0, 1),
        (lambda: rt.empty(DRAWS).uniform_(-1, 3), 1, 4 * 12**-0.5),
        (lambda: rt.empty(DRAWS).normal_(2, 0.5), 2, 0.5),
        (lambda: rt.normal(rt.ones(DRAWS), 2.0), 1, 2),
        (lambda: rt.randint(-2, 3, (DRAWS,)), 0, 2**0.5),
        (lambda: rt.bernoulli(rt.full((DRAWS,), 0.2)), 0.2, 0.4),
        (lambda: rt.empty(DRAWS).bernoulli_(0.8), 0.8, 0.4),
    ],
)
def test_moments(draw, mean, std):
    rt.manual_seed(0)
    values = draw().numpy()
    assert values.mean() == pytest.approx(mean, abs=4 * std / DRAWS**0.5)
    assert values.std() == pytest.approx(std, rel=0.03)


@pytest.mark.parametrize("dtype", [rt.float16, rt.bfloat16])
def test_narrow_uniform_numbers_stay_below_one(dtype):
    rt.manual_seed(0)
    assert 0.99 < rt.rand(DRAWS, dtype=dtype).float().numpy().max() < 1


def test_multinomial_follows_the_weights():
    rt.manual_seed(0)
    weights = rt.tensor([0.0, 1.0, 0.0, 3.0, 4.0, 0.0])
    expected = weights.numpy() / 8
    replaced = rt.multinomial(weights, DRAWS, replacement=True).numpy()
    unique = rt.multinomial(weights.expand(DRAWS, 6), 3).numpy()
    assert (np.sort(unique) == [1, 3, 4]).all()
    for draws in (replaced, unique[:, 0]):
        shares = np.bincount(draws, minlength=6) / DRAWS
        np.testing.assert_allclose(shares, expected, atol=0.015)
        assert not shares[expected == 0].any()


@pytest.mark.parametrize("n", [0, 7, 1031])
def test_randperm(n):
    rt.manual_seed(0)
    order = rt.randperm(n).tolist()
    assert sorted(order) == list(range(n))
    assert n == 0 or order != sorted(order)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: rt.zeros(2, -1), ShapeError, "negative"),
        (lambda: rt.zeros(2.5), ArgumentTypeError, "2.5"),
        (lambda: rt.zeros(2, dtype="float32"), ArgumentTypeError, "rt.float32"),
        (lambda: rt.zeros(2, layout=1), ArgumentTypeError, "layout"),
        (lambda: rt.arange(0, 5, -1), ArgumentError, "do not lead"),
        (lambda: rt.rand(2, dtype=rt.int64), ArgumentTypeError, "float type"),
        (lambda: rt.randint(3, 3, (2,)), ArgumentError, "low < high"),
        (lambda: rt.multinomial(rt.ones(3), 4), ArgumentError, "4 of 3"),
        (lambda: rt.multinomial(rt.tensor([1.0, np.nan]), 1).item(), OpgenError, "NaN"),
        (lambda: rt.multinomial(rt.zeros(2), 1).item(), OpgenError, "all zero"),
        (lambda: rt.bernoulli(rt.tensor([1.5])).item(), OpgenError, "between 0 and 1"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call()
