"""`opgen tune`."""

from __future__ import annotations

import math
import runpy
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import rich
import typer
from rich.markup import escape
from rich.table import Table

from opgen import tuner
from opgen.driver import open_device
from opgen.errors import ArgumentError
from opgen.tuner.report import duration, totals

CONTEXT_SETTINGS = {"allow_extra_args": True}


def command(
    context: typer.Context,
    workload: Annotated[str, typer.Argument(help="A model's name, or a script to run. Its arguments follow `--`.")],
    budget: Annotated[float, typer.Option(min=0, help="Seconds to search for, over the whole workload.")] = 120,
    data: Annotated[str | None, typer.Option(help="The data that the model will be trained on.")] = None,
    candidates: Annotated[bool, typer.Option(help="List every candidate that was tried, with its time.")] = True,
) -> None:
    """Tune a workload's kernels for the device. Results are kept, even on Ctrl-C, and the next run goes on."""
    if not math.isfinite(budget):
        raise ArgumentError(f"The budget must be a number of seconds, not {budget}.")
    with tuner.tuning(tuner.Effort.OFF), tuner.watching() as jobs:
        run_workload(workload, context.args, data)
    device = open_device()
    try:
        with tuner.tuning(tuner.Effort.FULL, budget, resume=True):
            reports = tuner.tune(jobs, device)
    except KeyboardInterrupt:
        print("Interrupted. The results so far are kept.", file=sys.stderr)
        raise typer.Exit(130) from None
    if not reports:
        print(f"{workload} runs no kernel that is large enough to tune.")
        return
    for number, report in enumerate(reports if candidates else (), 1):
        _print_candidates(number, report)
    _print_summary(reports, device.name)


def run_workload(workload: str, arguments: Sequence[str] = (), data: str | None = None) -> None:
    """Rehearses a model's training, or runs a script as Python would."""
    from opgen.runtime.training import workloads

    if workload in workloads.NAMES:
        if arguments:
            raise ArgumentError(f"Only a script takes further arguments, and {workload} is a model: {arguments[0]}")
        workloads.rehearse(workload, data)
        return
    if not Path(workload).is_file():
        raise ArgumentError(f"'{workload}' is neither a script nor a model. The models: {', '.join(workloads.NAMES)}.")
    before = sys.argv, sys.path
    sys.argv, sys.path = [workload, *arguments], [str(Path(workload).resolve().parent), *sys.path]
    try:
        runpy.run_path(workload, run_name="__main__")
    except SystemExit as end:
        if end.code:
            raise
    finally:
        sys.argv, sys.path = before


def _print_candidates(number: int, report: tuner.Report) -> None:
    print(f"{number}. {report.name}")
    for outcome in report.candidates:
        marks = ["chosen"] * (outcome.choice == report.choice) + ["default"] * (outcome.choice == report.default)
        result = duration(outcome.seconds) if outcome.status == "ok" else outcome.status
        print(f"  {result:>10}  {outcome.choice}" + (f"  ({', '.join(marks)})" if marks else ""))


def _print_summary(reports: Sequence[tuner.Report], device: str) -> None:
    table = Table("", "Kernel", box=None, title=escape(device), title_justify="left")
    for heading in ("Uses", "Tried", "Default", "Tuned", "Gain", "GFLOP/s", "GB/s"):
        table.add_column(heading, justify="right", no_wrap=True)
    for number, report in enumerate(reports, 1):
        before, after = report.seconds(report.default), max(report.seconds(report.choice), 1e-9)
        gain = f"{before / after:.2f}x" if math.isfinite(before + after) else "-"
        rates = (f"{work / after / 1e9:.0f}" for work in (report.flops, report.traffic))
        counts = (str(report.uses), str(len(report.candidates)))
        table.add_row(str(number), escape(report.name), *counts, duration(before), duration(after), gain, *rates)
    rich.print(table)
    before, after = totals(reports)
    if after:
        print(f"In all: {duration(before)} with the defaults, {duration(after)} tuned ({before / after:.2f}x).")
