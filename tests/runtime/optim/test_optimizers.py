import numpy as np
import pytest

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, MemberNameError
from opgen.runtime import nn, optim

torch = pytest.importorskip("torch")

RULES = [
    ("SGD", {"lr": 0.1}),
    ("SGD", {"lr": 0.1, "momentum": 0.9, "dampening": 0.3, "weight_decay": 0.1}),
    ("SGD", {"lr": 0.1, "momentum": 0.9, "nesterov": True, "maximize": True, "weight_decay": 0.1}),
    ("Adam", {"weight_decay": 0.1}),
    ("Adam", {"amsgrad": True, "betas": (0.5, 0.6)}),
    ("AdamW", {"lr": 0.1}),
    ("Adagrad", {"lr_decay": 0.1, "initial_accumulator_value": 0.5, "weight_decay": 0.1}),
    ("RMSprop", {}),
    ("RMSprop", {"momentum": 0.5, "centered": True, "weight_decay": 0.1}),
    ("Adadelta", {"weight_decay": 0.1}),
]


def _start(lib, name, options):
    weights = [lib.nn.Parameter(lib.tensor(np.linspace(-1, n, 7, dtype=np.float32))) for n in range(3)]
    groups = [{"params": weights[:2]}, {"params": weights[2:], "lr": 0.05}]
    return weights, getattr(lib.optim, name)(groups, **options)


def _descend(lib, weights, optimizer, steps):
    for step in steps:
        gradients = np.random.default_rng(step).normal(size=(3, 7)).astype(np.float32)
        for number, (weight, gradient) in enumerate(zip(weights, gradients, strict=True)):
            # One parameter misses some steps, so that its count falls behind.
            weight.grad = None if number == 1 and step % 3 == 0 else lib.tensor(gradient)
        optimizer.step()
    return np.stack([weight.detach().numpy() for weight in weights])


@pytest.mark.parametrize(("name", "options"), RULES)
def test_follows_pytorch(name, options):
    ours, theirs = (_descend(lib, *_start(lib, name, options), range(20)) for lib in (rt, torch))
    np.testing.assert_allclose(ours, theirs, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize(("name", "options"), [RULES[1], RULES[3]])
def test_saved_state_continues_exactly(name, options, tmp_path):
    weights, optimizer = _start(rt, name, options)
    _descend(rt, weights, optimizer, range(5))
    rt.save([weights, optimizer.state_dict()], tmp_path / "state")
    saved_weights, state = rt.load(tmp_path / "state")
    twins, resumed = _start(rt, name, {**options, "lr": 7.0})
    for twin, saved in zip(twins, saved_weights, strict=True):
        twin.data = saved
    resumed.load_state_dict(state)
    assert (_descend(rt, twins, resumed, range(5, 9)) == _descend(rt, weights, optimizer, range(5, 9))).all()


@pytest.mark.parametrize(("name", "options"), [RULES[1], RULES[5]])
@pytest.mark.parametrize("schedule_inside", [False, True])
def test_rates_and_counts_stay_live_under_capture(name, options, schedule_inside):
    def train(lib, wrap):
        weights, optimizer = _start(lib, name, options)
        schedule = lib.optim.lr_scheduler.OneCycleLR(optimizer, 0.1, total_steps=12)
        inside, outside = ([schedule], []) if schedule_inside else ([], [schedule])

        @wrap
        def step():
            optimizer.zero_grad()
            (weights[0] * weights[2]).sum().backward()
            optimizer.step()
            for each in inside:
                each.step()

        for _ in range(12):
            step()
            for each in outside:
                each.step()
        return weights[0].detach().numpy(), step

    ours, step = train(rt, rt.capture)
    np.testing.assert_allclose(ours, train(torch, lambda step: step)[0], rtol=1e-5, atol=1e-6)
    assert step.recorded <= 2


def test_mistakes_are_named():
    weight = nn.Parameter(rt.empty(7))
    with pytest.raises(ArgumentError, match="empty"):
        optim.SGD([])
    with pytest.raises(ArgumentError, match="twice"):
        optim.SGD([weight, weight])
    with pytest.raises(ArgumentError, match="lr must not be negative"):
        optim.Adam([weight], lr=-1)
    with pytest.raises(ArgumentError, match="momentun"):
        optim.SGD([weight], momentun=0.9)
    with pytest.raises(ArgumentTypeError, match="model.parameters"):
        optim.SGD(nn.ReLU())
    with pytest.raises(ArgumentError, match=r"\[2, 1\] parameters"):
        optim.SGD([weight]).load_state_dict(_start(rt, "SGD", {})[1].state_dict())


def test_mistakes_in_options_and_state_are_named():
    model = nn.Linear(2, 2)
    with pytest.raises(ArgumentError, match="rho is between 0 and 1"):
        optim.Adadelta(model.parameters(), rho=1.5)
    with pytest.raises(MemberNameError, match="needs the key 'params'"):
        optim.SGD([{"parameters": model.parameters()}])
    with pytest.raises(MemberNameError, match="not keys like.*weight"):
        optim.SGD(model.parameters()).load_state_dict(model.state_dict())
