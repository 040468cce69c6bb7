import numpy as np
import pytest

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError

torch = pytest.importorskip("torch")

SCHEDULES = {
    "step": lambda s, o: s.StepLR(o, 4, 0.5),
    "multi-step": lambda s, o: s.MultiStepLR(o, [3, 7, 7]),
    "exponential": lambda s, o: s.ExponentialLR(o, 0.9),
    "polynomial": lambda s, o: s.PolynomialLR(o, 15, 2.0),
    "cosine": lambda s, o: s.CosineAnnealingLR(o, 8, 0.01),
    "restarts": lambda s, o: s.CosineAnnealingWarmRestarts(o, 3, 2, 0.01),
    "even restarts": lambda s, o: s.CosineAnnealingWarmRestarts(o, 6),
    "fractional restarts": lambda s, o: s.CosineAnnealingWarmRestarts(o, 2, 2),
    "multiplicative": lambda s, o: s.MultiplicativeLR(o, lambda step: 1 - 1 / (step + 2)),
    "one-cycle": lambda s, o: s.OneCycleLR(o, [1.0, 2.0], epochs=4, steps_per_epoch=5),
    "three phases": lambda s, o: s.OneCycleLR(o, 1.0, 20, anneal_strategy="linear", three_phase=True),
    "linear": lambda s, o: s.LinearLR(o, 0.1, 0.9, 6),
    "constant": lambda s, o: s.ConstantLR(o),
    "lambda": lambda s, o: s.LambdaLR(o, [lambda step: 1 / (1 + step), lambda step: 0.9**step]),
    "warm-up": lambda s, o: s.SequentialLR(o, [s.LinearLR(o, 0.1, total_iters=5), s.CosineAnnealingLR(o, 15)], [5]),
    "plateau": lambda s, o: s.ReduceLROnPlateau(o, patience=1, cooldown=2, min_lr=0.002),
}


def _start(lib, name):
    groups = [{"params": [lib.nn.Parameter(lib.empty(1))], "lr": rate} for rate in (0.1, 0.5)]
    optimizer = lib.optim.SGD(groups, momentum=0.9)
    return optimizer, SCHEDULES[name](lib.optim.lr_scheduler, optimizer)


def _follow(name, optimizer, schedule, steps):
    seen = []
    for step in steps:
        seen.append([(group["lr"], group["momentum"]) for group in optimizer.param_groups])
        optimizer.step()
        schedule.step(*{"plateau": [max(5 - step, 1)], "fractional restarts": [step * 0.35]}.get(name, []))
    return seen


@pytest.mark.parametrize("name", SCHEDULES)
def test_follows_pytorch(name):
    ours, theirs = (_follow(name, *_start(lib, name), range(20)) for lib in (rt, torch))
    np.testing.assert_allclose(ours, theirs, rtol=1e-9, atol=1e-15)


@pytest.mark.parametrize("name", SCHEDULES)
def test_saved_state_continues_exactly(name, tmp_path):
    first, second = _start(rt, name), _start(rt, name)
    _follow(name, *first, range(7))
    rt.save([part.state_dict() for part in first], tmp_path / "state")
    for part, state in zip(second, rt.load(tmp_path / "state"), strict=True):
        part.load_state_dict(state)
    assert _follow(name, *second, range(7, 20)) == _follow(name, *first, range(7, 20))


def test_mistakes_are_named_before_the_first_step():
    optimizer, plateau = _start(rt, "plateau")
    schedules = rt.optim.lr_scheduler
    with pytest.raises(ArgumentError, match="step_size"):
        schedules.StepLR(optimizer, 0)
    with pytest.raises(ArgumentTypeError, match="ReduceLROnPlateau cannot be part"):
        schedules.SequentialLR(optimizer, [schedules.LinearLR(optimizer), plateau], [5])
