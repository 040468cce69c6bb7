"""Trains a small GPT on the bytes of a text file, and lets it write."""

import argparse

import numpy as np

from opgen import runtime as rt
from opgen.runtime import data, models, nn, optim

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("text")
parser.add_argument("--steps", type=int, default=2000)
parser.add_argument("--batch-size", type=int, default=16)
parser.add_argument("--context", type=int, default=128)
parser.add_argument("--width", type=int, default=128)
parser.add_argument("--layers", type=int, default=4)
arguments = parser.parse_args()

rt.manual_seed(0)
text = data.read_text(arguments.text)
windows = data.DeviceText(text, arguments.context)
model = models.GPT(256, arguments.context, arguments.width, heads=4, layers=arguments.layers)
optimizer = optim.AdamW(model.parameters())
schedule = optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, arguments.steps, pct_start=0.1)


@rt.capture
def step():
    tokens, targets = windows.take(rt.randint(len(windows), (arguments.batch_size,)))
    optimizer.zero_grad()
    loss = nn.functional.cross_entropy(model(tokens).flatten(0, 1), targets.flatten())
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    schedule.step()
    return loss


for number in range(1, arguments.steps + 1):
    loss = step()
    if number == 1 or number % 100 == 0:
        print(f"step {number}  loss {loss.item():.4f}")

# The prompt fills the context, so every call has the same shape and the same kernels.
written = text[: arguments.context].tolist()
with rt.no_grad():
    for _ in range(2 * arguments.context):
        logits = model(rt.tensor(np.array([written[-arguments.context :]])))[0, -1]
        written.append(rt.multinomial((logits / 0.8).softmax(0), 1).item())
print(bytes(written).decode("ascii", "backslashreplace"))
