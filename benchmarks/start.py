"""How long a new process takes to reach its first training step: `python benchmarks/start.py [WORKLOAD]`.

The first process finds an empty cache, and tunes as `OPGEN_TUNE=quick` does. The others find what it has stored.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

_CHILD = """
import sys, time
from opgen.runtime.training import workloads
loss = workloads.build(sys.argv[1]).run()
queued = time.time()
loss.item()
print(queued, time.time())
"""


def first_step(name: str, cache: str) -> tuple[float, float]:
    """Seconds from the start of Python until the step is queued, and until its loss is there."""
    environment, began = os.environ | {"OPGEN_CACHE": cache, "OPGEN_TUNE": "quick"}, time.time()
    output = subprocess.check_output([sys.executable, "-c", _CHILD, name], env=environment, text=True)
    queued, ended = (float(word) - began for word in output.split()[-2:])
    return queued, ended


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workload", nargs="?", default="resnet18")
    parser.add_argument("--rounds", type=int, default=5, help="processes with a warm cache")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as cache:
        times = []
        for state in ("empty", *["warm"] * options.rounds):
            times.append(first_step(options.workload, cache))
            print(f"{state} cache: the step is queued after {times[-1][0]:.1f} s, and ends after {times[-1][1]:.1f} s")
    print(f"with a warm cache, it starts within {statistics.median(queued for queued, _ in times[1:]):.1f} s")


if __name__ == "__main__":
    main()
