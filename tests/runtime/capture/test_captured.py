"""A captured function does what the plain one does, whatever changes between calls."""

import copy
import dataclasses
import functools
import os
import queue
import random
import threading
import types
import warnings

import numpy as np
import pytest

from opgen import OpgenError, tuner
from opgen import runtime as rt
from opgen.runtime import core, nn, optim
from opgen.runtime.capture import CaptureWarning

GLOBAL_SCALE = 1.0


def batch(seed, rows=4):
    return rt.tensor(np.random.default_rng(seed).standard_normal((rows, 3)).astype(np.float32))


def global_scale():
    return GLOBAL_SCALE


class Net(nn.Module):
    class_scale = 1.0

    def __init__(self):
        super().__init__()
        self.first, self.drop, self.last = nn.Linear(3, 5), nn.Dropout(0.5), nn.Linear(5, 1)
        self.scales = {"own": [1.0]}

    def forward(self, x):
        return self.last(self.drop(self.first(x).tanh())) * (self.scales["own"][0] * self.class_scale * global_scale())


class Run:
    """A model with a training step. The step reads a setting of every kind."""

    def __init__(self, wrap):
        rt.manual_seed(0)
        self.model = Net()
        self.optimizer = optim.SGD(self.model.parameters(), lr=0.05, momentum=0.9)
        self.config, self.array, self.target = types.SimpleNamespace(scale=1.0), np.ones(1), rt.tensor(0.5)
        self.scale, self.rows, self.calls, cell = 1.0, 4, 0, 1.0

        def step(x, scale):
            self.optimizer.zero_grad()
            loss = (self.model(x) - self.target).mean() * (scale * cell * self.config.scale * float(self.array[0]))
            loss.backward()
            self.optimizer.step()
            return loss

        def set_cell(value):
            nonlocal cell
            cell = value

        self.step, self.set_cell = wrap(step), set_cell

    def train(self, count):
        for _ in range(count):
            self.calls += 1
            yield self.step(batch(self.calls, self.rows), self.scale)


def replace_data(run):
    run.model.first.weight.data = rt.ones(5, 3)


def load(run):
    run.model.load_state_dict({name: value * 0.5 for name, value in run.model.state_dict().items()})


# A change between two calls, and whether the recording in use must survive it.
CHANGES = {
    "nothing": (lambda run: None, True),
    "the rate": (lambda run: run.optimizer.param_groups[0].update(lr=0.2), True),
    "a loaded state": (load, True),
    "a tensor's values": (lambda run: run.target.fill_(3.0), True),
    "the seed": (lambda run: rt.manual_seed(5), True),
    "an equal value": (lambda run: setattr(run.config, "scale", float("1")), True),
    "eval": (lambda run: run.model.eval(), False),
    "the batch size": (lambda run: setattr(run, "rows", 2), False),
    "an argument": (lambda run: setattr(run, "scale", 3.0), False),
    "a frozen parameter": (lambda run: run.model.first.requires_grad_(False), False),
    "a parameter's data": (replace_data, False),
    "a layer": (lambda run: setattr(run.model, "drop", nn.Identity()), False),
    "a layer's attribute": (lambda run: setattr(run.model.drop, "p", 0.25), False),
    "a nested attribute": (lambda run: run.model.scales["own"].__setitem__(0, 3.0), False),
    "a class attribute": (lambda run: setattr(Net, "class_scale", 3.0), False),
    "a shadowed class attribute": (lambda run: setattr(run.model, "class_scale", 3.0), False),
    "a global": (lambda run: globals().update(GLOBAL_SCALE=3.0), False),
    "a closure value": (lambda run: run.set_cell(3.0), False),
    "a setting": (lambda run: setattr(run.config, "scale", 3.0), False),
    "an array": (lambda run: run.array.fill(3.0), False),
    "a tensor": (lambda run: setattr(run, "target", rt.tensor(3.0)), False),
    "a hook": (lambda run: run.model.last.bias.register_hook(lambda gradient: gradient * 3.0), False),
}


@pytest.mark.parametrize("name", CHANGES)
def test_no_change_leaves_a_stale_result(name):
    change, survives = CHANGES[name]
    outcomes = []
    for wrap in (lambda step: step, rt.capture):
        run = Run(wrap)
        try:
            losses = list(run.train(3))
            recorded = getattr(run.step, "recorded", 0)
            change(run)
            losses += run.train(3)
        finally:
            Net.class_scale = globals()["GLOBAL_SCALE"] = 1.0
        # The losses are read only now, so each must have kept its value through later calls.
        tensors = [*losses, *run.model.parameters(), run.model.last.weight.grad]
        outcomes.append(np.concatenate([tensor.numpy().ravel() for tensor in tensors]))
    np.testing.assert_allclose(outcomes[1], outcomes[0], rtol=1e-4, atol=1e-6)
    assert run.step.recorded - recorded == (0 if survives else 1)


def test_a_replay_reads_nothing_back_and_allocates_nothing(device):
    run = Run(rt.capture)
    x = batch(0)
    for _ in range(5):
        run.step(x, 1.0)
    before = rt.read_backs(), device.pool.created, device.pool.in_use, device.uploads, run.step.recorded
    for _ in range(50):
        run.step(x, 1.0)
    assert (rt.read_backs(), device.pool.created, device.pool.in_use, device.uploads, run.step.recorded) == before


def test_a_gradient_that_the_user_holds_keeps_its_value():
    run = Run(rt.capture)
    held = [(run.model.last.weight.grad, run.model.last.weight.grad.tolist()) for _ in run.train(6)]
    assert [gradient.tolist() for gradient, _ in held] == [values for _, values in held]


def test_gradients_add_up_across_calls_as_they_do_eagerly():
    weight = rt.tensor([1.0, 2.0, 3.0], requires_grad=True)
    step = rt.capture(lambda x: (x * weight).sum().backward())
    for start in (0, 3, 6):
        weight.grad = None
        for seed in range(start, start + 3):
            step(batch(seed))
        expected = sum(batch(seed).numpy().sum(0) for seed in range(start, start + 3))
        np.testing.assert_allclose(weight.grad.numpy(), expected, rtol=1e-5)
    assert step.recorded == 2


def test_an_argument_gets_its_gradient():
    step = rt.capture(lambda x: (x * x).sum().backward())
    for seed in range(3):
        step(x := batch(seed).requires_grad_())
        np.testing.assert_allclose(x.grad.numpy(), 2 * x.numpy())
    assert step.recorded == 1


@pytest.mark.parametrize("inside", [False, True])
def test_a_schedule_and_adams_count_stay_live(inside):
    results = []
    for wrap in (lambda step: step, rt.capture):
        weight = rt.tensor([1.0, 2.0, 3.0], requires_grad=True)
        optimizer = optim.Adam([weight], lr=0.1)
        schedule = optim.lr_scheduler.ExponentialLR(optimizer, 0.7)

        @wrap
        def step(x, weight=weight, optimizer=optimizer, schedule=schedule if inside else None):
            optimizer.zero_grad()
            (x * weight).sum().backward()
            optimizer.step()
            if schedule:
                schedule.step()

        for seed in range(6):
            step(batch(seed))
            if not inside:
                schedule.step()
        results.append(weight.numpy())
    np.testing.assert_allclose(*results, rtol=1e-5)
    assert step.recorded <= 2


def test_arguments_may_be_any_views_and_may_share_memory():
    total = rt.zeros(4)

    @rt.capture
    def shift(target, source):
        target.add_(source)
        total.add_(1.0)
        return target[1:], source * 2.0

    values = np.arange(40, dtype=np.float32)
    data = rt.tensor(values)
    for first, second in [(0, 20), (1, 21), (16, 36), (5, 6), (7, 8), (9, 9), (2, 22)]:
        tail, doubled = shift(data[first : first + 4], data[second : second + 4])
        values[first : first + 4] += values[second : second + 4].copy()
        assert tail.tolist() == values[first + 1 : first + 4].tolist()
        assert doubled.tolist() == (2 * values[second : second + 4]).tolist()
    assert data.tolist() == values.tolist() and shift.recorded == 3
    for _ in range(2):
        shift(rt.zeros(4), rt.ones(4))
    assert shift(total, rt.ones(4))[0].tolist() == [11] * 3
    assert shift(rt.zeros(4), rt.ones(4))[0].tolist() == [1] * 3


def test_arguments_and_results_may_be_nested_and_the_function_a_method():
    @dataclasses.dataclass
    class Pair:
        left: rt.Tensor
        right: rt.Tensor

    class Scaler:
        factor = 2.0

        @rt.capture
        def apply(self, pair, *, extra):
            return {"sum": [(pair.left + pair.right) * self.factor + extra["x"]], "name": "kept"}

    scaler = Scaler()
    for value in (1.0, 2.0, 3.0):
        result = scaler.apply(Pair(rt.tensor(value), rt.tensor(1.0)), extra={"x": rt.tensor(value)})
        assert (result["sum"][0].item(), result["name"]) == (3 * value + 2, "kept")
    assert Scaler.apply.recorded == 1 and copy.deepcopy(Scaler.apply).recorded == 0


def test_a_tensor_made_from_data_in_the_step_starts_afresh():
    step = rt.capture(lambda x: rt.tensor([1.0, 2.0]).add_(x))
    assert [step(rt.tensor(10.0)).tolist() for _ in range(3)] == [[11, 12]] * 3


def test_a_replay_counts_as_a_change_to_what_the_tape_saved():
    scale, x = rt.tensor([1.0, 2.0]), rt.tensor([1.0, 2.0], requires_grad=True)
    grow = rt.capture(lambda: scale.add_(1.0))
    grow()
    y = (x * scale).sum()
    assert grow() is scale
    with pytest.raises(RuntimeError, match="changed in place"):
        y.backward()


def test_a_step_with_effects_in_python_is_right_and_warns_that_it_is_slow(device):
    log, state = [], types.SimpleNamespace(count=0, hidden=rt.tensor(0.0))

    @rt.capture
    def step(x):
        state.count += 1
        state.hidden = state.hidden + x * float(state.count)
        log.append(state.hidden)

    with pytest.warns(CaptureWarning, match="because it changes"):
        for call in range(10):
            step(rt.tensor(1.0))
            if call == 2:
                built = device.programs.built
    assert device.programs.built == built
    assert [tensor.item() for tensor in log] == [1, 3, 6, 10, 15, 21, 28, 36, 45, 55]


def test_an_iterator_in_the_step_moves_on():
    items = iter([rt.tensor(1.0), rt.tensor(2.0), rt.tensor(3.0)])
    step = rt.capture(lambda: next(items) * 2.0)
    assert [step().item() for _ in range(3)] == [2, 4, 6]


def test_state_that_is_reached_in_unusual_ways_is_not_stale(monkeypatch):
    @dataclasses.dataclass(slots=True)
    class Slotted:
        scale: float = 1.0

        @property
        def doubled(self):
            return 2 * self.scale

    slotted, named, table, own = Slotted(), types.SimpleNamespace(scale_0=1.0), {"scale": 1.0}, threading.local()
    proxy, own.scale, level = types.MappingProxyType(table), 1.0, 0
    monkeypatch.setenv("STEP_SCALE", "1")
    readers = [
        (lambda: slotted.doubled / 2, lambda: setattr(slotted, "scale", 3.0)),
        (lambda: getattr(named, f"scale_{level}"), lambda: setattr(named, "scale_0", 3.0)),
        (functools.partial(proxy.get, "scale"), lambda: table.update(scale=3.0)),
        (lambda: own.scale, lambda: setattr(own, "scale", 3.0)),
        (lambda: float(os.environ["STEP_SCALE"]), lambda: monkeypatch.setenv("STEP_SCALE", "3")),
        (lambda: globals()["GLOBAL_SCALE"], lambda: monkeypatch.setitem(globals(), "GLOBAL_SCALE", 3.0)),
    ]
    for read, change in readers:
        step, x = rt.capture(lambda x, read=read: x * read()), rt.tensor(2.0)
        assert [step(x).item(), step(x).item(), change() or step(x).item()] == [2, 2, 6]
    fresh = rt.capture(lambda: rt.tensor(np.random.default_rng().random(4, np.float32)))
    assert fresh().tolist() != fresh().tolist()


def test_a_large_package_within_reach_is_not_followed():
    torch = pytest.importorskip("torch")
    step = rt.capture(lambda x, check=False: torch.nn.Linear(1, 1)(torch.randn(1)) if check else x * 2.0)
    assert [step(rt.tensor(value)).item() for value in (1.0, 2.0)] == [2, 4] and step.recorded == 1


def test_frozen_settings_with_a_rate_do_not_pin_the_optimizers():
    @dataclasses.dataclass(frozen=True)
    class Settings:
        lr: float
        step: float

    chosen, weight = Settings(0.1, 2.0), rt.ones(3, requires_grad=True)
    optimizer = optim.Adam([weight], chosen.lr)
    schedule = optim.lr_scheduler.ExponentialLR(optimizer, 0.9)

    @rt.capture
    def step():
        optimizer.zero_grad()
        (weight * chosen.step).sum().backward()
        optimizer.step()

    for _ in range(6):
        step()
        schedule.step()
    assert step.replayed >= 4


def test_a_captured_module_keeps_its_methods():
    model = rt.capture(nn.Dropout(0.5))
    x = rt.ones(64)
    assert model(x).tolist() != model(x).tolist()
    model.eval()
    assert model(x).tolist() == [1] * 64


def test_backward_can_cross_the_edge_of_the_step():
    weight = rt.tensor([1.0, 2.0], requires_grad=True)
    forward, finish = rt.capture(lambda x: (x * weight).tanh()), rt.capture(lambda y: y.sum().backward())
    for _ in range(3):
        finish(forward(rt.tensor([0.5, 0.25])))
    np.testing.assert_allclose(weight.grad.numpy(), 3 * np.array([0.5, 0.25]) / np.cosh(0.5) ** 2, rtol=1e-5)


def test_the_host_can_work_between_two_parts_of_a_step():
    @rt.capture
    def step(x):
        doubled, kept = x * 2.0, x + 1.0
        core.on_replay(lambda tensor: tensor.write(tensor.numpy()[::-1]), doubled)
        return doubled + kept

    assert [step(rt.tensor([value, 0.0])).tolist() for value in (1.0, 2.0, 3.0)] == [[2, 3], [3, 5], [4, 7]]
    assert step.recorded == 1


def test_the_host_can_look_at_a_tensor_in_mid_step():
    shown, seen = rt.zeros(4, 3), queue.SimpleQueue()
    look = functools.partial(core.on_ready, lambda tensor: seen.put(tensor.numpy()))

    @rt.capture
    def step(x):
        kept = x.exp()
        shown.copy_(kept * 2)
        look(shown)
        shown.zero_()
        look(shown)
        return kept.sum()

    for seed in range(3):
        x = batch(seed)
        assert step(x).item() == pytest.approx(np.exp(x.numpy()).sum())
        np.testing.assert_allclose(seen.get_nowait(), 2 * np.exp(x.numpy()), 1e-6)
        assert not seen.get_nowait().any() and seen.empty()
    assert step.replayed == 2


def test_reading_back_names_the_line_and_changes_nothing():
    run = Run(lambda step: step)
    list(run.train(1))
    gradient, weights = run.model.last.weight.grad, run.model.last.weight.tolist()
    with pytest.raises(OpgenError, match=r"(?s)cannot read.*test_captured.py:\d+: .*\.item\(\)"):
        rt.capture(lambda: run.step(batch(0), 1.0).item())()
    assert run.model.last.weight.grad is gradient and run.model.last.weight.tolist() == weights
    assert run.optimizer.state[run.model.last.weight]["step"] == 1


@pytest.mark.parametrize(
    "draw",
    [
        lambda: random.random(),
        lambda: np.random.rand(),
        random.random,
        np.random.rand,
        np.random.default_rng(0).random,
        random.Random(0).random,
    ],
)
def test_drawing_on_the_host_raises(draw):
    with pytest.raises(OpgenError, match="generator of the host"):
        rt.capture(lambda x: x * draw())(rt.tensor(1.0))


def test_recordings_are_bounded_and_a_changing_number_is_compiled_twice_at_most(device):
    step, x = rt.capture(lambda x, scale: x * scale + 1.0), rt.tensor([1.0])
    step(x, 0.25), step(x, 0.5)
    built = device.programs.built
    with warnings.catch_warnings(action="error"):
        assert [step(x, float(scale)).item() for scale in range(50)] == list(range(1, 51))
    assert step.recordings <= 16 and device.programs.built == built


@pytest.mark.parametrize("wrap, special", [(rt.capture, 4), (lambda step: step, 6)], ids=["captured", "eager"])
def test_ever_new_shapes_move_to_kernels_that_take_sizes(wrap, special):
    step, weight = wrap(rt.nn.functional.linear), rt.tensor(np.ones((23, 37), np.float32))
    with tuner.watching() as jobs:
        for rows in range(64, 64 * 31, 64):
            assert (step(rt.tensor(np.ones((rows, 37), np.float32)), weight).numpy() == 37).all()
    assert [job.style for job in jobs] == ["auto"] * special + ["general"] * (30 - special)
    device = core.current_device()
    kernels = {launch.name for job in jobs[special:] for launch in tuner.executable_for(job, device).plan.launches}
    assert len(kernels) < len(jobs[special:])
