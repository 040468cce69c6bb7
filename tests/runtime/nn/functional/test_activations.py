from math import nan

import numpy as np
import pytest
from support.against_torch import floats, given, table
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import ArgumentError
from opgen.runtime.nn import functional

F = Calls("nn.functional")
X = given([-100.0, -20, -6, -3, -2.2, -1, -0.3, 0, 0.4, 1, 2.7, 3, 6, 7, 20, 100])
NAMES = "relu6 leaky_relu elu celu selu silu mish softplus softsign logsigmoid tanh hardtanh hardsigmoid hardswish"


@table(
    *quick(F.relu(X), F.gelu(X), F.gelu(X, approximate="tanh"), F.relu(given([nan, -1.0], grad=False))),
    *quick(expression("x = x * 2; F.silu(x, inplace=True); F.relu(x, inplace=True) + x", floats(7))),
    *(getattr(F, name)(X) for name in NAMES.split()),
    *(
        getattr(F, name)(floats(3, 7, low=-4, high=4, dtype="float64"))
        for name in ("gelu", "selu", "mish", "hardswish")
    ),
    F.tanhshrink(X),
    F.leaky_relu(X, negative_slope=0.3),
    F.elu(X, alpha=0.7),
    F.celu(X, alpha=0.7),
    F.softplus(X, beta=2, threshold=5),
    F.hardtanh(X, min_val=-3, max_val=0.5),
    F.threshold(X, 1, -2),
    F.prelu(floats(2, 3, 7), floats(3)),
    F.prelu(X, floats(1)),
    F.glu(floats(3, 10, 5), dim=1),
    F.softmax(floats(3, 7), dim=0),
    F.log_softmax(floats(3, 7), dim=-1),
    F.dropout(floats(7), p=1),
    F.dropout(floats(7), training=False),
)
def test_against_torch(case):
    case.check()


def test_dropout_scales_what_it_keeps_and_its_gradient_has_the_same_mask():
    rt.manual_seed(0)
    x = rt.ones(101, 103, requires_grad=True)
    y = functional.dropout(x, 0.2)
    y.sum().backward()
    assert np.unique(y.detach().numpy()).tolist() == [0, 1.25]
    assert (y == 0).numpy().mean() == pytest.approx(0.2, abs=0.02)
    assert rt.equal(x.grad, y)
    assert not rt.equal(functional.dropout(x, 0.2), y)


def test_channel_dropout_takes_whole_channels():
    rt.manual_seed(0)
    totals = functional.dropout2d(rt.ones(7, 11, 2, 3), 0.5).numpy().sum((2, 3))
    assert np.unique(totals).tolist() == [0, 12]


def test_a_probability_above_one_is_refused():
    with pytest.raises(ArgumentError, match="1.5"):
        functional.dropout(rt.ones(3), 1.5, training=False)


@pytest.mark.sweep
def test_hard_gumbel_softmax_draws_from_the_softmax():
    rt.manual_seed(0)
    logits = rt.tensor([0.1, 0.6, 0.3]).log().repeat(10_007, 1).requires_grad_()
    draws = functional.gumbel_softmax(logits, 0.5, hard=True)
    draws[:, 0].sum().backward()
    assert np.unique(draws.detach().numpy()).tolist() == [0, 1]
    np.testing.assert_allclose(draws.detach().numpy().mean(0), [0.1, 0.6, 0.3], atol=0.02)
    assert logits.grad[:, 0].mean().item() > 0
