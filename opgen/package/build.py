"""Building a package, doing again only what has changed since the last build."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from opgen.compiler.language import Op, SourceError, read_source
from opgen.compiler.language.files import helpers_beside, helpers_mentioned, library_pieces, op_files, op_name
from opgen.compiler.language.loading import load
from opgen.compiler.language.parser import pieces
from opgen.compiler.language.source import Place
from opgen.errors import FileError, MissingFileError, OpgenError
from opgen.package import bindings, contents, folder
from opgen.package.memo import Memo, key


@dataclass(frozen=True)
class Outcome:
    """The package's ops, and the files that differ from those that were there."""

    ops: tuple[str, ...]
    changed: tuple[str, ...]

    @property
    def changed_ops(self) -> list[str]:
        stems = {Path(name).stem.lstrip("_") for name in self.changed}
        return [name for name in self.ops if name in stems]


def build(source: Path, package: Path, *, write: bool = True) -> Outcome:
    """Makes `package` hold the ops in `source`, a folder or one file. Without `write`, only compares."""
    package = Path(os.path.realpath(package))
    paths = op_files(source)
    if not paths:
        raise MissingFileError(f"{source} holds no .op files. `opgen new NAME` starts one.")
    if Path(os.path.realpath(source)).is_relative_to(package):
        raise FileError(f"{package} cannot hold both the op files and what is built from them. Choose another --out.")
    folder.require_ours(package)
    memo = Memo()
    try:
        names, files = _render(source, paths, memo)
    finally:
        memo.save()
    return _store(package, names, files | bindings.package_modules(names, _tracked(paths, package)), write)


def ensure(package: Path) -> None:
    """Gives bundles a home in a project that has no ops of its own. A package that is there stays as it is."""
    package = Path(os.path.realpath(package))
    folder.require_ours(package)
    if not (package / "_ops" / "__init__.py").is_file():
        _store(package, (), bindings.package_modules((), {}), write=True)


def _store(package: Path, names: tuple[str, ...], files: Mapping[str, str], write: bool) -> Outcome:
    new = {name: text.encode(errors="replace") for name, text in files.items()}
    if not write:
        return Outcome(names, _differences(folder.read(package), new))
    with folder.locked(package):
        old = folder.read(package)
        if old != new:
            folder.replace(package, old, new)
    return Outcome(names, _differences(old, new))


def _differences(old: dict[str, bytes], new: dict[str, bytes]) -> tuple[str, ...]:
    return tuple(sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name)))


def _tracked(paths: Sequence[Path], package: Path) -> dict[str, bytes]:
    try:
        return {Path(os.path.relpath(path.resolve(), package)).as_posix(): path.read_bytes() for path in paths}
    except ValueError:
        return {}  # On Windows no relative path leads to another drive.


def _render(root: Path, paths: Sequence[Path], memo: Memo) -> tuple[tuple[str, ...], dict[str, str]]:
    """Raises one `SourceError` with the mistakes of every file."""
    base = root if root.is_dir() else root.parent
    shown = {str(path): f"{base.resolve().name}/{path.relative_to(base).as_posix()}" for path in paths}
    every = [*helpers_beside(root), *(piece for path in paths for piece in pieces(read_source(path)))]
    ops = [(name, piece) for piece in every if (name := op_name(piece))]
    others = [piece for piece in every if not op_name(piece)]
    library = library_pieces()
    context = key(*(piece.text for piece in (*others, *library)))
    keys = {piece: key(context, shown[piece.name], str(piece.first_line), piece.text) for _, piece in ops}
    made = {piece: memo.get(keys[piece]) for _, piece in ops}
    spellings = Counter(name.lower() for name, _ in ops)
    stale = [piece for name, piece in ops if made[piece] is None or spellings[name.lower()] > 1]
    if len(stale) < len(ops):
        # An earlier build found these same helpers sound, so only those that are needed are read again.
        needed = set(helpers_mentioned((piece.text for piece in stale), [*others, *library]))
        others = [piece for piece in others if piece in needed]
    loaded, mistakes = load([*others, *stale]) if stale or not ops else ({}, [])
    if not mistakes:
        mistakes = _case_clashes(loaded)
    for op in loaded.values():
        piece = op.definition.source
        try:
            # Kernels do not depend on where the op is, so they outlive an edit further up in its file.
            kernels = memo.get(key(op.text)) or memo.put(key(op.text), contents.kernel_files(op))
            made[piece] = kernels | contents.binding_files(op, shown[piece.name])
        except SourceError as error:
            mistakes += error.mistakes
        except OpgenError as error:
            mistakes.append((op.definition.place, f"{op.name} cannot be compiled. {error}"))
    if mistakes:
        raise SourceError(mistakes)
    for piece in stale:
        memo.put(keys[piece], made[piece] or {})
    files = {name: text for each in made.values() for name, text in (each or {}).items()}
    return tuple(sorted(name for name, _ in ops)), files


def _case_clashes(ops: Mapping[str, Op]) -> list[tuple[Place, str]]:
    first = {name.lower(): name for name in reversed(list(ops))}
    return [
        (op.definition.place, f"'{name}' and '{first[name.lower()]}' differ only in case, which file names may not.")
        for name, op in ops.items()
        if first[name.lower()] != name
    ]
