"""A user's product and convolution, under other names and in another index order, beside the library's.

    python benchmarks/own_ops.py

Each side is a captured forward and backward pass. The ratio is the user's op's speed over the library's.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import common
from common import Side

import opgen
from opgen import runtime as rt
from opgen.runtime.nn import functional as F

OWN = opgen.define("""
op mix(table[Inner, Wide], items[Inner, Many]) -> out[Many, Wide]:
    out[p, q] = sum[z](table[z, q] * items[z, p])
    check table[3, 4], items[3, 5]

op sweep(bank[Out, In, Tall, Broad], picture[Many, In, Down, Along]) -> out[Many, Out, Down, Along]:
    out[m, o, u, v] = sum[b, i, a](bank[o, i, a, b] * (picture[m, i, a + u - 1, b + v - 1] ?? 0))
    check bank[2, 3, 3, 3], picture[2, 3, 5, 4]
""")


def both_ways(function: Callable[..., rt.Tensor], inputs: Sequence[rt.Tensor], precision: str) -> Callable[[], object]:
    cotangent = rt.randn(function(*inputs).shape)

    @rt.capture
    def run() -> object:
        with rt.precision(precision):
            return rt.autograd.grad(function(*inputs), inputs, cotangent)

    return run


def main() -> None:
    options = common.new_parser(__doc__).parse_args()
    options.no_peer = True
    device, where = common.start(options)
    batch = 64 if where == "cuda" else 8
    cases = {
        "product": (OWN.mix, lambda table, items: items.T @ table, [(1024, 1536), (1024, 64 * batch)]),
        "convolution": (OWN.sweep, lambda w, x: F.conv2d(x, w, padding=1), [(128, 128, 3, 3), (batch, 128, 28, 28)]),
    }
    rows = []
    for precision in options.precision:
        for name, (own, library, shapes) in cases.items():
            with common.tuning(0):
                inputs = [rt.randn(shape, requires_grad=True) for shape in shapes]
                runs = {"own": both_ways(own, inputs, precision), "library": both_ways(library, inputs, precision)}
            with common.tuning(options.budget):
                for run in runs.values():
                    run()
            sides = {side: Side(run, device.synchronize) for side, run in runs.items()}
            seconds = common.alternate(sides, options.rounds, 0.05, 0.0)
            rows.append({"name": name, "precision": precision, "ratio": seconds["library"] / seconds["own"]})
            times = "  ".join(f"{side} {time * 1e3:8.3f} ms" for side, time in seconds.items())
            print(f"{name:<12}{precision}  {times}  ratio {rows[-1]['ratio']:.2f}", flush=True)
    common.save(rows, device, options.json)


if __name__ == "__main__":
    main()
