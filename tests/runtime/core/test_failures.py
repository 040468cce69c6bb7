"""Errors that say where they came from, threads, and forks."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from opgen import OpgenError, driver
from opgen import runtime as rt
from opgen.runtime import core
from opgen.runtime.nn import functional as F


def test_a_bad_call_names_the_op_the_shapes_and_the_line():
    with pytest.raises(OpgenError) as caught:
        rt.tensor([1.0, 2.0]) + rt.tensor([1.0, 2.0, 3.0])
    for text in ("add", "float32[2]", "float32[3]", f"test_failures.py:{caught.tb.tb_lineno}"):
        assert text in str(caught.value)


def test_a_bad_index_names_its_line_though_it_is_found_later():
    rows = F.embedding(rt.tensor([0, 9]), rt.tensor(np.ones((4, 2), np.float32)))
    with pytest.raises(IndexError, match=r"(?s)9.*rows = F.embedding"):
        rows.numpy()


def test_a_failure_of_the_device_names_the_device_and_the_next_call_works(device, monkeypatch):
    x = rt.tensor(np.ones(1000, np.float32))
    with monkeypatch.context() as patch, pytest.raises(MemoryError) as caught:
        patch.setattr(device.pool, "largest", 1000)
        x + x
    assert all(text in str(caught.value) for text in ("add(", "float32[1000]", device.name, "x + x"))
    assert (x + x).numpy().sum() == 2000


def test_a_device_without_float64_refuses_it_at_once_and_keeps_to_its_own_tensors(device):
    elsewhere = rt.tensor([1.0])
    with core.using_device(driver.open_device(f"adreno@{device.info.index}")):
        for make in (lambda: rt.tensor(np.ones(2)), lambda: rt.tensor([1.0]).double()):
            with pytest.raises(NotImplementedError, match="no float64"):
                make()
        with pytest.raises(OpgenError, match="ops now run on"):
            elsewhere + 1.0


@pytest.mark.parametrize("wrap", [lambda step: step, rt.capture], ids=["eager", "captured"])
@pytest.mark.parametrize(
    "value, words",
    [(-1.0, "sqrt gave NaN in the forward"), (0.0, "sqrt gave infinity in the backward")],
)
def test_an_anomaly_names_the_first_op_its_direction_and_its_line(wrap, value, words):
    @wrap
    def step(x):
        root = x.sqrt()
        (root * 2.0).sum().backward()

    step(rt.tensor([4.0, 1.0], requires_grad=True))
    with rt.detect_anomaly(), pytest.raises(FloatingPointError, match=rf"(?s){words}.*\[1\].*root = x.sqrt\(\)"):
        step(rt.tensor([4.0, value], requires_grad=True))


def test_a_mask_of_infinities_is_no_anomaly():
    x = rt.tensor([1.0, 2.0], requires_grad=True)
    with rt.detect_anomaly():
        weights = x.masked_fill(rt.tensor([False, True]), float("-inf")).softmax(0)
        weights[0].backward()
    assert weights.tolist() == [1, 0]


def test_read_backs_are_counted():
    x, before = rt.tensor([1.0, 2.0]), rt.read_backs()
    y = x + x
    rt.synchronize()
    assert rt.read_backs() == before
    y.numpy(), y[0].item(), repr(y)
    assert rt.read_backs() == before + 3


def test_threads_have_their_own_modes_and_get_their_own_results():
    together = threading.Barrier(4)
    square = rt.capture(lambda x: x * x)

    def work(number):
        together.wait()
        with rt.set_grad_enabled(number % 2 == 0):
            for round in range(100):
                value = 1000.0 * number + round
                x = rt.tensor([value, 1.0], requires_grad=True)
                y = x * float(number)
                assert y.requires_grad == (number % 2 == 0) and y.tolist() == [value * number, number]
                assert square(x.detach()).tolist() == [value * value, 1]
                if y.requires_grad:
                    y.backward(x.detach())
                    assert x.grad.tolist() == y.tolist()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(work, range(4)))
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_use_after_fork_is_a_clear_error():
    script = """
import os
from opgen import OpgenError, runtime as rt
x = rt.tensor([1.0, 2.0])
double = rt.capture(lambda x: x + x)
x + x, double(x), double(x)
if os.fork() == 0:
    for use in (lambda: x + x, x.numpy, lambda: double(x), lambda: rt.tensor([1]), lambda: x * x):
        try:
            use()
        except OpgenError as error:
            print("spawn" in str(error), flush=True)
    os._exit(0)
os.wait()
print((x + x).tolist())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert done.stdout == "True\n" * 5 + "[2.0, 4.0]\n", done.stderr
