"""`opgen new`."""

from __future__ import annotations

import keyword
import re
from pathlib import Path
from typing import Annotated

import typer

from opgen import storage
from opgen.compiler.language import read_source
from opgen.compiler.language.files import op_files, op_name
from opgen.compiler.language.parser import pieces
from opgen.compiler.stored import file_stem
from opgen.errors import ArgumentError, FileError

_TEMPLATE = '''\
# S... stands for any number of axes, and i... indexes them. With no `grad:` block, the gradient is derived.
op {name}(x[S...], beta: float = 1.0) -> y[S...]:
    """x times a smooth gate."""
    y[i...] = x[i...] * sigmoid(beta * x[i...])
    check x[3, 7] in (-5, 5), beta = 2
'''


def command(
    name: Annotated[str, typer.Argument(help="The op's name, which is also that of its Python function.")],
    folder: Annotated[Path, typer.Option(help="Where to write NAME.op.")] = Path("ops"),
) -> None:
    """Write a small op that already passes its check."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,99}", name):
        raise ArgumentError(f"'{name}' cannot name an op. Use ASCII letters, digits and '_', starting with a letter.")
    if keyword.iskeyword(name):
        raise ArgumentError(f"'{name}' is a keyword in Python, so it cannot name a function. Try '{name}_'.")
    reserved_on_windows = file_stem(name) != name
    path = folder / (f"{name}_.op" if reserved_on_windows else f"{name}.op")
    if path.exists():
        raise FileError(f"{path} exists already, and is left as it is.")
    for file in op_files(folder) if folder.is_dir() else ():
        if name in map(op_name, pieces(read_source(file))):
            raise ArgumentError(f"{file} already defines an op '{name}'.")
    storage.write_atomically(path, _TEMPLATE.format(name=name))
    where = "" if folder == Path("ops") else f" {folder}"
    print(f"Wrote {path}. Edit it, then run `opgen check{where}` and `opgen build{where}`.")
