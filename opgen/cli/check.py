"""`opgen check`."""

from __future__ import annotations

import sys
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from opgen.checking.run import check_op
from opgen.compiler.language import SourceError, read_source
from opgen.compiler.language.files import helpers_beside, op_files
from opgen.compiler.language.loading import load
from opgen.compiler.language.source import suggestion
from opgen.driver import open_device
from opgen.errors import ArgumentError, MissingFileError
from opgen.package.contents import shape_mistakes


def command(
    source: Annotated[Path, typer.Argument(help="A folder of op files, or one file.")] = Path("ops"),
    op: Annotated[list[str] | None, typer.Option(help="Check only this op. May be repeated.")] = None,
    kernels: Annotated[bool, typer.Option(help="Run the kernels too. Gradients alone need no device.")] = True,
) -> None:
    """Hold each op's kernels to the interpreter, and its gradients to finite differences."""
    sources = [read_source(path) for path in op_files(source)]
    ops, mistakes = load([*helpers_beside(source), *sources])
    if mistakes:
        raise SourceError([*mistakes, *shape_mistakes(ops.values())])
    if not ops:
        raise MissingFileError(f"{source} holds no ops. `opgen new NAME` starts one.")
    for name in op or ():
        if name not in ops:
            raise ArgumentError(f"{source} has no op '{name}'.{suggestion(name, ops)}")
    chosen = [ops[name] for name in dict.fromkeys(op or ops)]
    device = open_device() if kernels else None
    failed = []
    for each in chosen:
        verdict = check_op(each, device)
        print(f"{'FAILED' if verdict.failures else 'ok':<6} {each.name}")
        for line in (*verdict.failures, *(f"note: {note}" for note in verdict.notes)):
            print(textwrap.indent(line, " " * 7))
        sys.stdout.flush()
        if verdict.failures:
            failed.append(each.name)
    where = f"on {device.name}" if device else "without kernels"
    listed = f" Failed: {', '.join(failed)}." if failed else ""
    print(f"{len(chosen) - len(failed)} of {len(chosen)} passed {where}.{listed}")
    if failed:
        raise typer.Exit(1)
