"""What the host spends on the smallest things, beside PyTorch: `python benchmarks/overhead.py`.

The tensors are tiny, so each figure is the cost of a call and its launches. The first is the driver's own floor.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import common
import numpy as np
import pyopencl as cl
import torch
from common import Side

from opgen import runtime as rt
from opgen.compiler.plan import Launch, Operand, Plan
from opgen.driver import Device

_NOTHING = Launch("nothing", "__kernel void nothing(__global int *x) { x[0] = 0; }", 1, 1, (Operand("buffer", 0),))


def driver_calls(device: Device) -> dict[str, Callable[[], object]]:
    block, executable = device.allocate(4), device.load(Plan((_NOTHING,)))
    kernel = cl.Kernel(device.programs.get([_NOTHING])[0], _NOTHING.name)
    kernel.set_arg(0, block.buffer)
    return {
        "launch, bare pyopencl": lambda: cl.enqueue_nd_range_kernel(device.queue, kernel, (1,), (1,)),
        "launch, through the driver layer": lambda: executable.run([block]),
        "allocate and free": lambda: device.allocate(4096),
    }


def library_calls(library: Any, tensor: Callable[[np.ndarray], Any]) -> dict[str, Callable[[], object]]:
    values = np.ones((8, 8), np.float32)
    x, weight, scalar = tensor(values), tensor(values).requires_grad_(), tensor(values[0, :1])

    def train() -> None:
        weight.grad = None
        library.nn.functional.linear(x, weight).relu().sum().backward()

    calls = {
        "view": lambda: x.transpose(0, 1),
        "add": lambda: x + x,
        "add, on the tape": lambda: x + weight,
        "upload": lambda: tensor(values),
        "add and read back": lambda: (scalar + scalar).item(),
        "three ops and their backward": train,
    }
    return calls | ({"the same, captured": rt.capture(train)} if library is rt else {})


def main() -> None:
    options = common.new_parser(__doc__).parse_args()
    device, where = common.start(options)
    peers = {} if options.no_peer else library_calls(torch, lambda values: torch.tensor(values, device=where))
    rows = []
    for name, call in (driver_calls(device) | library_calls(rt, rt.tensor)).items():
        sides = {"opgen": Side(call, device.synchronize)}
        if name in peers:
            sides["PyTorch"] = Side(peers[name], torch.cuda.synchronize if where == "cuda" else lambda: None)
        for side in sides.values():
            side.seconds(3)
        seconds = common.alternate(sides, options.rounds, 0.05, 0.02)
        print(f"{name:<34}" + "".join(f"  {side} {time * 1e6:8.1f} us" for side, time in seconds.items()), flush=True)
        rows.append({"name": name, "seconds": seconds})
    common.save(rows, device, options.json)


if __name__ == "__main__":
    main()
