"""`opgen build`."""

from __future__ import annotations

import gc
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from opgen.compiler.language.files import op_files
from opgen.errors import ArgumentError, OpgenError
from opgen.package.build import Outcome, build, ensure

_POLL_SECONDS = 0.2
_SOURCE = Path("ops")


def command(
    source: Annotated[Path, typer.Argument(help="A folder of op files, or one file.")] = _SOURCE,
    out: Annotated[Path, typer.Option(help="The package to write.")] = Path("generated"),
    check: Annotated[bool, typer.Option("--check", help="Write nothing; exit with 1 if the package is stale.")] = False,
    tune: Annotated[
        str | None, typer.Option(metavar="WORKLOAD", help="Also bundle tuned kernels for this model or script.")
    ] = None,
    data: Annotated[str | None, typer.Option(help="With --tune, the data that the model will be trained on.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build and check again whenever an op file is saved.")] = False,
) -> None:
    """Turn op files into a Python package."""
    if check + watch + (tune is not None) > 1:
        raise ArgumentError("Give only one of --check, --tune and --watch.")
    if data is not None and tune is None:
        raise ArgumentError("--data goes with --tune.")
    if watch:
        return _watch(source, out)
    if tune is not None and source == _SOURCE and not source.exists():
        ensure(out)
        return _bundle(tune, data, out)
    outcome = _build_quickly(source, out, write=not check)
    if check and outcome.changed:
        listed = ", ".join(outcome.changed[:5]) + f" and {len(outcome.changed) - 5} more" * (len(outcome.changed) > 5)
        print(f"{out} is out of date ({listed}). Run `opgen build`.", file=sys.stderr)
        raise typer.Exit(1)
    print(_summary(outcome, out))
    if tune is not None:
        _bundle(tune, data, out)


def _build_quickly(source: Path, out: Path, write: bool) -> Outcome:
    """A build makes millions of small objects, and searching them for cycles at the usual rate frees few."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        return build(source, out, write=write)
    finally:
        gc.set_threshold(*usual)


def _summary(outcome: Outcome, out: Path) -> str:
    ops = f"{len(outcome.ops)} op{'s' * (len(outcome.ops) != 1)}"
    if not outcome.changed:
        return f"{out} is up to date ({ops})."
    return f"Built {ops} into {out} ({len(outcome.changed_ops)} changed)."


def _bundle(workload: str, data: str | None, out: Path) -> None:
    from opgen import tuner
    from opgen.cli.tune import run_workload
    from opgen.driver import open_device

    with tuner.recording_bundle(out, open_device()) as folder:
        run_workload(workload, data=data)
    print(f"The kernels of {workload} are in {folder}.")


def _state(source: Path) -> list[tuple[Path, int, int]] | None:
    try:
        return [(path, (status := path.stat()).st_mtime_ns, status.st_size) for path in op_files(source)]
    except OSError:
        return None  # An editor is replacing a file.


def _watch(source: Path, out: Path) -> None:
    op_files(source)
    print(f"Watching {source}. Press Ctrl-C to stop.", flush=True)
    built, first = None, True
    try:
        while True:
            if (state := _state(source)) is not None and state != built:
                built = state
                _build_and_check(source, out, everything=first)
                first = False
            time.sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        return


def _build_and_check(source: Path, out: Path, everything: bool) -> None:
    try:
        outcome = build(source, out)
    except OpgenError as error:
        print(error, file=sys.stderr, flush=True)
        return
    print(_summary(outcome, out), flush=True)
    if names := outcome.ops if everything else outcome.changed_ops:
        # In a process of its own, a kernel that crashes the driver does not end the watch.
        options = [] if everything else [f"--op={name}" for name in names]
        subprocess.run([sys.executable, "-m", "opgen", "check", os.fspath(source), *options], check=False)
