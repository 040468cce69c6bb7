"""A user's script, which the tests start with one rank and with several. It writes `<rank>.json` to a folder."""

import hashlib
import json
import os
import signal
import sys
from pathlib import Path

import numpy as np

from opgen import runtime as rt
from opgen.runtime import distributed, nn, optim

folder, mode, *devices = sys.argv[1:]
distributed.init(devices)
rank, size = distributed.get_rank(), distributed.get_world_size()

rt.manual_seed(rank)  # Only rank 0's weights may count.
model = nn.Sequential(nn.Linear(6, 8), nn.Tanh(), nn.Linear(8, 3))
replica = distributed.DistributedDataParallel(model, bucket_cap_mb=1e-4)
optimizer = optim.Adam(model.parameters(), lr=0.01)


@rt.capture
def step(inputs, labels):
    optimizer.zero_grad()
    loss = nn.functional.cross_entropy(replica(inputs), labels)
    loss.backward()
    optimizer.step()
    total = loss.detach() * len(labels)
    distributed.all_reduce(total)
    return total


losses = []
for number in range(50):
    inputs = np.random.default_rng(number).normal(size=(11, 6)).astype(np.float32)[rank::size]
    losses.append(step(rt.tensor(inputs), rt.tensor(inputs[:, :3].argmax(1))).item() / 11)
    if (rank, number, mode) == (1, 3, "raise"):
        raise ValueError("the disk is on fire")
    if (rank, number, mode) == (1, 3, "die"):
        os.kill(os.getpid(), signal.SIGKILL)

largest, sent = rt.tensor([rank, -rank]), rt.tensor([float(rank)])
distributed.all_reduce(largest, distributed.ReduceOp.MAX)
distributed.broadcast(sent, size - 1)
weights = hashlib.sha256(b"".join(p.detach().numpy().tobytes() for p in model.parameters())).hexdigest()
report = {"losses": losses, "weights": weights, "passed": largest.tolist() + sent.tolist(), "replayed": step.replayed}
Path(folder, f"{rank}.json").write_text(json.dumps(report))
