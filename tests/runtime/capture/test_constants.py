"""What the compiler works out from filled tensors rounds and overflows as it does op by op."""

import numpy as np
import pytest

from opgen import runtime as rt

FOLDED = {
    "truncated": lambda x: (rt.full_like(x, 0.29) * 100).long(),
    "rounded up": lambda x: (rt.full_like(x, 0.07) * 100).ceil(),
    "compared": lambda x: rt.full_like(x, 0.1) + 0.2 == 0.3,
    "absorbed": lambda x: rt.ones_like(x) + 1e-8 > 1,
    "overflowing": lambda x: (rt.full_like(x, -3e38) * 2).isinf(),
    "vanishing": lambda x: (rt.full_like(x, 1e-30) * 1e-30).bool(),
    "from an integer": lambda x: rt.full(x.shape, 2**24 + 1).float().long(),
    "widened": lambda x: rt.where(x > 1, 0.1, 0.2).double(),
}


@pytest.mark.parametrize("name", FOLDED)
def test_constants_are_folded_in_their_own_type(name, device):
    if name == "widened" and not device.target.fp64:
        pytest.skip("the device has no float64")
    x = rt.arange(4.0)
    np.testing.assert_array_equal(rt.capture(FOLDED[name])(x).numpy(), FOLDED[name](x).numpy(), strict=True)
