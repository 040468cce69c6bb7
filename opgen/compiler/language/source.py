"""Op files as text, places in them, and the error that points at those places."""

from __future__ import annotations

import codecs
import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from opgen.errors import FileError, FormatError, MissingFileError, OpgenError

MAX_BYTES = 2**20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass(frozen=True)
class Source:
    """Text with plain newlines. `first_line` is the number that its first line has in the file."""

    name: str
    text: str = field(repr=False)
    first_line: int = 1

    @staticmethod
    def of(name: str, text: str, first_line: int = 1) -> Source:
        lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").split("\n")
        return Source(name, "\n".join(line.rstrip() for line in lines).rstrip("\n") + "\n", first_line)


@dataclass(frozen=True)
class Place:
    """A line and a column, both counted from 1 within the source's text."""

    source: Source
    line: int
    column: int

    @property
    def file_line(self) -> int:
        return self.line + self.source.first_line - 1

    def point(self, message: str) -> str:
        """The message, under its location and above the source line with a caret."""
        lines = self.source.text.split("\n")
        text = lines[self.line - 1] if 0 < self.line <= len(lines) else ""
        start = max(self.column - 100, 0)
        margin = " " * len(text[start : self.column - 1].expandtabs(4))
        excerpt = text[start : start + 160].expandtabs(4)
        return f"{self.source.name}:{self.file_line}:{self.column}: error: {message}\n    {excerpt}\n    {margin}^"


class SourceError(OpgenError, ValueError):
    """One or more mistakes in op files, in the order of their places."""

    def __init__(self, mistakes: Sequence[tuple[Place, str]]) -> None:
        self.mistakes = sorted(dict.fromkeys(mistakes), key=_position)
        super().__init__("\n".join(place.point(message) for place, message in self.mistakes))


def _position(mistake: tuple[Place, str]) -> tuple[str, int, int]:
    return mistake[0].source.name, mistake[0].file_line, mistake[0].column


def mistake(place: Place, message: str) -> SourceError:
    return SourceError([(place, message)])


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or nothing."""
    close = difflib.get_close_matches(name, sorted(known), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise MissingFileError(f"{path} does not exist.") from None
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise FormatError(f"{path} is larger than {MAX_BYTES // 2**20} MiB, the limit for an op file. Split it.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # The language itself is ASCII, so only comments and docstrings depend on this guess.
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise FormatError(f"{path} is not a text file: it holds zero bytes. Save it as UTF-8.")
    return Source.of(str(path), text)
