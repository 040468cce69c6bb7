"""Reading a data file, with errors that name it."""

from __future__ import annotations

import gzip
import io
import os
import zlib
from pathlib import Path

from opgen.errors import FileError, FormatError, MissingFileError

PathLike = str | os.PathLike[str]
_MOST_GAIN = 1040  # Deflate unpacks to no more than about this many times its size.


def read_bytes(path: PathLike) -> bytes:
    try:
        return Path(path).read_bytes()
    except FileNotFoundError:
        raise MissingFileError(f"{path} does not exist") from None
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}") from None


def read_unzipped(path: PathLike, most: int | None = None) -> bytes:
    """The content, or `most` bytes of it, unpacked if it is gzipped. Browsers unpack without renaming."""
    content = read_bytes(path)
    if not content.startswith(b"\x1f\x8b"):
        return content[:most]
    try:
        with gzip.open(io.BytesIO(content)) as file:
            return file.read(-1 if most is None else min(most, _MOST_GAIN * len(content)))
    except (OSError, EOFError, zlib.error) as error:
        raise FormatError(f"{path} is a damaged gzip file: {error}") from None


def entries(folder: PathLike) -> list[Path]:
    """What a folder holds, sorted, without hidden files."""
    try:
        return sorted(path for path in Path(folder).iterdir() if not path.name.startswith("."))
    except FileNotFoundError:
        raise MissingFileError(f"{folder} does not exist") from None
    except OSError as error:
        raise FileError(f"{folder} cannot be listed: {error.strerror}") from None
