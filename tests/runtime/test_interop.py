from pathlib import Path

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pytest

from opgen import OpgenError, generated
from opgen import runtime as rt
from opgen.runtime import core

VALUES = np.arange(12, dtype=np.float32).reshape(3, 4)


def test_an_array_comes_in_without_a_copy(device):
    array = cl_array.to_device(rt.interop.queue(), VALUES)
    before = device.uploads, device.readbacks
    rt.as_tensor(array[1:, ::2]).fill_(-1)
    assert (device.uploads, device.readbacks) == before
    expected = VALUES.copy()
    expected[1:, ::2] = -1
    np.testing.assert_array_equal(array.get(), expected)
    rt.tensor(array).zero_()  # This one is a copy.
    np.testing.assert_array_equal(generated.add(array, array).numpy(), 2 * expected)


def test_a_tensor_goes_out_without_a_copy_and_lives_as_long_as_any_slice():
    x = rt.tensor(VALUES)
    row = rt.interop.to_pyopencl(x[1:])[1]
    x.fill_(5)
    del x
    others = [rt.tensor(VALUES) for _ in range(4)]
    assert row.get().tolist() == [5] * 4 and len(others) == 4


def test_an_overlap_between_two_arrays_is_seen():
    array = cl_array.to_device(rt.interop.queue(), np.arange(4096, dtype=np.float32))
    generated.assign(array[16:], array[:-16])
    np.testing.assert_array_equal(array.get()[16:], np.arange(4080))


def test_the_runtime_adopts_a_queue(device):
    context = cl.Context([device.info.handle])
    queue = cl.CommandQueue(context)
    array = cl_array.to_device(queue, VALUES)
    with pytest.raises(OpgenError, match="adopt"):
        rt.as_tensor(array)
    with core.using_device(device):
        rt.interop.adopt(queue)
        result = rt.interop.to_pyopencl(generated.add(array, 1.0))
    assert result.queue == queue
    np.testing.assert_array_equal(result.get(), VALUES + 1)


def test_arrays_that_no_tensor_can_show_are_refused():
    queue = rt.interop.queue()
    with pytest.raises(OpgenError, match="negative"):
        rt.as_tensor(cl_array.to_device(queue, VALUES)[::-1])
    with pytest.raises(OpgenError, match="int16"):
        rt.as_tensor(cl_array.to_device(queue, np.ones(2, np.int16)))


def test_the_manuals_example_runs(device):
    manual = (Path(__file__).parents[2] / "docs" / "interop.md").read_text()
    code = manual.split("```python")[1].split("```")[0]
    names = {"handle": device.info.handle}
    with core.using_device(device):
        exec(code.replace("cl.create_some_context(interactive=False)", "cl.Context([handle])"), names)
    assert names["result"].queue == names["queue"]
