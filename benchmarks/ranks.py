"""Data-parallel scaling: one rank against several, each with the same batch, and how much communication is hidden.

    python benchmarks/ranks.py resnet18 --ranks 2

Three cases take turns in one job: rank 0 alone, all ranks apart with no communication, and all ranks together. The
second shows what the machine allows. On a CPU each rank is bound to one core.
"""

import argparse
import statistics
import subprocess
import sys
import time

from opgen import runtime as rt
from opgen.driver import open_device
from opgen.runtime import distributed
from opgen.runtime.distributed import launch
from opgen.runtime.distributed.world import world
from opgen.runtime.training import workloads
from opgen.runtime.training.trainer import descend

WARM_UP = 3


def meet() -> None:
    """A barrier at which a rank sleeps. MPI's own would spin, and so slow a rank on the same physical core."""
    request = world.comm.Ibarrier()
    while not request.Test():
        time.sleep(0.002)


def measure(arguments: argparse.Namespace) -> None:
    """Runs in each rank. Rank 0 prints the figures."""
    distributed.init()
    plain, shared = (workloads.build(arguments.model, arguments.batch) for _ in range(2))
    replica, optimizer = distributed.DistributedDataParallel(shared.model), shared.optimizer
    step = rt.capture(lambda inputs, targets: descend(replica, optimizer, "fp32", inputs, targets))
    first, ranks, exchange = distributed.get_rank() == 0, distributed.get_world_size(), replica.exchange
    assert exchange is not None
    cases = {"alone": plain.run if first else lambda: None, "apart": plain.run, "together": lambda: step(*shared.batch)}
    times: dict[str, list[float]] = {name: [] for name in (*cases, "MPI", "waited")}
    for _ in range(WARM_UP + arguments.steps):
        exchange.seconds = exchange.waited_seconds = 0.0
        for name, run in cases.items():
            meet()
            began = time.perf_counter()
            run()
            rt.synchronize()
            meet()
            times[name].append(time.perf_counter() - began)
        times["MPI"].append(exchange.seconds)
        times["waited"].append(exchange.waited_seconds)
    if first:
        ms = {name: 1e3 * statistics.median(values[WARM_UP:]) for name, values in times.items()}
        print(f"one rank alone     {ms['alone']:8.1f} ms")
        for name in ("apart", "together"):
            print(f"{ranks} ranks {name:<10} {ms[name]:8.1f} ms  speed-up {ranks * ms['alone'] / ms[name]:.2f}")
        print(
            f"MPI {ms['MPI']:.1f} ms, waited {ms['waited']:.1f} ms, hidden {max(1 - ms['waited'] / ms['MPI'], 0):.0%}"
        )


def start(arguments: argparse.Namespace) -> None:
    device = open_device()
    binding = ["--bind-to", "core"] if device.target.kind == "cpu" else []
    print(f"{arguments.model} on {device.name}", flush=True)
    subprocess.run([launch.find_mpiexec(), *binding, "-n", str(arguments.ranks), sys.executable, *sys.argv], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", nargs="?", default="resnet18", choices=workloads.NAMES)
    parser.add_argument("--ranks", type=int, default=2)
    parser.add_argument("--batch", type=int, help="samples for each rank; default: the workload's")
    parser.add_argument("--steps", type=int, default=15)
    options = parser.parse_args()
    if options.ranks < 2:
        parser.error("--ranks must be at least 2")
    (measure if launch.is_rank() else start)(options)
