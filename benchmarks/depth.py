"""How the first call of a captured step grows with the model's depth: `python benchmarks/depth.py`.

It covers recording, compiling and loading. Each width is new to the cache of plans, and each depth has its own builds.
"""

from __future__ import annotations

import os
import statistics
import tempfile
import time

from opgen import runtime as rt
from opgen.runtime import nn, optim

SHALLOW, DEEP = 20, 200


def first_call(layers: int, width: int) -> float:
    model = nn.Sequential(*(part for _ in range(layers) for part in (nn.Linear(width, width), nn.ReLU())))
    optimizer, inputs = optim.SGD(model.parameters(), 0.01), rt.ones(32, width)

    @rt.capture
    def step() -> rt.Tensor:
        optimizer.zero_grad()
        loss = model(inputs).sum()
        loss.backward()
        optimizer.step()
        return loss

    began = time.perf_counter()
    step().item()
    return time.perf_counter() - began


def main() -> None:
    ratios = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(OPGEN_CACHE=cache, OPGEN_TUNE="off")
        for width in (64, 80, 96):
            first_call(SHALLOW - 2, width)  # Builds and checks the kernels that every depth has.
            shallow, deep = first_call(SHALLOW, width), first_call(DEEP, width)
            ratios.append(deep / shallow)
            print(f"{SHALLOW} layers {shallow:.2f} s, {DEEP} layers {deep:.2f} s")
    print(f"{DEEP // SHALLOW} times as deep takes {statistics.median(ratios):.1f} times as long")


if __name__ == "__main__":
    main()
