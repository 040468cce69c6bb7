"""Reading a data file, with errors that name it."""

from __future__ import annotations

import gzip
import os
import zlib
from pathlib import Path

from opgen.errors import FileError, FormatError, MissingFileError

PathLike = str | os.PathLike[str]


def read_bytes(path: PathLike) -> bytes:
    try:
        return Path(path).read_bytes()
    except FileNotFoundError:
        raise MissingFileError(f"{path} does not exist") from None
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}") from None


def read_unzipped(path: PathLike) -> bytes:
    """The content, unpacked if it is gzipped. The content decides, since browsers unpack without renaming."""
    content = read_bytes(path)
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        return gzip.decompress(content)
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
