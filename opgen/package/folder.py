"""Replacing a generated package on disk, so that a reader sees the old one or the new one and never a mixture."""

from __future__ import annotations

import ctypes
import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from opgen.errors import FileError

PACKAGE_VERSION = 1
HEADER = (
    f"Written by `opgen build` (package format {PACKAGE_VERSION}). Do not edit: change the op file and build again."
)
_HEADER_PATTERN = re.compile(rb"# Written by `opgen build` \(package format (\d+)\)")
_OWNED_FOLDERS = ("_ops", "ir", "kernels")
_CLUTTER = {"__pycache__", ".DS_Store", ".gitignore", ".gitkeep", "Thumbs.db"}
_AT_CWD, _EXCHANGE = -100, 2


@contextmanager
def locked(package: Path) -> Iterator[None]:
    """Keeps other builds of `package` waiting, and first clears up after one that was killed."""
    try:
        package.parent.mkdir(parents=True, exist_ok=True)
        with _lock(package):
            _recover(package)
            yield
    except OSError as error:
        if isinstance(error, FileError):
            raise
        raise FileError(f"cannot write {package}: {error}. What was there is unchanged.") from None


@contextmanager
def _lock(package: Path) -> Iterator[None]:
    """Locks the parent folder itself where that is possible, which leaves no file behind."""
    with ExitStack() as stack:
        try:
            import fcntl

            handle = os.open(package.parent, os.O_RDONLY)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        except (ImportError, OSError):
            from filelock import FileLock

            stack.enter_context(FileLock(_beside(package, "lock")))
        yield


def require_ours(package: Path) -> None:
    """Refuses to go on if a build into `package` could destroy something."""
    if not package.exists():
        return
    if not package.is_dir():
        raise FileError(f"{package} is a file. Give --out a folder.")
    start = package / "__init__.py"
    header = _HEADER_PATTERN.search(start.read_bytes()[:200]) if start.is_file() else None
    if header:
        if int(header[1]) > PACKAGE_VERSION:
            raise FileError(f"{package} was written by a newer opgen. Upgrade opgen, or delete that folder.")
        return
    harmless = (
        _CLUTTER | _leftovers(package) | ({start.name} if start.is_file() and not start.stat().st_size else set())
    )
    if foreign := sorted({entry.name for entry in package.iterdir()} - harmless):
        raise FileError(
            f"{package} holds files that opgen did not write, such as {foreign[0]}, so it is left alone. "
            "Empty it, or choose another folder with --out."
        )


def _leftovers(package: Path) -> set[str]:
    """Removing a package from version control leaves its ignored folders, which are no reason to refuse."""
    ignored = {"devices", *_OWNED_FOLDERS}
    held = (path for name in _OWNED_FOLDERS for path in (package / name).rglob("*") if path.is_file())
    return ignored if all(path.suffix == ".pyc" for path in held) and (package / "_ops").is_dir() else set()


def read(package: Path) -> dict[str, bytes]:
    """The files that a build wrote, by relative path. Line ends are as written, whatever a checkout made of them."""
    names = ["__init__.py", "py.typed"]
    for folder in _OWNED_FOLDERS:
        if (package / folder).is_dir():
            names += [f"{folder}/{name}" for name in os.listdir(package / folder) if name not in _CLUTTER]
    files = {}
    for name in names:
        try:
            with open(f"{package}/{name}", "rb") as file:
                files[name] = file.read().replace(b"\r\n", b"\n")
        except (FileNotFoundError, IsADirectoryError):
            continue
    return files


def replace(package: Path, old: Mapping[str, bytes], new: Mapping[str, bytes]) -> None:
    """Turns the files `old` into `new`. Whatever else the folder holds, bundles above all, is carried over."""
    stage = _beside(package, "new")
    outdated = {name for name in old if new.get(name) != old[name]}
    try:
        stage.mkdir()
        if package.exists():
            shutil.copymode(package, stage)
            _carry_over(package, stage, outdated)
        for name, content in new.items():
            if old.get(name) != content:
                (stage / name).parent.mkdir(exist_ok=True)
                (stage / name).write_bytes(content)
        _swap(stage, package)
    finally:
        _recover(package)


def _carry_over(package: Path, stage: Path, outdated: set[str]) -> None:
    def is_outdated(folder: str, name: str) -> bool:
        # Bytecode is validated by whole seconds and size, so it can outlive a quick edit.
        if folder.endswith("__pycache__/"):
            return f"{folder.removesuffix('__pycache__/')}{name.partition('.')[0]}.py" in outdated
        return folder + name in outdated

    def ignore(directory: str, names: list[str]) -> list[str]:
        folder = f"{Path(directory).relative_to(package).as_posix()}/".removeprefix("./")
        return [name for name in names if is_outdated(folder, name)]

    shutil.copytree(package, stage, symlinks=True, ignore=ignore, copy_function=_link, dirs_exist_ok=True)


def _link(source: str, destination: str) -> None:
    try:
        os.link(source, destination)
    except FileNotFoundError:
        pass  # A temporary file of an import or a bundle in another process.
    except OSError:
        shutil.copy2(source, destination)


def _swap(stage: Path, package: Path) -> None:
    if package.exists():
        if _exchange(stage, package):
            return
        package.rename(_beside(package, "old"))
    stage.rename(package)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system and the file system can."""
    if os.name != "posix":
        return False
    library, names = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    if sys.platform == "darwin":
        return bool(library.renamex_np(*names, _EXCHANGE) == 0)
    return hasattr(library, "renameat2") and library.renameat2(_AT_CWD, names[0], _AT_CWD, names[1], _EXCHANGE) == 0


def _recover(package: Path) -> None:
    previous = _beside(package, "old")
    if previous.exists() and not package.exists():
        previous.rename(package)
    for leftover in (previous, _beside(package, "new")):
        shutil.rmtree(leftover, ignore_errors=True)


def _beside(package: Path, suffix: str) -> Path:
    return package.with_name(f".{package.name}.{suffix}")
