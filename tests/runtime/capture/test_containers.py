"""Containers among a captured step's arguments and in its result."""

import collections
import dataclasses
import enum
import types
import warnings

import numpy as np
import pytest

from opgen import OpgenError
from opgen import runtime as rt
from opgen.runtime.capture import CaptureWarning


@dataclasses.dataclass
class Record:
    x: object
    extra: object = None


@dataclasses.dataclass(slots=True)
class Slotted:
    x: object


class Items(dict):
    pass


class Attributes(dict):
    def __init__(self, **items):
        super().__init__(**items)
        self.__dict__ = self


RECORDS = [Record, Slotted, types.SimpleNamespace, Attributes]
MAPPINGS = [dict, collections.OrderedDict, collections.UserDict, Items, lambda x: collections.defaultdict(list, x=x)]


def numbers(count=4):
    return [rt.tensor(float(value)) for value in range(1, count + 1)]


@pytest.mark.parametrize("kind", MAPPINGS)
def test_a_step_may_put_a_new_tensor_into_a_mapping(kind):
    @rt.capture
    def step(state, x):
        state["x"] = state["x"] + x
        return state["x"]

    state = kind(x=rt.tensor(0.0))
    results = [step(state, x) for x in numbers()]
    assert [each.item() for each in results] == [1, 3, 6, 10]
    assert state["x"] is results[-1] and step.recorded == 1


@pytest.mark.parametrize("kind", RECORDS)
def test_a_step_may_put_a_new_tensor_into_a_record(kind):
    @rt.capture
    def step(state, x):
        state.x = state.x + x
        return state

    first, second = kind(x=rt.tensor(0.0)), kind(x=rt.tensor(100.0))
    assert all(step(state, x) is state for x in numbers() for state in (first, second))
    assert (first.x.item(), second.x.item(), step.recorded) == (10, 110, 1)


def test_a_step_may_move_add_and_remove_items():
    @rt.capture
    def step(pair, batch):
        pair.reverse()
        batch["out"] = [batch.pop("in") * pair[0]]

    pair = first, second = [rt.tensor(2.0), rt.tensor(3.0)]
    batches = [{"in": x} for x in numbers(3)]
    for batch in batches:
        step(pair, batch)
    assert [(list(batch), batch["out"][0].item()) for batch in batches] == [(["out"], value) for value in (3, 4, 9)]
    assert pair[0] is second and pair[1] is first and step.recorded == 1


def test_an_edit_shows_through_every_name_of_a_container():
    shared = {"x": 1.0}

    @rt.capture
    def step(first, second, x):
        first["x"] = 5.0
        return x * (second["x"] + shared["x"])

    one, twice = rt.tensor(1.0), {"x": 1.0}
    calls = [({"x": 1.0}, {"x": 1.0}), (twice, twice), (shared, {"x": 1.0})]
    assert [step(*pair, one).item() for pair in calls] == [2, 6, 6]


def test_a_step_that_fails_leaves_its_arguments_as_they_were():
    @rt.capture
    def step(state):
        state["x"] = state["x"] + 1.0
        return state["x"].item()

    state = {"x": rt.tensor(1.0)}
    with pytest.raises(OpgenError, match="cannot read"):
        step(state)
    assert state["x"].item() == 1


@pytest.mark.parametrize("make", [lambda: Record(rt.tensor(2.0)), Items, lambda: rt.tensor(2.0)])
def test_attributes_beyond_fields_and_items_count(make):
    step = rt.capture(lambda batch: batch.mask * batch.scale)
    found = []
    for mask, scale in zip(numbers(), (1.0, 1.0, 1.0, 10.0), strict=True):
        batch = make()
        batch.mask, batch.scale = mask, scale
        found.append(step(batch).item())
    assert found == [1, 2, 3, 40] and step.recorded == 2


@pytest.mark.parametrize("base", ["dataclass", "dict", "named tuple", "enum", "string", "tensor"])
def test_the_methods_of_an_argument_are_followed(base):
    scale = [1.0]
    parent, make = {
        "dataclass": (Record, lambda kind: kind(rt.tensor(0.0))),
        "dict": (dict, lambda kind: kind()),
        "named tuple": (collections.namedtuple("Single", "x"), lambda kind: kind(0)),
        "enum": (enum.Enum, lambda kind: kind.ONLY),
        "string": (str, lambda kind: kind("text")),
        "tensor": (rt.Tensor, lambda kind: kind(rt.tensor(0.0))),
    }[base]

    class Scaling(parent):
        ONLY = 1

        def scaled(self, x):
            return x * scale[0]

    step, x = rt.capture(lambda given, x: given.scaled(x)), rt.tensor(2.0)
    assert [step(make(Scaling), x).item() for _ in range(2)] == [2, 2]
    scale[0] = 3.0
    assert step(make(Scaling), x).item() == 6 and step.recorded == 2


def test_the_hooks_of_an_argument_are_followed():
    scale, x = [1.0], rt.tensor(1.0, requires_grad=True)
    x.register_hook(lambda gradient: gradient * scale[0])
    step = rt.capture(lambda x: (x * 2.0).backward())
    for scale[0] in (1.0, 1.0, 3.0):
        x.grad = None
        step(x)
    assert x.grad.item() == 6


@pytest.mark.parametrize("kind", [Record, types.SimpleNamespace])
def test_a_nested_batch_is_replayed(kind):
    step = rt.capture(lambda batch: batch.x * batch.extra["y"][0] * batch.extra["settings"].x)
    found = [step(kind(x=x, extra={"y": [x], "settings": kind(x=2.0)})).item() for x in numbers()]
    assert found == [2, 8, 18, 32] and step.recorded == 1


def test_a_lasting_bundle_may_keep_a_counter_and_later_take_batches():
    step, state = rt.capture(lambda state: state.x * 2.0), types.SimpleNamespace(x=rt.tensor(1.0))
    for state.count in range(6):
        assert step(state).item() == 2
    assert step.recorded == 2
    assert [step(state).item() for state.x in numbers()] == [2, 4, 6, 8] and step.recorded == 3


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda at: [f"{at}.png"], "type str"),
        (lambda at: object(), "an object"),
        (lambda at: np.full(2, at), "ndarray"),
    ],
)
def test_arguments_that_are_always_new_get_a_warning(make, cause):
    step = rt.capture(lambda batch: batch["x"] * 2.0)
    with pytest.warns(CaptureWarning, match=cause):
        found = [step({"x": x, "source": make(at)}).item() for at, x in enumerate(numbers(10))]
    assert found == list(range(2, 22, 2))


def test_a_step_that_counts_in_an_argument_gets_a_warning():
    @rt.capture
    def step(state):
        state["count"] += 1
        return rt.tensor(1.0) * float(state["count"])

    state = {"count": 0}
    with pytest.warns(CaptureWarning, match="changes one of its arguments"):
        assert [step(state).item() for _ in range(10)] == list(range(1, 11))


@pytest.mark.parametrize("kind", RECORDS)
def test_a_returned_record_is_made_anew(kind):
    step = rt.capture(lambda x: (kind(x=x), kind(x=x * 2.0)))
    results = [step(x) for x in numbers()]
    assert [(given.x.item(), made.x.item()) for given, made in results] == [(1, 2), (2, 4), (3, 6), (4, 8)]
    assert type(results[-1][0]) is kind and step.recorded == 1


def test_a_result_keeps_its_extra_attributes_and_shares_nothing_with_the_next():
    @dataclasses.dataclass
    class Output:
        loss: rt.Tensor

        def __post_init__(self):
            self.alias, self.counts = self.loss, np.zeros(1)

    step = rt.capture(lambda x: Output(x * 2.0))
    for x in numbers():
        output = step(x)
        output.counts += 1
        assert output.alias is output.loss and (output.alias.item(), output.counts[0]) == (2 * x.item(), 1)
    assert step.recorded == 1


def test_a_returned_object_of_another_kind_is_right_and_gets_a_warning():
    class Holder:
        def __init__(self, x):
            self.x = x

    holding, closing = rt.capture(lambda x: Holder(x)), rt.capture(lambda x: lambda: x)
    with pytest.warns(CaptureWarning, match="type Holder"):
        assert [holding(x).x.item() for x in numbers(9)] == list(range(1, 10))
    assert [closing(x)().item() for x in numbers()] == [1, 2, 3, 4]


def test_what_outlives_the_step_is_returned_as_itself():
    log, model = [], rt.nn.Identity()
    step = rt.capture(lambda x: (x.mul_(2.0), log, model, x.shape, x.dtype, x.device))
    with warnings.catch_warnings(action="error"):
        for value, x in enumerate(numbers(), 1):
            result = step(x)
            assert result[0] is x and result[1] is log and result[2] is model and x.item() == 2 * value
            assert result[3:] == (x.shape, x.dtype, x.device)
    assert step.recorded == 1


def test_a_mode_that_a_step_sets_is_set_by_every_call():
    step = rt.capture(lambda: rt.set_grad_enabled(False) and None)
    for _ in range(3):
        with rt.enable_grad():
            step()
            assert not rt.is_grad_enabled()


def test_one_tensor_given_twice_is_not_two_tensors_that_share_memory():
    @rt.capture
    def swap(pair):
        pair.reverse()
        return pair[0] + pair[1] * (pair[0] is pair[1])

    one = rt.ones(3)
    assert swap([one, one]).tolist() == [2, 2, 2]
    pair = [one, other := one.detach()]
    assert swap(pair).tolist() == [1, 1, 1]
    assert pair[0] is other and pair[1] is one
