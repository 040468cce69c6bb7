"""A new activation with a learnt frequency, written as an op and trained inside a network."""

import argparse

import numpy as np

import opgen
from opgen import runtime as rt
from opgen.runtime import nn, optim

# In a project this goes in ops/snake.op, and `opgen build` makes the function. The gradients are derived.
ops = opgen.define('''
op snake(x[N, C], frequency[C]) -> y[N, C]:
    """A periodic activation (Ziyin, Hartwig and Ueda, 2020)."""
    y[n, c] = x[n, c] + sin(frequency[c] * x[n, c]) ** 2 / frequency[c]
    check x[5, 3], frequency[3] in (0.5, 2)
''')


class Snake(nn.Module):
    def __init__(self, channels):
        super().__init__()
        self.frequency = nn.Parameter(rt.full((channels,), 2.0))

    def forward(self, x):
        return ops.snake(x, self.frequency)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=1000)
steps = parser.parse_args().steps

rt.manual_seed(0)
points = np.linspace(-3, 3, 256, dtype=np.float32)[:, None]
inputs, targets = rt.tensor(points), rt.tensor(np.sin(3 * points))
model = nn.Sequential(nn.Linear(1, 32), Snake(32), nn.Linear(32, 1))
optimizer = optim.Adam(model.parameters(), lr=0.01)


@rt.capture
def step():
    optimizer.zero_grad()
    loss = nn.functional.mse_loss(model(inputs), targets)
    loss.backward()
    optimizer.step()
    return loss


for number in range(1, steps + 1):
    loss = step()
    if number == 1 or number % 100 == 0:
        print(f"step {number}  loss {loss.item():.5f}")
