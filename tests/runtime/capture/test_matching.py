"""A value that is compared with its own maximum has the same bits on both sides, however the step is fused."""

import numpy as np
import pytest
from support.captures import captured_like_eager, leaves

from opgen import runtime as rt

SHAPES = (61, 133), (133,), (133,)
EXTREMES = {
    "columns": lambda product, bias: product.sin().sum(0) + (product + bias).amax(0),
    "rows": lambda product, bias: product.amin(1) - (product + bias).amax(1),
    "all": lambda product, bias: product.square().mean() + (product + bias).max(),
    "clipped": lambda product, bias: (product + bias).relu().amax(1) + product.abs().sum(1),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_a_maximums_gradient_finds_its_winner(name):
    captured_like_eager(lambda x, weight, bias: EXTREMES[name](x * weight, bias), leaves(*SHAPES))


@pytest.mark.parametrize("largest", [lambda z: z.amax(0), lambda z: z.max(0).values], ids=["amax", "max"])
def test_one_element_equals_the_maximum(largest):
    def step(x, weight, bias):
        product = x * weight
        shifted = product + bias
        return (product.abs() < 99) & (shifted == largest(shifted))

    winners = rt.capture(step)(*(each.detach() for each in leaves(*SHAPES)))
    np.testing.assert_array_equal(winners.numpy().sum(0), 1)
