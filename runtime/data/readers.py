"""Readers of IDX, CIFAR, `.npz` and text files. Nothing is unpickled."""

from __future__ import annotations

import io
import math
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen.errors import FormatError, MissingFileError
from opgen.runtime.data.files import PathLike, entries, read_bytes, read_unzipped
from opgen.runtime.data.splits import ImageData, Labelled, TextData, labelled

_IDX_TYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}
_IDX_NAME = re.compile(r"(?:.*[-_])?(train|t10k|test)[-_](images|labels)[-.]idx\d-ubyte(?:\.gz)?", re.IGNORECASE)
_MOST_AXES = 32
_CIFAR_IMAGE = (3, 32, 32)
_NPZ_NAMES = (("x_{}", "y_{}"), ("{}_images", "{}_labels"))


def read_idx(path: PathLike) -> NDArray[Any]:
    """The array in an IDX file, gzipped or not."""
    content = read_unzipped(path, 4 + 4 * _MOST_AXES)
    if len(content) < 4 or content[:2] != b"\0\0" or content[2] not in _IDX_TYPES or not 0 < content[3] <= _MOST_AXES:
        raise FormatError(
            f"{path} is not an IDX file: it " + (f"starts with {content[:8]!r}" if content else "is empty")
        )
    dtype, start = np.dtype(_IDX_TYPES[content[2]]), 4 + 4 * content[3]
    if len(content) < start:
        raise FormatError(f"{path} is cut short inside its header")
    shape = np.frombuffer(content[4:start], ">u4").tolist()
    needed = math.prod(shape) * dtype.itemsize
    content = read_unzipped(path, start + needed + 1)  # A small file that unpacks to gigabytes is not unpacked.
    if (held := len(content) - start) != needed or not needed:
        fault = "is cut short" if held < needed else "is too long" if held else "holds nothing"
        found = "more" if held > needed else f"{held:,}"
        raise FormatError(f"{path} {fault}: shape {shape} takes {needed:,} bytes, and it has {found}")
    return np.frombuffer(content, dtype, offset=start).reshape(shape).astype(dtype.newbyteorder("="))


def idx_files(folder: Path) -> dict[tuple[str, str], Path]:
    """The IDX files of a folder by split and content, such as `("test", "labels")`."""
    found = {}
    for path in entries(folder):
        if (match := _IDX_NAME.fullmatch(path.name)) and path.is_file():
            found[match[1].lower().replace("t10k", "test"), match[2].lower()] = path
    return found


def read_idx_split(folder: Path, split: str) -> Labelled:
    files = idx_files(folder)
    for content, axes in (("images", 3), ("labels", 1)):
        if (split, content) not in files:
            name = f"{split.replace('test', 't10k')}-{content}-idx{axes}-ubyte"
            raise MissingFileError(f"{folder} has neither {name} nor {name}.gz")
    images, labels = files[split, "images"], files[split, "labels"]
    return labelled(read_idx(images), read_idx(labels), images, labels)


def read_cifar(path: PathLike, classes: int = 10) -> Labelled:
    """One binary file of CIFAR-10, or of CIFAR-100 with its fine labels."""
    content, label_bytes = read_bytes(path), 1 if classes == 10 else 2
    record = label_bytes + math.prod(_CIFAR_IMAGE)
    if not content or len(content) % record:
        raise FormatError(f"{path} is not whole CIFAR records of {record:,} bytes: it has {len(content):,} bytes")
    records = np.frombuffer(content, np.uint8).reshape(-1, record)
    labels = records[:, label_bytes - 1]
    if labels.max() >= classes:
        raise FormatError(f"{path} has the label {labels.max()}, and CIFAR-{classes} has {classes} classes")
    return labelled(records[:, label_bytes:].reshape(-1, *_CIFAR_IMAGE), labels, path, path)


def read_cifar_split(folder: Path, split: str) -> Labelled:
    if (folder / "train.bin").exists():
        return read_cifar(folder / f"{split}.bin", classes=100)
    paths = sorted(folder.glob("data_batch_*.bin")) if split == "train" else [folder / "test_batch.bin"]
    parts = [read_cifar(path) for path in paths or [folder / "data_batch_1.bin"]]
    return Labelled(np.concatenate([part.images for part in parts]), np.concatenate([part.labels for part in parts]))


def read_npz(path: PathLike) -> dict[str, NDArray[Any]]:
    """The arrays of an `.npz` file. Arrays of objects are refused, because they are pickles."""
    content = read_bytes(path)
    if not content.startswith(b"PK"):
        raise FormatError(f"{path} is not an .npz file: it does not start as a zip archive does")
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as archive:
            return {name: value for name, value in archive.items() if isinstance(value, np.ndarray)}
    except Exception as error:  # zipfile, zlib and NumPy's header parser raise a dozen kinds between them.
        raise FormatError(f"{path} cannot be read as an .npz file: {error}") from None


def read_npz_data(path: Path) -> ImageData:
    """Images under Keras's names (`x_train`, `y_test`) or MedMNIST's (`train_images`, `test_labels`)."""
    arrays = read_npz(path)
    for pair in _NPZ_NAMES:
        names = [[name.format(split) for name in pair] for split in ("train", "test")]
        if set(names[0] + names[1]) <= set(arrays):
            train, test = (labelled(arrays[x], arrays[y], f"{path}: {x}", f"{path}: {y}") for x, y in names)
            return ImageData(str(path), train, test)
    raise FormatError(f"{path} needs x_train, y_train, x_test and y_test, and has {', '.join(arrays) or 'no arrays'}")


def read_text(path: PathLike) -> NDArray[np.uint8]:
    """A text file, gzipped or not, as bytes. UTF-16 becomes UTF-8, a BOM goes, and line ends become LF."""
    content = read_unzipped(path)
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        try:
            content = content.decode("utf-16").encode()
        except UnicodeError as error:
            raise FormatError(f"{path} is damaged UTF-16: {error}") from None
    content = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if not content or b"\0" in content:
        raise FormatError(f"{path} is not text: it " + ("has zero bytes in it" if content else "is empty"))
    return np.frombuffer(content, np.uint8)


def split_text(origin: str, text: NDArray[np.uint8]) -> TextData:
    """The last tenth is for testing."""
    cut = len(text) - len(text) // 10
    return TextData(origin, text[:cut], text[cut:])
