"""Finding op files, and the ops and helpers in their text, without parsing them."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from opgen.compiler.language.parser import pieces
from opgen.compiler.language.source import Source, read_source
from opgen.errors import MissingFileError, OpgenError


def op_files(path: Path) -> list[Path]:
    """The file itself, or the `.op` files in and below a folder, leaving out hidden ones such as editors' locks."""
    if not path.exists():
        raise MissingFileError(f"{path} does not exist. `opgen new NAME` starts an op in ops/.")
    if not path.is_dir():
        return [path]
    found = [file for file in path.rglob("*.op") if not file.is_dir()]
    visible = [file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts)]
    return sorted(visible, key=lambda file: file.parts)


def helpers_beside(file: Path) -> list[Source]:
    """The helpers that a file shares with its build: those in the other files of the `ops` folder that it is in."""
    root = next((folder for folder in file.absolute().parents if folder.name == "ops"), None)
    found = []
    for path in op_files(root) if root and file.is_file() else ():
        with contextlib.suppress(OpgenError):
            found += [] if path.resolve() == file.resolve() else _helpers_in(path)
    return found


def _helpers_in(path: Path) -> list[Source]:
    return [piece for piece in pieces(read_source(path)) if piece.text.startswith("def")]


def op_name(piece: Source) -> str | None:
    """The name of the op that one of `pieces` defines, without parsing it."""
    match = re.match(r"op\s+(\w+)", piece.text)
    return match[1] if match else None


def helpers_mentioned(texts: Iterable[str], helpers: Sequence[Source]) -> list[Source]:
    """Without parsing: all of `helpers` that the texts could call, directly or not, and perhaps a few more."""
    words = {word for text in texts for word in re.findall(r"\w+", text)}
    names = {piece: match[1] for piece in helpers if (match := re.match(r"def\s+(\w+)", piece.text))}
    found: set[Source] = set()
    while new := {piece for piece, name in names.items() if name in words} - found:
        found |= new
        words.update(word for piece in new for word in re.findall(r"\w+", piece.text))
    return [piece for piece in helpers if piece in found]


def library_folder() -> Path:
    return Path(str(files("opgen.ops")))


def library_pieces() -> list[Source]:
    """The text of each of the library's helpers."""
    return [piece for path in op_files(library_folder()) for piece in _helpers_in(path)]
