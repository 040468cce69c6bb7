"""What earlier builds made of each op, kept in the user's cache. Losing it only costs time."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

import opgen.compiler
import opgen.grammar
from opgen import storage

_SCHEMA = "CREATE TABLE IF NOT EXISTS made (key TEXT PRIMARY KEY, maker TEXT, digest TEXT, files TEXT)"


def key(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()


def _maker() -> str:
    """Changes with any file of the compiler or of this package."""
    folders = [Path(str(module)).parent for module in (opgen.compiler.__file__, opgen.grammar.__file__, __file__)]
    paths = sorted(path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc")
    return key(*(f"{path} {status.st_mtime_ns} {status.st_size}" for path in paths for status in [path.stat()]))


class Memo:
    """Sets of files by key. New ones are written by `save`."""

    def __init__(self) -> None:
        self._database, self._maker = storage.database("builds-1.sqlite", _SCHEMA), _maker()
        self._new: dict[str, dict[str, str]] = {}

    def get(self, name: str) -> dict[str, str] | None:
        rows = self._database.read("SELECT digest, files FROM made WHERE key = ? AND maker = ?", name, self._maker)
        whole = [json.loads(files) for digest, files in rows if digest == key(str(files))]
        return self._new.get(name, whole[0] if whole else None)

    def put(self, name: str, files: dict[str, str]) -> dict[str, str]:
        self._new[name] = files
        return files

    def save(self) -> None:
        if self._new:
            texts = {name: json.dumps(files) for name, files in self._new.items()}
            insert = "INSERT OR REPLACE INTO made VALUES (?, ?, ?, ?)"
            rows = [(insert, (name, self._maker, key(text), text)) for name, text in texts.items()]
            self._database.write_all([("DELETE FROM made WHERE maker != ?", (self._maker,)), *rows])
