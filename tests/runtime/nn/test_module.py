import copy

import numpy as np
import pytest

from opgen import runtime as rt
from opgen.errors import ArgumentTypeError, StateError
from opgen.runtime import nn


class Tied(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(3, 3), nn.Linear(3, 3, bias=False)
        self.second.weight = self.first.weight
        self.register_buffer("kept", rt.ones(3))
        self.register_buffer("scratch", rt.ones(3), persistent=False)

    def forward(self, x):
        return self.second(self.first(x))


def test_shared_parameters_are_listed_once_and_saved_under_each_name():
    model = Tied()
    assert [name for name, _ in model.named_parameters()] == ["first.weight", "first.bias"]
    assert list(model.state_dict()) == ["kept", "first.weight", "first.bias", "second.weight"]


def test_a_failed_load_lists_every_mismatch_and_changes_nothing():
    model = Tied()
    state = {"kept": rt.zeros(3), "first.weight": rt.empty(2, 3), "first.bias": 1.0, "extra": rt.empty(1)}
    with pytest.raises(StateError) as raised:
        model.load_state_dict(state)
    for words in ("missing: second.weight", "unexpected: extra", "first.weight: [2, 3]", "first.bias is a float"):
        assert words in str(raised.value)
    assert model.kept.tolist() == [1, 1, 1]


def test_a_lenient_load_reports_what_it_passed_over():
    model = Tied()
    missing, unexpected = model.load_state_dict({"kept": rt.zeros(3), "extra": rt.empty(1)}, strict=False)
    assert (len(missing), unexpected, model.kept.tolist()) == (3, ["extra"], [0, 0, 0])


def test_a_deep_copy_keeps_ties_and_has_its_own_memory():
    model = Tied()
    twin = copy.deepcopy(model)
    nn.init.zeros_(twin.first.weight)
    assert twin.second.weight is twin.first.weight and isinstance(twin.first.weight, nn.Parameter)
    assert model.first.weight.numpy().any() and not twin.first.weight.numpy().any()


def test_frozen_parameters_get_no_gradient():
    model = Tied()
    model.first.bias.requires_grad_(False)
    model(rt.ones(3)).sum().backward()
    assert model.first.bias.grad is None and model.first.weight.grad.shape == (3, 3)
    model.zero_grad()
    assert model.first.weight.grad is None


def test_conversion_keeps_the_objects_and_leaves_integers():
    model = nn.BatchNorm1d(3)
    weight = model.weight
    assert model.to("cuda").half().weight is weight and weight.requires_grad
    assert (weight.dtype, model.running_var.dtype, model.num_batches_tracked.dtype) == (rt.half, rt.half, rt.int64)


def test_hooks_replace_inputs_and_outputs_until_removed():
    model = nn.Identity()
    with model.register_forward_pre_hook(lambda _, xs: xs[0] + 1), model.register_forward_hook(lambda _, xs, y: y * 10):
        assert model(1) == 20
    assert model(1) == 1


def test_containers():
    chain = nn.Sequential(nn.ReLU(), nn.Tanh(), nn.Flatten())
    assert list(dict(chain[1:].named_children())) == ["1", "2"]
    del chain[0]
    assert repr(chain.insert(0, nn.GELU())) == (
        "Sequential(\n  (0): GELU(approximate='none')\n  (1): Tanh()\n  (2): Flatten()\n)"
    )
    held = nn.ModuleDict({"weights": nn.ParameterList([rt.empty(2)]), "chain": chain}).eval()
    assert list(held.state_dict()) == ["weights.0"] and not chain[0].training


def test_forgetting_super_init_is_explained():
    class Forgetful(nn.Module):
        def __init__(self):
            self.layer = nn.ReLU()

    with pytest.raises(StateError, match=r"super\(\).__init__\(\)"):
        Forgetful()


@pytest.mark.parametrize(("order", "norm"), [(2, 13), (1, 19), ("inf", 12)])
def test_clipping_by_norm(order, norm):
    parameters = [nn.Parameter(rt.empty(2)) for _ in range(3)]
    parameters[0].grad, parameters[1].grad = rt.tensor([3.0, -4.0]), rt.tensor([0.0, 12.0])
    assert nn.utils.clip_grad_norm_(parameters, 100, order).item() == pytest.approx(norm)
    nn.utils.clip_grad_norm_(parameters, 2, order)
    np.testing.assert_allclose(parameters[0].grad.numpy(), np.array([3, -4]) * 2 / norm, rtol=1e-5)


def test_a_refused_insert_changes_nothing():
    members = [nn.ReLU(), nn.Tanh(), nn.GELU()]
    layers = nn.ModuleList(members[::2])
    with pytest.raises(ArgumentTypeError, match="a Module"):
        layers.insert(0, "relu")
    assert list(layers.insert(-1, members[1])) == members


def test_a_layers_weight_is_whatever_was_set_last():
    layer, plain = nn.Linear(2, 2), rt.ones(2, 2)
    layer._parameters["weight"] = replaced = nn.Parameter(rt.zeros(2, 2))
    assert layer.weight is replaced
    del layer.weight
    assert not hasattr(layer, "weight")
    layer.weight = plain
    assert layer.weight is plain
    del layer.weight
    layer.register_buffer("weight", replaced.detach())
    assert layer.weight is layer._buffers["weight"]
