"""Views and writes in place, held to PyTorch in values and gradients."""

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from opgen import OpgenError
from opgen import runtime as rt

VALUES = np.random.default_rng(0).standard_normal((2, 3, 4)).astype(np.float32)

VIEWS = {
    "view": lambda x: x.view(6, -1),
    "reshape that copies": lambda x: x.transpose(0, 2).reshape(4, 6),
    "permute": lambda x: x.permute(2, 0, 1),
    "movedim": lambda x: x.movedim(0, -1),
    "expand": lambda x: x[:, :1].expand(2, 2, 3, -1),
    "squeeze": lambda x: x[:1].unsqueeze(-1).squeeze(),
    "flatten": lambda x: x.flatten(1).unflatten(1, (2, 6)),
    "steps": lambda x: x[1, None, ..., 1::2],
    "narrow": lambda x: x.narrow(2, -3, 2),
    "tiles": lambda x: x[..., :1] * x[..., 1:].sum(-1, keepdim=True),
    "overlapping slices": lambda x: x[..., :3] * x[..., 1:] + x.sum(),
    "rows": lambda x: sum(row * (at + 1) for at, row in enumerate(x)),
}


def overwrite_part(x):
    y = x * 2
    y[0] = x[1] * 3
    return y


def write_under_a_view(x):
    y = x * 2
    view = y[1].t()
    y.mul_(x)
    return view


def fill_a_plain_tensor(x):
    y = x.new_zeros(2, 3, 4)
    row = y[1]
    y[1, :, 1:3] = x[0, :, :1]
    return row


def update_a_view(x):
    y = x.clone()
    y[:, 1] *= x[:, 2]
    y += y
    return y


def update_an_activation(x):
    y = x * 2
    y += x
    y *= x
    return y.relu_()


def overwrite_all(x):
    return (x * 2).fill_(1.5)


WRITES = {
    f.__name__: f
    for f in (
        overwrite_part,
        write_under_a_view,
        fill_a_plain_tensor,
        update_a_view,
        update_an_activation,
        overwrite_all,
    )
}


@pytest.mark.parametrize("name", VIEWS | WRITES)
def test_values_and_gradients_are_pytorchs(name):
    results = []
    for library in (rt, torch):
        x = library.tensor(VALUES, requires_grad=True)
        y = (VIEWS | WRITES)[name](x)
        y.backward(library.tensor(np.random.default_rng(1).standard_normal(tuple(y.shape)).astype(np.float32)))
        results.append((y.detach().numpy(), x.grad.numpy()))
    for ours, theirs in zip(*results, strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-5, atol=1e-6, strict=True)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_a_chain_of_views_shows_what_pytorch_shows_and_launches_nothing(device, data):
    values = np.arange(48).reshape(2, 4, 6)
    ours, theirs, launches = rt.tensor(values), torch.tensor(values), device.launches
    for _ in range(data.draw(st.integers(1, 4))):
        kind = data.draw(st.sampled_from(["permute", "slice", "view", "expand"]))
        if kind == "permute":
            order = data.draw(st.permutations(range(ours.ndim)))
            ours, theirs = ours.permute(order), theirs.permute(order)
        elif kind == "slice":
            ends = st.none() | st.integers(-7, 7)
            key = tuple(slice(data.draw(ends), None, data.draw(st.integers(1, 2))) for _ in ours.shape)
            ours, theirs = ours[key], theirs[key]
        elif kind == "expand":
            ours, theirs = ours.expand(2, *ours.shape), theirs.expand(2, *theirs.shape)
        else:
            shape = (*data.draw(st.lists(st.integers(1, 4), max_size=2)), -1)
            try:
                theirs = theirs.view(shape)
            except RuntimeError:
                with pytest.raises(OpgenError):
                    ours.view(shape)
            else:
                ours = ours.view(shape)
    np.testing.assert_array_equal(ours.numpy(), theirs.numpy(), strict=True)
    assert ours.is_contiguous() == theirs.is_contiguous()
    assert device.launches == launches


def test_updating_an_activation_copies_nothing_unless_its_memory_is_shared(device):
    x = rt.tensor(VALUES, requires_grad=True)
    y, launches = x * 2, device.launches
    y += x
    assert device.launches == launches + 1
    alias = y.detach()
    y -= x
    np.testing.assert_allclose(alias.numpy(), 2 * VALUES, rtol=1e-6)
    saved = x.exp()
    saved += 1
    with pytest.raises(RuntimeError, match="changed in place"):
        saved.sum().backward()


def test_a_view_shares_its_memory():
    x = rt.tensor(VALUES)
    x.transpose(0, 1)[1].zero_()
    assert not x.numpy()[:, 1].any() and x.numpy()[:, 0].all()


@pytest.mark.parametrize(
    "call, kind, text",
    [
        (lambda x: x.view(5, -1), RuntimeError, "24 elements"),
        (lambda x: x.view(-1, -1), RuntimeError, "24 elements"),
        (lambda x: x.transpose(0, 1).view(-1), RuntimeError, "Use reshape"),
        (lambda x: x.permute(0, 0, 1), RuntimeError, "each axis"),
        (lambda x: x.expand(2, 6, 4), RuntimeError, "size 1"),
        (lambda x: x.transpose(0, 3), IndexError, "axis 3"),
        (lambda x: x[2], IndexError, "index 2"),
        (lambda x: x[::-1], ValueError, "flip"),
        (lambda x: x.view(2.0, 12), TypeError, "integers"),
        (lambda x: x[:1].expand(2, 3, 4).zero_(), RuntimeError, "expanded"),
        (lambda x: x.requires_grad_()[0].zero_(), RuntimeError, "leaf"),
        (lambda x: x[0, 0].add_(x[0]), RuntimeError, "in place"),
        (lambda x: x.long().div_(2), TypeError, "in place"),
    ],
)
def test_a_bad_view_or_write_names_its_cause(call, kind, text):
    with pytest.raises(kind, match=text) as caught:
        call(rt.tensor(VALUES))
    assert isinstance(caught.value, OpgenError)
