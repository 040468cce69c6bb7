"""What `--data` may name: a published set, or a file or folder whose kind is told from its content."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np

from opgen.errors import FormatError, MissingFileError
from opgen.runtime.data import named, readers
from opgen.runtime.data.files import entries
from opgen.runtime.data.folders import read_image_folders
from opgen.runtime.data.splits import ImageData, Labelled, TextData

PYTHON_DOCS = "python-docs"


def _both(origin: str, folder: Path, read: Callable[[Path, str], Labelled] = readers.read_idx_split) -> ImageData:
    return ImageData(origin, read(folder, "train"), read(folder, "test"))


def load_images(source: str | None, image_size: int = 224) -> ImageData:
    """With no source, Fashion-MNIST if it can be had, else its sample. `image_size` is for folders of pictures."""
    if source is None:
        try:
            return load_images("fashion-mnist")
        except MissingFileError:
            return _both("sample (part of Fashion-MNIST; the full set could not be had)", named.SAMPLE)
    if source == "sample":
        return _both("sample (part of Fashion-MNIST)", named.SAMPLE)
    if source in named.PUBLISHED:
        folder = named.locate(source)
        return _both(f"{source} ({folder})", folder)
    path = Path(source).expanduser()
    if not path.exists():
        raise MissingFileError(f"{source} is neither a file, a folder, nor one of sample, {', '.join(named.PUBLISHED)}")
    if not path.is_dir():
        if path.suffix.lower() != ".npz":
            raise FormatError(f"{path} is not an .npz file. For IDX files, CIFAR or pictures, name their folder")
        return readers.read_npz_data(path)
    if readers.idx_files(path):
        return _both(source, path)
    for folder in (path, path / "cifar-10-batches-bin", path / "cifar-100-binary"):
        if any((folder / name).is_file() for name in ("data_batch_1.bin", "train.bin")):
            return _both(source, folder, readers.read_cifar_split)
    if (path / "data_batch_1").exists():
        raise FormatError(f"{path} is CIFAR's Python version, which is pickled. Download its binary version")
    if not any(entry.is_dir() for entry in entries(path)):
        raise FormatError(f"{path} has no IDX files, no CIFAR files, and no folders of pictures")
    return read_image_folders(path, image_size)


def load_text(source: str | None) -> TextData:
    """A text file. With no source, the language reference that comes with Python."""
    if source in ("sample", *named.PUBLISHED) and not Path(str(source)).is_file():
        raise FormatError(f"{source} is a set of images, and this model reads text: name a text file, or no --data")
    if source not in (None, PYTHON_DOCS):
        return readers.split_text(str(source), readers.read_text(Path(str(source)).expanduser()))
    try:
        from pydoc_data.topics import topics
    except ImportError:
        raise MissingFileError("this Python has no reference text to train on: name a text file with --data") from None
    text = np.frombuffer("\n".join(dict.fromkeys(topics.values())).encode(), np.uint8)
    return readers.split_text(f"{PYTHON_DOCS} (Python's language reference)", text)
