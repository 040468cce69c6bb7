"""A call that has run before takes a shorter way, which must notice all that the first one did."""

import gc

import numpy as np
import pytest

from opgen import OpgenError
from opgen import runtime as rt
from opgen.runtime import core


@pytest.fixture
def x():
    x = rt.tensor([[1.0, 4.0, 9.0]])
    for _ in range(2):
        x.sqrt()
    return x


def test_an_anomaly_is_still_found(x):
    with rt.detect_anomaly(), pytest.raises(OpgenError, match="sqrt"):
        (-x).sqrt()


def test_a_recording_still_takes_it(x):
    step = rt.capture(lambda value: value.sqrt())
    step(x)
    assert step(x * 4).tolist() == [[2.0, 4.0, 6.0]] and step.replayed == 1


def test_a_tensor_of_another_device_is_still_refused(x, device):
    with core.using_device(device.sibling()), pytest.raises(OpgenError, match="ops now run on"):
        x.sqrt()


def test_rows_with_one_layout_keep_their_own_offsets():
    rows = rt.tensor(np.arange(64.0, dtype=np.float32).reshape(4, 16) ** 2)
    assert [rows[at].sqrt()[0].item() for at in (1, 2, 3, -1)] == [16, 32, 48, 48]


def test_a_first_call_leaves_no_memory_to_the_cycle_collector(device):
    gc.collect()
    gc.disable()
    try:
        before = device.pool.in_use
        rt.cat([rt.ones(3, 1013), rt.ones(5, 1013)]).sum()
        assert device.pool.in_use == before
    finally:
        gc.enable()
