"""Finding the data sets that have names: in the cache, in a system package, or by download."""

from __future__ import annotations

import hashlib
import http.client
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from opgen import storage
from opgen.errors import FileError, FormatError, MissingFileError

SAMPLE = Path(__file__).with_name("sample")
_FILES = tuple(
    f"{split}-{content}-ubyte.gz" for split in ("train", "t10k") for content in ("images-idx3", "labels-idx1")
)
_TIMEOUT_SECONDS = 5


@dataclass(frozen=True)
class Published:
    """Where four IDX files can be had, and the MD5 sums that their publishers give, in the order of `_FILES`."""

    mirrors: tuple[str, ...]
    checksums: tuple[str, ...]
    installed: Path | None = None


PUBLISHED = {
    "fashion-mnist": Published(
        (
            "https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/master/data/fashion/",
            "http://fashion-mnist.s3-website.eu-central-1.amazonaws.com/",
        ),
        (
            "8d4fb7e6c68d591d4c3dfef9ec88bf0d",
            "25c81989df183df01b3e8a0aad5dffbe",
            "bef4ecab320f06d8554ea6380940ec79",
            "bb300cfdad3c16e7a12a480ee83cd310",
        ),
        Path("/usr/share/datasets/fashion-mnist"),
    ),
    "mnist": Published(
        ("https://ossci-datasets.s3.amazonaws.com/mnist/", "https://storage.googleapis.com/cvdf-datasets/mnist/"),
        (
            "f68b3c2dcbeaaa9fbdd348bbdeb94873",
            "d53e105ee54ea40749a09fcbcd1e9432",
            "9fb629c4189551a2d022fa330f9573f3",
            "ec29112dd5afa0611ce80d1b7f02629c",
        ),
    ),
}


def locate(name: str, download: bool = True) -> Path:
    """The folder with the IDX files of a published set."""
    published, cached = PUBLISHED[name], storage.cache_folder() / "data" / name
    for folder in (cached, published.installed):
        if folder is not None and all((folder / file).is_file() for file in _FILES):
            return folder
    advice = f"Put its four IDX files in {cached}"
    advice += f", or install Debian's dataset-{name} package." if published.installed else "."
    if not download:
        raise MissingFileError(f"{name} is not on this machine. {advice}")
    try:
        for file, checksum in zip(_FILES, published.checksums, strict=True):
            if not (cached / file).is_file():
                storage.write_atomically(cached / file, _fetch(published.mirrors, file, checksum))
    except FileError as error:
        raise MissingFileError(f"{name} is not on this machine, and {error}\n{advice}") from None
    return cached


def _fetch(mirrors: tuple[str, ...], file: str, checksum: str) -> bytes:
    faults = []
    for mirror in mirrors:
        try:
            with urllib.request.urlopen(mirror + file, timeout=_TIMEOUT_SECONDS) as response:
                content: bytes = response.read()
            if hashlib.md5(content, usedforsecurity=False).hexdigest() != checksum:
                raise FormatError("its checksum is wrong")
            return content
        except (OSError, http.client.HTTPException, FormatError) as error:
            faults.append(f"  {mirror}{file}: {error}")
    raise FileError("\n".join(["it could not be downloaded:", *faults]))
