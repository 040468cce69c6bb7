"""Data-parallel scaling: one rank against several, each with the same batch, and how much communication is hidden.

    python benchmarks/ranks.py resnet18 --ranks 2

On a CPU each rank is bound to one core.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time

from opgen import runtime as rt
from opgen.driver import open_device
from opgen.runtime import distributed
from opgen.runtime.distributed import launch
from opgen.runtime.training import workloads
from opgen.runtime.training.trainer import descend

WARM_UP = 3


def measure(arguments):
    """Runs in each rank. Rank 0 prints the figures."""
    distributed.init()
    workload = workloads.build(arguments.model, arguments.batch)
    replica, optimizer = distributed.DistributedDataParallel(workload.model), workload.optimizer
    step = rt.capture(lambda inputs, targets: descend(replica, optimizer, "fp32", inputs, targets))
    exchange, rows = replica.exchange, []
    for _ in range(WARM_UP + arguments.steps):
        distributed.barrier()
        if exchange:
            exchange.seconds = exchange.waited_seconds = 0.0
        began = time.perf_counter()
        step(*workload.batch).item()
        rt.synchronize()
        rows.append(
            (time.perf_counter() - began, *((exchange.seconds, exchange.waited_seconds) if exchange else (0, 0)))
        )
    medians = [statistics.median(column) for column in zip(*rows[WARM_UP:], strict=True)]
    if distributed.get_rank() == 0:
        print(json.dumps([len(workload.batch[0]), *medians]))


def compare(arguments):
    device = open_device()
    binding = ["--bind-to", "core"] if device.target.kind == "cpu" else []
    print(f"{arguments.model} on {device.name}\nranks  step ms  samples/s  speed-up  MPI ms  waited ms  hidden")
    alone = None
    for ranks in (1, arguments.ranks):
        command = [launch.find_mpiexec(), *binding, "-n", str(ranks), sys.executable, *sys.argv]
        output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
        batch, step, sending, waiting = json.loads(output.splitlines()[-1])
        rate = ranks * batch / step
        alone = alone or rate
        hidden = f"{max(1 - waiting / sending, 0):.0%}" if sending else "-"
        print(
            f"{ranks:5}  {1e3 * step:7.1f}  {rate:9.1f}  {rate / alone:8.2f}  {1e3 * sending:6.1f}  "
            f"{1e3 * waiting:9.1f}  {hidden:>6}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="resnet18", choices=workloads.NAMES)
    parser.add_argument("--ranks", type=int, default=2)
    parser.add_argument("--batch", type=int, help="samples for each rank; default: the workload's")
    parser.add_argument("--steps", type=int, default=10)
    (measure if launch.is_rank() else compare)(parser.parse_args())
