"""Positions past 2**31 do not wrap."""

import pytest

from opgen import runtime as rt
from opgen.errors import OutOfMemoryError

pytestmark = pytest.mark.sweep
LENGTH = 2**31 + 2**12


def test_a_tensor_of_more_than_two_billion_elements(device):
    if device.pool.largest < LENGTH:
        with pytest.raises(OutOfMemoryError, match="GiB"):
            rt.zeros(LENGTH, dtype=rt.uint8)
        return
    if device.pool.total < 8 * LENGTH:
        pytest.skip("needs 16 GiB of device memory")
    x = rt.zeros(LENGTH, dtype=rt.uint8)
    x[-3] = 7
    x.add_(1)
    assert x[-4:].tolist() == [1, 8, 1, 1] and x[:4].tolist() == [1, 1, 1, 1]
    assert x.count_nonzero().item() == LENGTH and x.argmax().item() == LENGTH - 3
    assert x[rt.tensor([LENGTH - 3, 5])].tolist() == [8, 1]
    assert x.view(-1, 2**12).amax(0)[-4:].tolist() == [1, 8, 1, 1]
    del x
    device.pool.empty()


def test_a_view_with_more_points_than_an_int_counts():
    rows = rt.arange(2**16 + 1, dtype=rt.float32)[:, None].expand(-1, 2**15)
    assert rows.argmax().item() == 2**31
