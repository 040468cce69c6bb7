"""`opgen profile`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import rich
import typer
from rich.markup import escape
from rich.table import Table

from opgen.cli.tune import run_workload
from opgen.compiler.plan import Launch
from opgen.driver import Device, open_device
from opgen.driver.failures import size_text
from opgen.errors import ArgumentError, FileError, OpgenError
from opgen.storage import write_atomically
from opgen.tuner.report import duration

CONTEXT_SETTINGS = {"allow_extra_args": True}
Record = tuple[Launch, int, int]
_WARM_UP_STEPS = 3


def command(
    context: typer.Context,
    workload: Annotated[str, typer.Argument(help="A model's name, or a script to run. Its arguments follow `--`.")],
    steps: Annotated[int | None, typer.Option(min=1, help="A model's steps to time. Default: 10.")] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="A model's batch.")] = None,
    precision: Annotated[str | None, typer.Option(help="A model's precision: fp32, tf32 or bf16.")] = None,
    eager: Annotated[bool, typer.Option("--eager", help="Run a model op by op, without capture.")] = False,
    top: Annotated[int, typer.Option(min=0, help="How many kernels to list. 0 lists all.")] = 40,
    trace: Annotated[Path, typer.Option(help="Where to write the trace for Perfetto.")] = Path("opgen-trace.json"),
) -> None:
    """Time every kernel of a model's training step, or of a script."""
    from opgen.runtime.training import workloads

    if trace.is_dir() or not trace.parent.is_dir():
        raise FileError(f"The trace cannot be written to {trace}: name a file in a folder that exists.")
    trace = trace.absolute()  # A script may change the working directory.
    device = open_device()
    if workload in workloads.NAMES and not context.args:
        model = workloads.build(workload, batch_size, precision or "fp32")
        step, steps = model.eager_step if eager else model.step, steps or 10
        for _ in range(_WARM_UP_STEPS):
            step(*model.batch)
        with _profiled(device, workload, steps, top, trace):
            for _ in range(steps):
                step(*model.batch)
    else:
        if steps or batch_size or precision or eager:
            raise ArgumentError(
                "--steps, --batch-size, --precision and --eager are for models, with no other argument."
            )
        with _profiled(device, workload, None, top, trace):
            run_workload(workload, context.args)


@contextmanager
def _profiled(device: Device, workload: str, steps: int | None, top: int, trace: Path) -> Iterator[None]:
    """Reports the block's kernels however it ends, since Ctrl-C is the usual way to stop a long script."""
    records: list[Record] = []
    device.pool.reset_peak()
    device.pool.earlier_peak = 0
    try:
        with device.profiling() as records, _waiting_after_failure(device):
            yield
    except BaseException:
        if records:
            print(f"{workload} did not finish. These are its kernels until then.")
            with suppress(OpgenError):  # The workload's own failure is the one to show.
                _report(records, device, workload, None, top, trace)
        raise
    _report(records, device, workload, steps, top, trace)


@contextmanager
def _waiting_after_failure(device: Device) -> Iterator[None]:
    """A launch is listed only once the device has been waited for."""
    try:
        yield
    except BaseException:
        with suppress(OpgenError):
            device.synchronize()
        raise


def _report(records: Sequence[Record], device: Device, workload: str, steps: int | None, top: int, trace: Path) -> None:
    if not records:
        print(f"{workload} launched no kernel.")
        return
    rich.print(_table(records, steps or 1, top, f"{workload} on {device.name}"))
    busy, count = sum(end - start for _, start, end in records) / 1e9, steps or 1
    print(
        f"{'A step' if steps else 'In all'}: {len(records) / count:g} launches, {duration(busy / count)} in kernels. "
        f"Peak memory: {size_text(max(device.pool.peak, device.pool.earlier_peak))}."
    )
    write_atomically(trace, json.dumps(_trace(records, device.name)))
    print(f"The trace is in {trace}. Open it at https://ui.perfetto.dev.")


def _source_ops(launch: Launch) -> str:
    return ", ".join(dict.fromkeys(launch.ops)) or launch.name


def _table(records: Sequence[Record], steps: int, top: int, title: str) -> Table:
    """A row for each kernel at each size, the costliest first."""
    times: dict[tuple[str, str, str, int, int], list[int]] = {}
    for launch, start, end in records:
        key = (launch.name, _source_ops(launch), launch.schedule, launch.flops, launch.traffic)
        times.setdefault(key, []).append(max(end - start, 1))
    rows, whole = sorted(times.items(), key=lambda row: -sum(row[1])), sum(map(sum, times.values()))
    table = Table(box=None, title=escape(title), title_justify="left", pad_edge=False)
    for heading in ("Time", "Share", "Launches", "GFLOP/s", "GB/s"):
        table.add_column(heading, justify="right", no_wrap=True, min_width=len(heading))
    table.add_column("Schedule", overflow="fold")
    table.add_column("Ops", overflow="fold")
    for (_, ops, schedule, flops, traffic), spans in rows[: top or None]:
        spent = sum(spans)
        rates = (f"{work * len(spans) / spent:.1f}" for work in (flops, traffic))
        figures = (duration(spent / steps / 1e9), f"{spent / whole:.1%}", f"{len(spans) / steps:g}", *rates)
        table.add_row(*figures, escape(schedule.partition(" ")[0]), escape(ops))
    if rest := [span for _, spans in rows[top or len(rows) :] for span in spans]:
        figures = (duration(sum(rest) / steps / 1e9), f"{sum(rest) / whole:.1%}", f"{len(rest) / steps:g}")
        table.add_row(*figures, "", "", "", f"{len(rows) - top} more kernels")
    return table


def _trace(records: Sequence[Record], device: str) -> dict[str, object]:
    """The Trace Event format, in which times are microseconds."""
    first = min(start for _, start, _ in records)
    events: list[dict[str, object]] = [{"ph": "M", "name": "process_name", "pid": 1, "args": {"name": device}}]
    for launch, start, end in records:
        details = {"kernel": launch.name, "schedule": launch.schedule, "flops": launch.flops, "bytes": launch.traffic}
        sizes = {"groups": launch.groups, "group_size": launch.group_size}
        when = {"ts": (start - first) / 1e3, "dur": (end - start) / 1e3}
        events.append({"ph": "X", "name": _source_ops(launch), "pid": 1, "tid": 1, **when, "args": details | sizes})
    return {"traceEvents": events, "displayTimeUnit": "ns", "otherData": {"format": 1}}
