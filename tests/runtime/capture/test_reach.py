"""State that a captured step reads in roundabout ways, and state that a failed one leaves behind."""

import array
import collections
import contextvars
import functools
import os
import sys
import types

import pytest

from opgen import OpgenError
from opgen import runtime as rt
from opgen.runtime import nn, optim

# Each gives a function that reads 1, and one that makes it read 3.
STATES = {}


def state(function):
    STATES[function.__name__] = function


@state
def new_class_attribute(monkeypatch):
    child = type("Child", (type("Parent", (), {"scale": 1.0}),), {})
    instance = child()
    return lambda: instance.scale, lambda: setattr(child, "scale", 3.0)


@state
def new_module_attribute(monkeypatch):
    module = types.ModuleType("settings")
    return lambda: getattr(module, "scale", 1.0), lambda: setattr(module, "scale", 3.0)


@state
def new_parameter_attribute(monkeypatch):
    weight = nn.Parameter(rt.ones(1))
    return lambda: weight.scale if hasattr(weight, "scale") else 1.0, lambda: setattr(weight, "scale", 3.0)


@state
def hidden_attribute_of_a_tensors_class(monkeypatch):
    weight = type("Scaled", (rt.Tensor,), {"scale": 1.0})(rt.ones(1))
    return lambda: weight.scale, lambda: setattr(weight, "scale", 3.0)


@state
def new_function_attribute(monkeypatch):
    def function():
        return getattr(function, "scale", 1.0)

    return function, lambda: setattr(function, "scale", 3.0)


@state
def module_attribute_by_a_computed_name(monkeypatch):
    module, level = types.ModuleType("settings"), 0
    module.scale_0 = 1.0
    return lambda: getattr(module, f"scale_{level}"), lambda: setattr(module, "scale_0", 3.0)


@state
def module_list_by_a_variable_name(monkeypatch):
    module, name = types.ModuleType("settings"), "scales"
    module.scales = [1.0]
    return lambda: getattr(module, name)[0], lambda: module.scales.insert(0, 3.0)


@state
def environment_by_a_variable_name(monkeypatch):
    name = "STEP_SCALE"
    return lambda: float(os.getenv(name, "1")), lambda: monkeypatch.setenv(name, "3")


@state
def user_list(monkeypatch):
    items = collections.UserList([1.0])
    return lambda: items[0], lambda: items.insert(0, 3.0)


@state
def dict_view(monkeypatch):
    table = {"scale": 1.0}
    view = table.values()
    return lambda: sum(view), lambda: table.update(scale=3.0)


@state
def user_dict_view(monkeypatch):
    table = collections.UserDict(scale=1.0)
    view = table.values()
    return lambda: sum(view), lambda: table.update(scale=3.0)


@state
def partial_method(monkeypatch):
    class Scaler:
        def times(self, factor):
            return self.scale * factor

        once = functools.partialmethod(times, 1.0)

    scaler = Scaler()
    scaler.scale = 1.0
    return lambda: scaler.once(), lambda: setattr(scaler, "scale", 3.0)


@state
def context_variable(monkeypatch):
    variable = contextvars.ContextVar("scale", default=1.0)
    return lambda: variable.get(), lambda: variable.set(3.0)


@state
def plain_array(monkeypatch):
    items = array.array("f", [1.0])
    return lambda: items[0], lambda: items.insert(0, 3.0)


@state
def cached_result(monkeypatch):
    table = functools.lru_cache(lambda: [1.0])
    held = table()
    return lambda: table()[0], lambda: held.insert(0, 3.0)


@state
def seed(monkeypatch):
    rt.manual_seed(1)
    return lambda: float(rt.initial_seed()), lambda: rt.manual_seed(3)


@pytest.mark.parametrize("name", STATES)
def test_a_change_makes_one_new_recording(name, monkeypatch):
    (read, change), x = STATES[name](monkeypatch), rt.tensor(2.0)
    step = rt.capture(lambda x: x * read())
    assert [step(x).item(), step(x).item()] == [2, 2]
    change()
    assert [step(x).item(), step(x).item()] == [6, 6] and step.recorded == 2


def test_a_modules_log_does_not_disturb_a_step_that_uses_getattr(monkeypatch):
    module = types.ModuleType("settings")
    module.scale, module.log = 2.0, []
    monkeypatch.setitem(sys.modules, "settings", module)
    step = rt.capture(lambda x: x * getattr(module, "scale", 1.0))
    for _ in range(3):
        module.log.append(step(rt.tensor(1.0)).item())
    assert module.log == [2, 2, 2] and step.recorded == 1


def rate_of(lr, **others):
    return lr


@pytest.mark.parametrize("way", ["unpacked", "held", "variable", "values"])
def test_a_rate_that_is_read_without_its_name_is_not_stale(way):
    weight, name = rt.ones(1, requires_grad=True), "lr"
    optimizer = optim.SGD([weight], 1.0)
    group = optimizer.param_groups[0]
    read = {
        "unpacked": lambda: rate_of(**optimizer.param_groups[0]),
        "held": lambda: rate_of(**group),
        "variable": lambda: optimizer.param_groups[0][name],
        "values": lambda: next(iter(optimizer.param_groups[0].values())),
    }[way]

    @rt.capture
    def step():
        optimizer.zero_grad()
        weight.sum().backward()
        optimizer.step()
        return rt.tensor(1.0) * read()

    assert [step().item() for group[name] in (1.0, 1.0, 1.0, 2.0, 3.0)] == [1, 1, 1, 2, 3]


def test_a_generator_made_in_the_step_starts_afresh():
    def draw():
        return rt.rand(4, generator=rt.Generator())

    step = rt.capture(draw)
    assert [step().tolist() for _ in range(3)] == [draw().tolist()] * 3 and step.recorded == 1


def test_a_cached_generator_goes_on():
    def draws(wrap):
        generator = functools.cache(lambda: rt.Generator().manual_seed(1))
        step = wrap(lambda: rt.rand(4, generator=generator()))
        return [step().tolist() for _ in range(4)]

    assert draws(rt.capture) == draws(lambda step: step)


def test_a_seed_from_the_system_is_new_at_every_call():
    step = rt.capture(lambda: rt.Generator().seed())
    assert len({step() for _ in range(3)}) == 3


def test_tables_that_a_failed_step_has_built_have_their_values():
    base, kept = rt.tensor([1.0, 2.0, 3.0]), {}
    cached = functools.lru_cache(lambda: rt.tensor([10.0, 20.0, 30.0]))

    @rt.capture
    def step(x):
        if not kept:
            kept["table"] = (rt.arange(3) * base).add_(1.0)
        return (kept["table"] + cached()) + x

    with pytest.raises(OpgenError):
        step(rt.ones(2))
    assert [step(rt.ones(3)).tolist() for _ in range(2)] == [[12, 24, 38]] * 2


def test_a_failed_step_writes_to_no_older_tensor_for_what_it_has_stored():
    total, kept = rt.tensor(1.0), []

    @rt.capture
    def step():
        kept.extend([total * 2.0, total.add_(1.0) * 2.0])
        return total.item()

    with pytest.raises(OpgenError, match="cannot read"):
        step()
    assert (total.item(), kept[0].item()) == (1, 2)
    with pytest.raises(OpgenError, match="has no values"):
        kept[1].item()
