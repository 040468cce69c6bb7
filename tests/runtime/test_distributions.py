import numpy as np
import pytest
from support.against_torch import floats, given, ints, table
from support.calls import expression

from opgen import runtime as rt
from opgen.runtime.distributions import Bernoulli, Categorical, Normal

SHARES, BITS = floats(3, 5, low=0.1, high=0.9), given([0.0, 1.0, 1.0, 0.0, 1.0], grad=False)


def _row(making, *inputs):
    return expression(f"d = lib.distributions.{making}; d.log_prob(y), d.entropy()", *inputs)


@table(
    _row("Categorical(x)", SHARES, ints(2, 3, high=5)),
    _row("Categorical(logits=x)", floats(5), ints(high=5)),
    _row("Bernoulli(x)", SHARES, BITS),
    _row("Bernoulli(logits=x)", floats(3, 5), BITS),
    _row("Normal(1, x)", SHARES, floats(5)),
    expression("d = lib.distributions; d.kl_divergence(d.Categorical(x), d.Categorical(logits=y))", SHARES, floats(5)),
)
def test_against_torch(case):
    case.check()


@pytest.mark.sweep
def test_draws_have_the_right_shapes_and_moments():
    rt.manual_seed(0)
    shares, waits = rt.tensor([[0.2, 0.8], [0.7, 0.3], [1.0, 0.0]]), rt.empty(4000).exponential_(2)
    assert Categorical(shares).sample().shape == (3,)
    np.testing.assert_allclose(Categorical(shares).sample((4000,)).numpy().mean(0), [0.8, 0.3, 0], atol=0.03)
    np.testing.assert_allclose(Bernoulli(shares).sample((4000,)).numpy().mean(0), shares.numpy(), atol=0.03)
    draws = Normal(shares, 0.5).sample((4000,)).numpy()
    np.testing.assert_allclose([draws.mean(0), draws.std(0)], [shares.numpy(), np.full((3, 2), 0.5)], atol=0.03)
    np.testing.assert_allclose([waits.numpy().mean(), waits.numpy().std()], 0.5, atol=0.04)
