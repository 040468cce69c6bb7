"""Folders of pictures, with one sub-folder for each class."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from opgen import threads
from opgen.errors import FormatError
from opgen.runtime.data.files import PathLike, entries
from opgen.runtime.data.splits import ImageData, Labelled
from opgen.runtime.extras import import_extra

if TYPE_CHECKING:
    from PIL.Image import Image

_SUFFIXES = (".jpg", ".jpeg", ".png", ".ppm", ".bmp", ".pgm", ".tif", ".tiff", ".webp", ".gif")
_TEST_FOLDERS = ("test", "val", "valid", "validation")
_HELD_OUT = 10  # Without a test folder, every tenth picture is for testing.

Samples = list[tuple[str, int]]


def read_image(path: PathLike) -> Image:
    """A picture of any mode as RGB."""
    pillow = import_extra("PIL.Image", "images", "Reading pictures")
    try:
        with pillow.open(path) as opened:
            if opened.mode.startswith("I;16"):  # Pillow would clip 16-bit grey rather than scale it.
                opened = pillow.fromarray((np.asarray(opened) >> 8).astype(np.uint8))
            image: Image = (opened.convert("RGBA") if "transparency" in opened.info else opened).convert("RGB")
            return image
    except Exception as error:  # Each of Pillow's decoders fails in its own way.
        raise FormatError(f"{path} cannot be read as a picture: {error}") from None


def _pictures(folder: Path) -> list[Path]:
    found = []
    for path in entries(folder):
        if path.is_dir():
            found += _pictures(path)
        elif path.suffix.lower() in _SUFFIXES:
            found.append(path)
    return found


def find_samples(root: PathLike) -> tuple[list[str], Samples]:
    """The names of the classes, and each picture with the number of its class. Other files are passed over."""
    held = {folder.name: _pictures(folder) for folder in entries(root) if folder.is_dir()}
    classes = [name for name, pictures in held.items() if pictures]
    if not classes:
        raise FormatError(f"{root} has no sub-folder with pictures ({', '.join(_SUFFIXES)}); each class needs one")
    return classes, [(str(path), label) for label, name in enumerate(classes) for path in held[name]]


def _read_all(samples: Samples, size: int) -> Labelled:
    operations = import_extra("PIL.ImageOps", "images", "Reading pictures")

    def square(sample: tuple[str, int]) -> NDArray[Any]:
        return np.asarray(operations.fit(read_image(sample[0]), (size, size))).transpose(2, 0, 1)

    images = np.stack(list(threads.each(square, samples)))
    return Labelled(images, np.array([label for _, label in samples], np.int64))


def read_image_folders(root: Path, size: int) -> ImageData:
    """Every picture, scaled and cut to its central square. `root` has the classes, or `train` and `test` or `val`."""
    top = root / "train" if (root / "train").is_dir() and not _has_own_pictures(root / "train") else root
    classes, train = find_samples(top)
    test_folder = next((root / name for name in _TEST_FOLDERS if top != root and (root / name).is_dir()), None)
    if test_folder is None:
        if len(train) < _HELD_OUT:
            raise FormatError(f"{top} has {len(train)} pictures, too few to set a tenth aside for testing")
        test = train[1::_HELD_OUT]
        del train[1::_HELD_OUT]
    else:
        names, found = find_samples(test_folder)
        if unknown := sorted(set(names) - set(classes)):
            raise FormatError(f"{test_folder} has classes that {top} lacks: {', '.join(unknown)}")
        test = [(path, classes.index(names[label])) for path, label in found]
    return ImageData(str(root), _read_all(train, size), _read_all(test, size))


def _has_own_pictures(folder: Path) -> bool:
    """Tells a class called `train` from the training split."""
    return not any(path.is_dir() for path in entries(folder))
