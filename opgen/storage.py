"""Files that survive a crash: atomic writes, the cache folder, and databases that may be lost without harm."""

from __future__ import annotations

import contextlib
import logging
import os
import secrets
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import platformdirs

from opgen.errors import FileError

_log = logging.getLogger("opgen")
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
_LOCK_WAIT_SECONDS = 20


def cache_folder() -> Path:
    """`OPGEN_CACHE`, or the platform's cache folder. It may not exist yet."""
    chosen = os.environ.get("OPGEN_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_cache_path("opgen", appauthor=False)


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """A temporary path to write, which takes the place of `path` only if the block ends well."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield temporary
        with open(temporary, "r+b") as file:
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, temporary)
        os.replace(temporary, target)
    except FileError:
        raise
    except OSError as error:
        raise FileError(f"Cannot write {os.fspath(path)}: {error.strerror or error}.") from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def write_atomically(path: str | os.PathLike[str], content: bytes | str) -> None:
    """Readers see the old file or the new one, whatever happens in between."""
    with replacing(path) as temporary:
        temporary.write_bytes(content.encode() if isinstance(content, str) else content)


def require_writable(path: str | os.PathLike[str]) -> None:
    """Raises now what `replacing` would raise after hours of work. It leaves `path` as it is."""
    target = Path(os.path.realpath(path))
    try:
        if target.is_dir():
            raise IsADirectoryError("it is a folder")
        target.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=target.parent).close()
    except OSError as error:
        raise FileError(f"Cannot write {os.fspath(path)}: {error.strerror or error}.") from error


class Database:
    """An SQLite file that threads and processes share, and whose content can always be made again.

    It never fails its caller: a damaged file is replaced, and one that cannot be written is continued in memory.
    """

    def __init__(self, path: Path, schema: str) -> None:
        self.path, self._schema = path, schema
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._replaced = self.in_memory = False

    def read(self, statement: str, *values: Any) -> list[Any]:
        return self._run([(statement, values)])

    def write(self, statement: str, *values: Any) -> None:
        self._run([(statement, values)])

    def write_all(self, statements: Iterable[tuple[str, Sequence[Any]]]) -> None:
        """Runs the statements as one transaction."""
        self._run(list(statements))

    def _run(self, statements: list[tuple[str, Sequence[Any]]]) -> list[Any]:
        with self._lock:
            while True:
                try:
                    with self._connect() as connection:
                        return [row for text, values in statements for row in connection.execute(text, values)]
                except (sqlite3.DatabaseError, OSError, UnicodeDecodeError) as error:
                    if self.in_memory:
                        raise
                    self._recover(error)

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, check_same_thread=False)
            # The journal still guards against a killed process; what a power cut damages is replaced.
            self._connection.executescript(f"PRAGMA synchronous = OFF; {self._schema}")
        return self._connection

    def _recover(self, error: Exception) -> None:
        old, self._connection = self._connection, None
        code = getattr(error, "sqlite_errorname", "" if isinstance(error, OSError) else _DAMAGED[0])
        damaged = code.startswith(_DAMAGED)
        if damaged and not self._replaced:
            self._replaced = True
            if old is not None:
                old.close()
            _log.warning("The cache file %s is damaged, so it is started afresh.", self.path)
            with contextlib.suppress(OSError):
                self.path.unlink()
            return
        _log.warning("The cache file %s cannot be written (%s), so new results are not kept.", self.path, error)
        memory = sqlite3.connect(":memory:", check_same_thread=False)
        # A backup would wait for ever on a file that another process keeps locked.
        if old is not None and not damaged and not code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            with contextlib.suppress(sqlite3.Error):
                old.backup(memory)
        memory.executescript(self._schema)
        self._connection, self.in_memory = memory, True


_databases: dict[tuple[int, str | None, str], Database] = {}


def database(name: str, schema: str) -> Database:
    """The database `name` in the cache folder. The name carries the version of the schema."""
    key = (os.getpid(), os.environ.get("OPGEN_CACHE"), name)
    if key not in _databases:
        _databases[key] = Database(cache_folder() / name, schema)
    return _databases[key]
