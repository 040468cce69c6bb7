"""The Python cost of an eager op and of a replay, on tensors too small for their kernels to matter.

    python benchmarks/overhead.py

The driver's own launch call is timed in the same run, on a kernel that does nothing, and taken off.
"""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable

import pyopencl as cl

from opgen import runtime as rt
from opgen.runtime import core, nn, optim
from opgen.runtime.nn import functional as F

CALLS, ROUNDS = 100, 200


def microseconds(call: Callable[[], object]) -> float:
    """The cost of a call in this thread's processor time, which leaves out the driver's threads."""
    start = time.thread_time()
    for _ in range(CALLS):
        call()
    spent = time.thread_time() - start
    rt.synchronize()
    return spent / CALLS * 1e6


def cases() -> dict[str, Callable[[], object]]:
    x, labels, image, kernel = rt.ones(8, 8), rt.zeros(8, dtype=rt.int64), rt.ones(1, 1, 8, 8), rt.ones(2, 1, 3, 3)
    layer = nn.Linear(8, 8)
    weight, optimizer = layer.weight, optim.SGD(layer.parameters(), lr=0.01, momentum=0.9)

    @rt.capture
    def step(x: rt.Tensor, labels: rt.Tensor) -> rt.Tensor:
        optimizer.zero_grad()
        loss = F.cross_entropy(layer(x), labels)
        loss.backward()
        optimizer.step()
        return loss

    return {
        "x + x": lambda: x + x,
        "x * 0.5": lambda: x * 0.5,
        "x.relu()": lambda: x.relu(),
        "x.sum(1)": lambda: x.sum(1),
        "x @ x": lambda: x @ x,
        "F.conv2d(image, kernel)": lambda: F.conv2d(image, kernel),
        "x * weight, on the tape": lambda: x * weight,
        "nn.Linear, on the tape": lambda: layer(x),
        "x.view(64)": lambda: x.view(64),
        "x[1]": lambda: x[1],
        "a replayed training step": lambda: step(x, labels),
    }


def main() -> None:
    device = core.current_device()
    nothing = cl.Kernel(cl.Program(device.context, "__kernel void nothing(int x) {}").build("-w"), "nothing")
    nothing.set_arg(0, bytes(4))
    calls, launches = cases(), {}
    for name, call in calls.items():
        for _ in range(3):
            before = device.launches
            call()
        launches[name] = device.launches - before
    calls["driver"] = lambda: cl.enqueue_nd_range_kernel(device.queue, nothing, (1,), (1,))
    # The cases take turns, so that a busy spell of a shared machine falls on all alike.
    rounds = [{name: microseconds(call) for name, call in calls.items()} for _ in range(ROUNDS)]
    driver = statistics.median(times["driver"] for times in rounds)
    print(f"{device.name}: the driver's launch takes {driver:.1f} microseconds, and Python beyond it:")
    print(f"{'':28}{'launches':>9}{'median':>10}{'best tenth':>12}")
    for name, count in launches.items():
        beyond = sorted(times[name] - count * times["driver"] for times in rounds)
        print(f"{name:28}{count:9}{statistics.median(beyond):10.1f}{beyond[ROUNDS // 10]:12.1f}")


if __name__ == "__main__":
    main()
