import copy
import pickle
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest

from opgen import OpgenError
from opgen import runtime as rt
from opgen.runtime import nn


@pytest.mark.parametrize(
    "data, dtype",
    [
        (1.5, rt.float32),
        ([[1, 2]], rt.int64),
        ([True], rt.bool),
        ([], rt.float32),
        (np.ones(2, np.uint8), rt.uint8),
        (np.ones(2, np.int16), rt.int32),
        (np.ones(2, ">f4"), rt.float32),
        (np.ones((0, 3), np.float16), rt.float16),
        (np.ones(2, ml_dtypes.bfloat16), rt.bfloat16),
    ],
)
def test_data_keeps_its_values_and_gets_a_dtype(data, dtype):
    x = rt.tensor(data)
    assert (x.dtype, x.shape) == (dtype, np.shape(data))
    assert x.tolist() == np.asarray(data).astype(np.float64).tolist()


def test_pytorchs_older_constructors():
    made = [rt.FloatTensor([1, 2]), rt.LongTensor([1, 2]), rt.Tensor([1, 2])]
    assert [(x.dtype, x.tolist()) for x in made] == [(rt.float32, [1, 2]), (rt.int64, [1, 2]), (rt.float32, [1, 2])]
    assert rt.Tensor(2, 3).shape == (2, 3)


def test_float64_stays_float64_or_is_refused(device):
    if device.target.fp64:
        assert rt.tensor(np.array([1 + 1e-12])).item() == 1 + 1e-12
    else:
        with pytest.raises(NotImplementedError, match="no float64"):
            rt.tensor(np.ones(1))


@pytest.mark.parametrize(
    "call, text",
    [
        (lambda: rt.tensor([[1], [2, 3]]), "differ in length"),
        (lambda: rt.tensor(["a"]), "real numbers"),
        (lambda: rt.tensor([1j]), "real numbers"),
        (lambda: rt.tensor([2**70]), "64 bits"),
        (lambda: rt.tensor([300], dtype=rt.uint8), "do not fit"),
        (lambda: rt.tensor([1], dtype=np.float32), "rt.float32"),
        (lambda: rt.tensor([1], requires_grad=True), "only float"),
        (lambda: rt.tensor([1]).to("tpu"), "not a device"),
        (lambda: bool(rt.tensor([1, 2])), "one element"),
        (lambda: len(rt.tensor(1)), "scalar"),
        (lambda: rt.tensor([1]).nonsense, "nonsense"),
        (lambda: rt.precision("fp8"), "tf32"),
    ],
)
def test_bad_input_names_its_cause(call, text):
    with pytest.raises(OpgenError, match=text):
        call()


def test_a_tensor_acts_as_a_number_and_as_an_array():
    x = rt.tensor(2.5)
    assert (float(x), int(x), bool(x), f"{x:.2f}", f"{x}") == (2.5, 2, True, "2.50", "2.5")
    assert "abc"[rt.tensor(1)] == "b"
    assert np.asarray(rt.tensor([1, 2]), np.float64).tolist() == [1.0, 2.0]
    assert rt.tensor([x, x]).tolist() == [2.5, 2.5]
    assert x.to("cpu") is x.cpu() is x.to(x.device) is x.float() is x


def test_operators_take_numbers_and_arrays_on_either_side():
    x = rt.tensor([1.0, 2.0])
    assert (1 - x).tolist() == [0, -1] and (x / np.float32(2)).tolist() == [0.5, 1]
    assert (np.array([3, 4], np.float32) * x).tolist() == [3, 8]
    assert (x == None) is False and 2 in x  # noqa: E711
    with pytest.raises(TypeError):
        x + "a"


def test_repr_is_readable():
    assert repr(rt.tensor([[1.5, 2], [3, 4]])) == "tensor([[1.5, 2.0],\n        [3.0, 4.0]])"
    assert repr(rt.tensor([1], dtype=rt.uint8)) == "tensor([1], dtype=uint8)"
    assert repr(rt.tensor(1.0, requires_grad=True)) == "tensor(1., requires_grad=True)"


def test_copies_keep_the_class_and_what_was_shared():
    weight = nn.Parameter(rt.tensor([1.0, 2.0]))
    weight.note, weight.grad = ["kept"], rt.tensor([5.0, 6.0])
    twin, tail = copy.deepcopy((weight, weight.detach()[1:]))
    tail.fill_(7)
    assert (twin.tolist(), weight.tolist(), twin.grad.tolist()) == ([1, 7], [1, 2], [5, 6])
    for other in (twin, pickle.loads(pickle.dumps(weight))):
        assert type(other) is nn.Parameter and other.requires_grad and other.note == ["kept"]


def test_a_seed_or_a_state_repeats_the_draws():
    rt.manual_seed(3)
    first, state, second = rt.rand(4).tolist(), rt.get_rng_state(), rt.rand(4).tolist()
    assert first != second
    rt.set_rng_state(state)
    assert rt.rand(4).tolist() == second
    assert rt.rand(4, generator=rt.Generator().manual_seed(3)).tolist() == first


def test_new_numbers_and_offsets_build_no_kernel(device):
    x = rt.tensor(np.arange(640, dtype=np.float32)).view(10, 64)
    x[1] * 0.5
    built = device.programs.built
    assert [(x[row] * (row / 4))[0].item() for row in range(2, 10)] == [16 * row * row for row in range(2, 10)]
    assert device.programs.built == built


def test_importing_the_runtime_needs_neither_opencl_nor_the_generated_ops():
    loaded = "from opgen.runtime import binding; import sys; print({'pyopencl', 'opgen.generated'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", loaded], capture_output=True, text=True).stdout == "set()\n"
