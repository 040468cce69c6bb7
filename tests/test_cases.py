"""Small inputs that broke other OpenCL frameworks, through the public interface."""

import dataclasses
import gc
import math
import struct
from contextlib import nullcontext

import numpy as np
import pytest

from opgen import OpgenError, driver, tuner
from opgen import runtime as rt
from opgen.runtime import core, nn, optim
from opgen.runtime.nn import functional as F
from opgen.runtime.training.problem import load_problem
from opgen.runtime.training.recipes import settings_for

NAN = float("nan")
both_ways = pytest.mark.parametrize("wrap", [lambda step: step, rt.capture], ids=["eager", "captured"])


def value_and_gradient(wrap, function, values):
    @wrap
    def step(x):
        y = function(x)
        y.sum().backward()
        return y.detach()

    x = rt.tensor(values, dtype=rt.float32, requires_grad=True)
    return step(x).numpy(), x.grad.numpy()


@both_ways
def test_the_log_is_not_taken_after_the_division(wrap):
    loss, gradient = value_and_gradient(wrap, lambda x: F.cross_entropy(x, rt.tensor([1])), [[0, -200]])
    assert (loss.tolist(), gradient.tolist()) == (200, [[1, -1]])


@both_ways
def test_nan_is_not_hidden(wrap):
    @wrap
    def step(first, last, image):
        return F.cross_entropy(first, rt.tensor([1])), last.max(), F.relu(first)[0, 0], F.max_pool2d(image, 2)

    results = step(rt.tensor([[NAN, 0]]), rt.tensor([1, NAN]), rt.tensor([[[[1, NAN], [3, 2]]]]))
    assert all(math.isnan(result.item()) for result in results)


@both_ways
def test_zero_times_infinity_does_not_arise(wrap):
    np.testing.assert_allclose(value_and_gradient(wrap, rt.sigmoid, [-200, 0, 100])[1], [0, 0.25, 0], atol=1e-30)
    for function, slopes in ((F.gelu, [0, 1]), (lambda x: F.gelu(x, approximate="tanh"), [0, 1]), (rt.tanh, [0, 0])):
        values, gradient = value_and_gradient(wrap, function, [-20, 20])
        assert np.isfinite(values).all()
        np.testing.assert_allclose(gradient, slopes, atol=1e-6)


@both_ways
def test_powers_of_negatives_and_zero(wrap):
    assert [part.item() for part in value_and_gradient(wrap, lambda x: x**2, [-3])] == [9, -6]
    assert [value_and_gradient(wrap, lambda x, n=n: x**n, [0])[1].item() for n in (2, 1, 0)] == [0, 1, 0]


@both_ways
def test_long_sums_keep_their_precision(wrap):
    assert wrap(rt.mean)(rt.full((64, 224, 224), 0.1)).item() == pytest.approx(0.1, rel=1e-5)
    assert wrap(rt.sum)(rt.ones(20_000_000)).item() == 20_000_000


@both_ways
@pytest.mark.parametrize("shape", [(4, 48), (3, 300), (48, 1), (2001, 17)], ids=str)
def test_sums_of_negated_terms(wrap, shape):
    """Intel's compiler makes these a chain of subtractions, and then vectorises that wrongly."""
    values = np.random.default_rng(0).integers(1, 9, shape).astype(np.float32)
    x, rows = rt.tensor(values), rt.zeros(shape[0], dtype=rt.int64)
    for axis in (0, 1):
        _, gradient = value_and_gradient(wrap, lambda b: (x - b) * x, values.sum(axis, keepdims=True))
        np.testing.assert_array_equal(gradient, -values.sum(axis, keepdims=True))
    running, scattered = wrap(lambda: ((-x).cumsum(1), rt.zeros(2, shape[1]).index_add(0, rows, -x)))()
    np.testing.assert_array_equal(running.numpy(), -values.cumsum(1))
    np.testing.assert_array_equal(scattered.numpy()[0], -values.sum(0))


@both_ways
@pytest.mark.parametrize("count", [3, 4096])
def test_sines_of_sines(wrap, count):
    """Intel's compiler crashes on the sine and cosine of a value that is itself one of such a pair."""
    values = np.linspace(-3, 3, count, dtype=np.float32)
    found = wrap(lambda x: x.sin().sin() * x.sin().cos() * x.cos())(rt.tensor(values))
    expected = np.sin(np.sin(values)) * np.cos(np.sin(values)) * np.cos(values)
    np.testing.assert_allclose(found.numpy(), expected, atol=1e-6)


@both_ways
def test_results_beside_a_shift_and_a_diagonal_are_whole(wrap):
    def results(x):
        kept = x.exp()
        return kept, F.pad(kept, (-1, 1)), x.diagonal().sin(), 2 * x

    values = np.random.default_rng(0).standard_normal((37, 37), np.float32)
    expected = np.exp(values), np.pad(np.exp(values)[:, 1:], ((0, 0), (0, 1))), np.sin(values.diagonal()), 2 * values
    for found, wanted in zip(wrap(results)(rt.tensor(values)), expected, strict=True):
        np.testing.assert_allclose(found.numpy(), wanted, 1e-5)


@both_ways
def test_variance_takes_two_passes(wrap):
    normalise = wrap(nn.BatchNorm1d(1, affine=False))
    result = normalise(rt.tensor([[10000.0], [10001.0], [10002.0], [10003.0]]))
    np.testing.assert_allclose(result.numpy().ravel(), [-1.3416, -0.4472, 0.4472, 1.3416], atol=1e-4)


@both_ways
def test_a_tie_in_pooling_passes_on_one_gradient(wrap):
    assert value_and_gradient(wrap, lambda x: F.max_pool2d(x, 2), np.zeros((1, 1, 2, 2)))[1].sum() == 1


@both_ways
def test_outputs_do_not_depend_on_what_the_pool_held(wrap, device):
    x = rt.tensor([[[[-4.0, -3.0], [-2.0, -1.0]]]])
    device.pool.empty()
    dirty = [rt.tensor(np.full(64, NAN, np.float32)) for _ in range(32)]
    del dirty
    assert math.isnan(core.empty((1,)).item())
    assert wrap(F.max_pool2d)(x, 2).item() == -1


def test_strides_and_byte_order_of_arrays_are_followed():
    array = np.array([[0, 1], [0, 0]], np.float32)
    others = [np.asfortranarray(array), array.T, array[::-1, ::-1], np.broadcast_to(array[0], (2, 2))]
    for other in [*others, array.astype(">f4")]:
        assert (rt.tensor(array) + rt.from_numpy(other)).tolist() == (array + other).tolist()


@both_ways
def test_a_sum_of_300_tensors(wrap):
    tensors = [rt.tensor(np.ones(5, np.float32)) for _ in range(300)]
    assert wrap(lambda tensors: sum(tensors[1:], tensors[0]))(tensors).tolist() == [300] * 5


@both_ways
def test_1000_chained_updates(wrap):
    def chain(x, y):
        for _ in range(1000):
            x = x * 0.99 + y
        return x

    x, y = np.linspace(-1, 1, 7, dtype=np.float32), np.linspace(0, 1, 7, dtype=np.float32)
    np.testing.assert_allclose(wrap(chain)(rt.tensor(x), rt.tensor(y)).numpy(), chain(x, y), rtol=1e-5, atol=1e-7)


@both_ways
def test_a_float64_network_is_right_at_every_size(wrap, device):
    if not device.target.fp64:
        pytest.skip("needs float64")
    network = wrap(lambda x, first, last: F.linear(F.linear(x, first).tanh(), last).tanh().t().contiguous())
    random = np.random.default_rng(0)
    for units in range(1, 11):
        x, first, last = (random.standard_normal(shape) for shape in ((6, 4), (5, 4), (units, 5)))
        found = network(*map(rt.tensor, (x, first, last))).numpy()
        np.testing.assert_allclose(found, np.tanh(np.tanh(x @ first.T) @ last.T).T, rtol=1e-12, strict=True)


@both_ways
def test_an_error_leaves_no_dirty_state(wrap):
    add = wrap(lambda x, y: x + y)
    with pytest.raises(OpgenError):
        add(rt.tensor([1, 2]), rt.tensor([1, 2, 3]))
    assert add(rt.tensor([1, 2]), rt.tensor([3, 4])).tolist() == [4, 6]


@both_ways
@pytest.mark.parametrize("label", [10, 28, -1])
def test_a_bad_label_is_named(wrap, label):
    loss = wrap(F.cross_entropy)
    with pytest.raises(IndexError, match=rf"(?<![\d\[]){label}(?![\d\]])"):
        loss(rt.zeros(2, 10), rt.tensor([3, label])).item()
    assert loss(rt.zeros(2, 10), rt.tensor([3, 9])).item() == pytest.approx(math.log(10))


def test_an_image_file_in_place_of_the_labels_is_named(tmp_path):
    images = struct.pack(">4I", 0x803, 2, 28, 28) + bytes(2 * 28 * 28)
    for part in ("train", "t10k"):
        (tmp_path / f"{part}-images-idx3-ubyte").write_bytes(images)
        (tmp_path / f"{part}-labels-idx1-ubyte").write_bytes(images)
    with pytest.raises(OpgenError, match="labels-idx1-ubyte"):
        load_problem(settings_for("lenet", data=str(tmp_path)))


@pytest.mark.sweep
@both_ways
def test_new_image_sizes_bring_no_growth_and_no_kernel_for_each(wrap, device):
    built = device.programs.built
    weight, convolve = rt.ones(8, 3, 3, 3), wrap(F.conv2d)
    sizes, marks = [(height, width) for height in range(40, 60) for width in range(40, 50)], []
    np.random.default_rng(0).shuffle(sizes)
    with tuner.watching() as jobs:
        for count, size in enumerate(sizes, 1):
            result = convolve(rt.tensor(np.ones((2, 3, *size), np.float32)), weight).numpy()
            assert result.shape == (2, 8, size[0] - 2, size[1] - 2) and (result == 27).all()
            if count % 100 == 0:
                gc.collect()
                marks.append(device.pool.in_use + device.pool.idle)
    assert sum(job.style != "general" for job in jobs) <= 6
    assert marks[1] <= marks[0] + 2**20 and device.programs.built - built < len(sizes) / 2


@both_ways
def test_the_host_cannot_race_the_device(wrap):
    def train(waits):
        rt.manual_seed(0)
        model = nn.Sequential(nn.Linear(8, 16), nn.ReLU(), nn.Linear(16, 4))
        optimizer = optim.SGD(model.parameters(), lr=0.1)
        step = wrap(lambda x, labels: descend(model, optimizer, x, labels))
        random, batch, losses = np.random.default_rng(0), np.empty((32, 8), np.float32), []
        for _ in range(200):
            batch[...] = random.standard_normal(batch.shape)
            x, labels = rt.tensor(batch), rt.tensor(batch[:, :4].argmax(1))
            if not waits:
                batch[...] = NAN
            with core.trace_ops(lambda *call: rt.synchronize()) if waits and wrap is not rt.capture else nullcontext():
                losses.append(step(x, labels))
            if waits:
                rt.synchronize()
        return [loss.item() for loss in losses]

    losses = train(waits=False)
    assert losses == train(waits=True) and losses[-1] < losses[0] / 2


def descend(model, optimizer, x, targets):
    optimizer.zero_grad()
    loss = F.cross_entropy(model(x), targets)
    loss.backward()
    optimizer.step()
    return loss


@both_ways
def test_repeated_indices_add_their_gradients(wrap):
    _, gradient = value_and_gradient(wrap, lambda table: F.embedding(rt.tensor([1, 1, 3]), table), np.zeros((4, 2)))
    assert gradient.tolist() == [[0, 0], [2, 2], [0, 0], [1, 1]]


@both_ways
def test_a_lenet_step_stays_on_the_device(wrap, device):
    model = rt.models.LeNet()
    nn.init.zeros_(model.fc2.weight), nn.init.zeros_(model.fc2.bias)
    optimizer = optim.SGD(model.parameters(), lr=0.0, momentum=0.9)
    step = wrap(lambda images, labels: descend(model, optimizer, images.float() / 255, F.one_hot(labels, 10).float()))
    random, before = np.random.default_rng(0), rt.read_backs()
    losses = [
        step(rt.tensor(random.integers(256, size=(size, 1, 28, 28), dtype=np.uint8)), rt.tensor(np.arange(size) % 10))
        for size in (64, 32)
    ]
    assert rt.read_backs() == before
    assert [loss.item() for loss in losses] == pytest.approx([2.302585] * 2, rel=1e-6)


@pytest.mark.parametrize("kind", ["cpu", "gpu"])
@pytest.mark.parametrize("axes", [(1, 1, 1), (128, 128, 128), (384, 384, 384), (1024, 1, 1)])
def test_no_group_size_is_assumed(kind, axes, device):
    if axes[0] > device.info.target.group_limit:
        pytest.skip("the real device has smaller groups")
    target = dataclasses.replace(device.info.target, kind=kind, max_group=axes[0], max_group_axes=axes)
    limited = driver.Device(dataclasses.replace(device.info, target=target))
    with core.using_device(limited), limited.profiling() as records:
        for count in (0, 1, 255, 257, 100003):
            assert rt.tensor(np.ones(count, np.float32)).sum().item() == count
    assert max(launch.group_size for launch, _, _ in records) <= axes[0]


@both_ways
def test_an_overlapping_write_is_as_numpys(wrap):
    def shift(a):
        a[1000:] = a[:-1000]

    expected, found = np.arange(100000), rt.arange(100000)
    step = wrap(shift)
    for _ in range(2):
        shift(expected), step(found)
    np.testing.assert_array_equal(found.numpy(), expected)


@both_ways
def test_tuning_applies_an_update_once(wrap, empty_cache):
    size = 2**22 + 24
    weight = rt.tensor(np.ones(size, np.float32), requires_grad=True)
    weight.grad = rt.tensor(np.ones(size, np.float32))
    optimizer = optim.SGD([weight], lr=0.25, momentum=0.5)
    with tuner.tuning(tuner.Effort.FULL, 2.0), tuner.watching() as jobs:
        wrap(optimizer.step)()
    assert any(report.candidates for report in tuner.tune(jobs, core.current_device()))
    assert (weight.numpy() == 0.75).all() and (optimizer.state[weight]["momentum_buffer"].numpy() == 1).all()
