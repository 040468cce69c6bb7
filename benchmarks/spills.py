"""Builds steps' kernels for GPUs that need not be present: `python benchmarks/spills.py [WORKLOAD ...]`.

It shows the share of a step's arithmetic that lies in kernels which do not fit the registers. Nothing is timed.
"""

from __future__ import annotations

import argparse
import os
from concurrent.futures import ThreadPoolExecutor

import ported
from compilers import MODELS, Model

from opgen import tuner
from opgen.compiler.job import Job
from opgen.compiler.pipeline import compile_job
from opgen.runtime.training import workloads

_BATCHES = {"lenet": 64, "mlp": 4096, "resnet18": 32, "mobilenet_v2": 32, "gpt": 32}


def job_of(name: str, batch: int | None) -> Job:
    """The step runs once on the default device, to be recorded."""
    workload = (ported.build if name in ported.NETWORKS else workloads.build)(name, batch or _BATCHES.get(name))
    with tuner.tuning(tuner.Effort.OFF), tuner.watching() as jobs:
        workload.run()
    return max(jobs, key=lambda job: len(job.steps))


def report(job: Job, model: Model) -> str:
    launches = compile_job(job, model.target).launches
    sources = {launch.name: launch.source for launch in launches}
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        sizes = dict(zip(sources, threads.map(model.spilled_bytes, sources.values()), strict=True))
    share = sum(each.flops for each in launches if sizes[each.name]) / sum(each.flops for each in launches)
    count, most = sum(map(bool, sizes.values())), max(sizes.values())
    return f"{count:3} of {len(sizes):3} kernels spill, with {share:4.0%} of the arithmetic, at most {most} bytes"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=f"default: {' '.join(_BATCHES)}")
    parser.add_argument("--gpus", nargs="+", choices=MODELS, default=["iris-xe", "radeon-6800"])
    parser.add_argument("--batch", type=int, help="instead of each workload's own")
    options = parser.parse_args()
    if unknown := set(options.workloads) - {*workloads.NAMES, *ported.NETWORKS}:
        parser.error(f"no such workload: {', '.join(sorted(unknown))}")
    if lacking := [gpu for gpu in options.gpus if not MODELS[gpu].has_compiler]:
        parser.error(f"no compiler for {', '.join(lacking)}: benchmarks/compilers.py names the packages")
    for name in options.workloads or _BATCHES:
        job = job_of(name, options.batch)
        for gpu in options.gpus:
            print(f"{name:<13}{gpu:<12}{report(job, MODELS[gpu])}", flush=True)


if __name__ == "__main__":
    main()
