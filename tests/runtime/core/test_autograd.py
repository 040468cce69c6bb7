import gc

import numpy as np
import pytest

from opgen import runtime as rt


def leaf(*values):
    return rt.tensor(values or (1.0, 2.0), requires_grad=True)


def test_gradients_add_up_over_uses_and_over_calls():
    x = leaf()
    (x * x + x).sum().backward()
    first = x.grad
    (x * 2.0).sum().backward()
    assert x.grad is first and first.tolist() == [5, 7]


def test_a_grad_shares_memory_with_nothing():
    x, y, cotangent = leaf(), leaf(), rt.tensor([1.0, 1.0])
    for _ in range(2):
        x.view(2).backward(cotangent)
        (x + y).backward(cotangent)
    assert (cotangent.tolist(), x.grad.tolist(), y.grad.tolist()) == ([1, 1], [4, 4], [2, 2])


def test_modes_keep_ops_off_the_tape():
    x = leaf()

    @rt.no_grad()
    def doubles():
        yield x * 2.0

    with rt.no_grad():
        assert not (x * 2.0).requires_grad and not x[0].requires_grad
        with rt.enable_grad():
            assert (x * 2.0).requires_grad
    generator = doubles()
    assert not next(generator).requires_grad and rt.is_grad_enabled()
    with rt.set_grad_enabled(False):
        assert not rt.is_grad_enabled()
    assert rt.is_grad_enabled() and not (x.detach() * 2.0).requires_grad and not x.data.requires_grad


def test_changing_a_saved_tensor_raises_and_names_the_forward_line():
    x, scale = leaf(), rt.tensor([3.0, 4.0])
    y = x * scale
    scale[0] = 0
    with pytest.raises(RuntimeError, match=r"(?s)changed in place.*y = x \* scale"):
        y.sum().backward()


def test_a_second_backward_pass_needs_retain_graph():
    x = leaf()
    y = (x * x).sum()
    y.backward(retain_graph=True)
    y.backward()
    assert x.grad.tolist() == [4, 8]
    with pytest.raises(RuntimeError, match="retain_graph"):
        y.backward()


@pytest.mark.parametrize(
    "call, kind, text",
    [
        (lambda x: x.sum().backward(create_graph=True), NotImplementedError, "create_graph"),
        (lambda x: (x * x).backward(), RuntimeError, "not a scalar"),
        (lambda x: (x * x).backward(rt.tensor([1.0])), RuntimeError, r"shape \[1\]"),
        (lambda x: x.detach().sum().backward(), RuntimeError, "does not require grad"),
        (lambda x: rt.autograd.grad(x.sum(), leaf()), RuntimeError, "allow_unused"),
        (lambda x: setattr(x, "grad", rt.tensor([1.0])), RuntimeError, "cannot have"),
        (lambda x: x.add_(1), RuntimeError, "no_grad"),
    ],
)
def test_misuse_raises(call, kind, text):
    with pytest.raises(kind, match=text):
        call(leaf())


def test_grad_gives_only_what_is_asked_for():
    x, y = leaf(), leaf(3.0, 4.0)
    middle = x * y
    by_middle, by_x = rt.autograd.grad((middle * middle).sum(), [middle, x])
    assert (by_middle.tolist(), by_x.tolist(), x.grad, y.grad) == ([6, 16], [18, 64], None, None)


def test_hooks_see_and_replace_gradients_as_soon_as_they_are_whole():
    early, late, order = leaf(), leaf(), []
    middle = early * 2.0
    middle.retain_grad()
    middle.register_hook(lambda gradient: order.append("middle") or gradient * 10.0)
    middle.register_hook(lambda gradient: gradient * 0.0).remove()
    late.register_post_accumulate_grad_hook(lambda tensor: order.append(tensor.grad.tolist()))
    (middle * late).sum().backward()
    assert order == [[2, 4], "middle"]
    assert (middle.grad.tolist(), early.grad.tolist()) == ([10, 20], [20, 40])


def test_a_function_written_in_python_gives_its_own_gradient():
    class Scaled(rt.autograd.Function):
        @staticmethod
        def forward(ctx, x, factor):
            ctx.save_for_backward(x)
            return x * factor

        @staticmethod
        def backward(ctx, gradient):
            return gradient * ctx.saved_tensors[0], None

    x = leaf()
    Scaled.apply(x, 5.0).sum().backward()
    assert x.grad.tolist() == [1, 2]


def test_activations_are_freed_as_the_pass_goes_without_the_collector(device):
    x, held = rt.tensor(np.ones(2**14, np.float32), requires_grad=True), []
    gc.collect()
    gc.disable()
    try:
        start, y = device.pool.in_use, x.tanh()
        y.register_hook(lambda gradient: held.append(device.pool.in_use - start))
        for _ in range(20):
            y = y.tanh()
        assert device.pool.in_use - start >= 20 * x.nbytes
        y.backward(x.detach())
        x.grad = y = None
        x.tanh().tanh()  # A graph that never sees a backward pass goes too.
        assert held[0] <= 4 * x.nbytes and device.pool.in_use == start
    finally:
        gc.enable()


def test_a_long_chain_does_not_overflow_the_stack():
    y = x = leaf()
    for _ in range(5000):
        y = y.view(2) + 1.0
    y.sum().backward()
    del y
    assert x.grad.tolist() == [1, 1]
