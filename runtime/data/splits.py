"""A whole data set in host memory, as every reader returns it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen.errors import FormatError

_MOST_CLASSES = 1 << 20


@dataclass(frozen=True)
class Labelled:
    """Images `[count, channels, height, width]` in uint8, and an int64 label for each."""

    images: NDArray[np.uint8]
    labels: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.labels)


def labelled(images: NDArray[Any], labels: NDArray[Any], images_name: object, labels_name: object) -> Labelled:
    """Checks what two files or arrays hold. Channels may be absent, first or last."""
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.ndim != 1 or labels.dtype.kind not in "iu":
        raise FormatError(
            f"{labels_name} holds {labels.dtype.name} of shape {list(labels.shape)}, not a list of labels"
        )
    if images.ndim not in (3, 4) or 0 in images.shape:
        raise FormatError(f"{images_name} holds an array of shape {list(images.shape)}, not images")
    if images.dtype != np.uint8:
        raise FormatError(f"{images_name} holds {images.dtype.name}, and pixels must be uint8")
    if len(images) != len(labels):
        raise FormatError(f"{images_name} has {len(images)} images, but {labels_name} has {len(labels)} labels")
    for label in (int(labels.min()), int(labels.max())):
        if not 0 <= label < _MOST_CLASSES:
            raise FormatError(f"{labels_name} has the label {label}; labels number the classes from 0")
    if images.ndim == 3:
        images = images[:, None]
    elif images.shape[3] <= 4 < images.shape[1]:
        images = images.transpose(0, 3, 1, 2)
    return Labelled(np.ascontiguousarray(images), labels.astype(np.int64))


@dataclass(frozen=True)
class ImageData:
    """Images to classify. The training labels decide the number of classes."""

    origin: str
    train: Labelled
    test: Labelled

    def __post_init__(self) -> None:
        if (shape := self.test.images.shape[1:]) != self.shape:
            raise FormatError(f"{self.origin}: training images are {list(self.shape)}, but test images {list(shape)}")
        if (label := self.test.labels.max()) >= self.classes:
            raise FormatError(
                f"{self.origin}: a test image has the label {label}, and there are {self.classes} classes"
            )

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.train.images.shape[1:])

    @property
    def classes(self) -> int:
        return int(self.train.labels.max()) + 1

    def __str__(self) -> str:
        sizes = f"{len(self.train):,} training and {len(self.test):,} test images"
        return f"{self.origin}: {sizes} of {'x'.join(map(str, self.shape))}, {self.classes} classes"


@dataclass(frozen=True)
class TextData:
    """Bytes to predict."""

    origin: str
    train: NDArray[np.uint8]
    test: NDArray[np.uint8]

    def __str__(self) -> str:
        return f"{self.origin}: {len(self.train):,} training and {len(self.test):,} test bytes"
