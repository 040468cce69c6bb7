"""Seeded random graphs of ops, views and writes: captured and eager training must agree."""

import random

import numpy as np
import pytest

from opgen import runtime as rt
from opgen.runtime import optim
from opgen.runtime.nn import functional as F


def like(x, y):
    """`y` at the shape of `x`, through views and broadcasts."""
    if y.shape == x.shape:
        return y
    if y.t().shape == x.shape:
        return y.t()
    if y.shape[1] == x.shape[1]:
        return y[-1:]
    return y.mean(1, keepdim=True) if y.shape[0] == x.shape[0] else y.mean()


def write_rows(x, y, weight):
    result = x.clone()
    result[::2] = like(x, y).expand_as(x)[::2] * 0.5
    return result


def halves(x, y, weight):
    half = x.shape[1] // 2
    return x[:, :half] * x[:, half : 2 * half].sigmoid() if half else x


def convolve(x, y, weight):
    return F.conv2d(x[None, None], weight(2, 1, 3, 3), weight(2), padding=1).sum((0, 1))


OPS = [
    lambda x, y, weight: x + like(x, y),
    lambda x, y, weight: x * like(x, y).tanh(),
    lambda x, y, weight: x / (like(x, y) ** 2 + 1.5),
    lambda x, y, weight: x.clone().sub_(like(x, y), alpha=0.5),
    lambda x, y, weight: rt.where(x > 0.1, x, like(x, y)),
    lambda x, y, weight: F.gelu(x),
    lambda x, y, weight: F.dropout(x, 0.25),
    lambda x, y, weight: x.softmax(0),
    lambda x, y, weight: x.log_softmax(1),
    lambda x, y, weight: F.layer_norm(x, x.shape[1:], weight(x.shape[1]), weight(x.shape[1]), eps=0.1),
    lambda x, y, weight: F.linear(x, weight(12, x.shape[1]), weight(12)).relu(),
    lambda x, y, weight: x @ like(x, y).expand_as(x).t() / x.shape[1],
    lambda x, y, weight: x - x.amax(0, keepdim=True),
    lambda x, y, weight: x.cumsum(1) / x.shape[1],
    lambda x, y, weight: x.t(),
    lambda x, y, weight: x * weight(*x.shape).sort(0).values,
    lambda x, y, weight: x.reshape(x.shape[1], x.shape[0]),
    lambda x, y, weight: x[x.shape[0] // 3 :, ::2],
    lambda x, y, weight: x[rt.tensor([0, -1, 0])],
    lambda x, y, weight: rt.cat([x, x.flip(0).sin()], 1),
    write_rows,
    halves,
    convolve,
]


def train(seed, wrap, dtype):
    plan, values, weights = random.Random(seed), np.random.default_rng(seed), []
    shape = plan.choice([(4, 6), (7, 5), (32, 48), (65, 33)])
    graph = [(plan.choice(OPS), plan.randint(max(0, at - 1), at), plan.randint(0, at)) for at in range(8)]

    def forward(x):
        used = []

        def weight(*shape):
            if len(used) == len(weights):
                weights.append(rt.tensor(0.3 * values.standard_normal(shape, dtype), requires_grad=True))
            used.append(weights[len(used)])
            return used[-1]

        nodes = [x + weight(*x.shape)]
        for op, first, second in graph:
            nodes.append(op(nodes[first], nodes[second], weight))
        return nodes[-1], nodes[-1].sin().mean() + nodes[len(nodes) // 2].square().mean()

    batches = [rt.tensor(values.standard_normal(shape, dtype)) for _ in range(3)]
    forward(batches[0])
    values, optimizer = None, optim.SGD(weights, lr=0.05, momentum=0.5)

    @wrap
    def step(x):
        optimizer.zero_grad()
        output, loss = forward(x)
        loss.backward()
        optimizer.step()
        return output, loss

    rt.manual_seed(seed)
    results = [tensor for x in batches for tensor in step(x)]
    results += [*weights, *(weight.grad for weight in weights if weight.grad is not None)]
    return step, [tensor.numpy() for tensor in results]


@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(3, 60))])
def test_captured_training_matches_eager(seed, device):
    # float64 shows the smallest slip of the compiler's, and float32 is where drivers have theirs.
    dtype, tolerance = (np.float64, 1e-11) if device.target.fp64 and seed % 3 == 1 else (np.float32, 1e-5)
    _, expected = train(seed, lambda step: step, dtype)
    step, found = train(seed, rt.capture, dtype)
    assert step.replayed
    for captured, eager in zip(found, expected, strict=True):
        spread = tolerance * max(1, abs(eager).max())
        np.testing.assert_allclose(captured, eager, rtol=10 * tolerance, atol=spread, strict=True)
