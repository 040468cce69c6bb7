"""The ops whose work the runtime does with views, held against PyTorch directly."""

import pytest
from support.against_torch import compare, floats

from opgen import generated
from opgen import runtime as rt


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (lambda x: generated.permute(x, (2, 0, 1)), lambda x: x.permute(2, 0, 1)),
        (lambda x: generated.slice(x, 2, 1, 6, 2), lambda x: x[..., 1:6:2]),
        (lambda x: generated.slice(x, 1, 4, 0, -3), lambda x: x[:, [4, 1]]),
        (lambda x: generated.split(x, 1, 2), lambda x: x.split([2, 3], 1)),
        (lambda x: generated.tile(x, (2, 1, 3)), lambda x: x.tile(2, 1, 3)),
    ],
)
def test_against_torch(ours, theirs):
    compare(lambda lib, x: (ours if lib is rt else theirs)(x), floats(3, 5, 7))
