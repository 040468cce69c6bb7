"""A checked op as stored in a generated package. It is only a cache: the source beside it is what counts."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from opgen.compiler.language import Op, Source, load_ops
from opgen.compiler.language import syntax as s
from opgen.compiler.language.parser import pieces
from opgen.compiler.language.source import Place

# Raise this when the syntax tree, or what the checker accepts, changes.
VERSION = 1
_NODES = {name: kind for name, kind in vars(s).items() if isinstance(kind, type) and issubclass(kind, s.Term)}


def dump(op: Op) -> str:
    trees = json.dumps([_encode(item) for item in (op.definition, *op.helpers.values())], separators=(",", ":"))
    return f'{{"version":{VERSION},"digest":"{_digest(op.text, trees)}",\n"trees":{trees}}}\n'


def restore(name: str, source: Source, package: Path | None) -> Op:
    """The op that `source` defines: from the package's cache if that is whole and current, else by parsing."""
    try:
        text = (package / "ir" / f"{file_stem(name)}.json").read_text(encoding="utf-8") if package else ""
        stored, trees = json.loads(text), text.partition('"trees":')[2].rstrip()[:-1]
        if stored["version"] == VERSION and stored["digest"] == _digest(source.text, trees):
            definition, *helpers = (_decode(*pair) for pair in zip(stored["trees"], pieces(source), strict=True))
            return Op(definition, {helper.name: helper for helper in helpers})
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        pass
    return load_ops([source])[name]


def file_stem(name: str) -> str:
    """An op's name as a file's, which on Windows cannot be that of a device."""
    lower = name.lower()
    reserved = (
        lower in ("con", "prn", "aux", "nul") or len(name) == 4 and lower[:3] in ("com", "lpt") and name[3].isdigit()
    )
    return f"_{name}" if reserved else name


def _digest(text: str, trees: str) -> str:
    return hashlib.sha256(f"{text}\0{trees}".encode(errors="replace")).hexdigest()[:24]


def _encode(value: object) -> Any:
    if isinstance(value, s.Term):
        parts = (getattr(value, field.name) for field in fields(value)[1:] if field.name != "source")
        return [type(value).__name__, value.place.line, value.place.column, *map(_encode, parts)]
    return [0, *map(_encode, value)] if isinstance(value, tuple) else value


def _decode(value: Any, source: Source) -> Any:
    def each(items: list[Any]) -> Iterator[Any]:
        return (_decode(item, source) for item in items)

    if not isinstance(value, list):
        return value
    if value[0] == 0:
        return tuple(each(value[1:]))
    kind, line, column, *parts = value
    return _NODES[kind](Place(source, line, column), *each(parts), *[source] * (kind in ("Definition", "Helper")))
