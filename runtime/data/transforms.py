"""Transforms of one picture on the host, under torchvision's names.

A picture is a Pillow image, a uint8 array with its channels last, or what `ToTensor` gives: a float array with its
channels first. They stay on the host until a `DataLoader` uploads the whole batch.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from opgen.errors import ArgumentError, ShapeError
from opgen.runtime.data.chance import host_random
from opgen.runtime.extras import import_extra

__all__ = [
    "CenterCrop", "Compose", "Grayscale", "InterpolationMode", "Lambda", "Normalize", "Pad", "RandomCrop",
    "RandomHorizontalFlip", "RandomResizedCrop", "RandomRotation", "RandomVerticalFlip", "Resize", "ToTensor",
]  # fmt: skip

Size = int | Sequence[int]
Fill = float | Sequence[float]  # For all channels, or for each.
Pixels = NDArray[Any]  # [height, width, channels]
_CROP_ATTEMPTS = 10


class InterpolationMode(StrEnum):
    NEAREST = "nearest"
    BILINEAR = "bilinear"
    BICUBIC = "bicubic"
    LANCZOS = "lanczos"


def _pillow() -> Any:
    return import_extra("PIL.Image", "images", "Resampling pictures")


def _pair(size: Size) -> tuple[int, int]:
    return (size[0], size[-1]) if isinstance(size, Sequence) else (size, size)


def _through_pillow(pixels: Pixels, change: Callable[[Any], Any]) -> Pixels:
    if pixels.dtype == np.uint8 and pixels.shape[2] == 3:
        return np.asarray(change(_pillow().fromarray(pixels)))
    return np.stack([np.asarray(change(_pillow().fromarray(plane))) for plane in pixels.transpose(2, 0, 1)], axis=2)


def _resize(pixels: Pixels, height: int, width: int, interpolation: str) -> Pixels:
    method = _pillow().Resampling[InterpolationMode(interpolation).name]
    return _through_pillow(pixels, lambda image: image.resize((width, height), method))


def _pad(pixels: Pixels, padding: Size, fill: Fill, mode: str) -> Pixels:
    sides = list(padding) if isinstance(padding, Sequence) else [padding]
    if len(sides) not in (1, 2, 4) or mode not in ("constant", "edge", "reflect", "symmetric"):
        raise ArgumentError(f"padding is 1, 2 or 4 sizes, and constant, edge, reflect or symmetric: {padding}, {mode}")
    left, top, right, bottom = sides * (4 // len(sides))
    widths = ((top, bottom), (left, right), (0, 0))
    padded: Pixels = np.pad(pixels, widths, cast(Any, mode))
    if mode == "constant":
        if np.size(fill) not in (1, pixels.shape[2]):
            raise ArgumentError(f"fill is one number, or one for each of the {pixels.shape[2]} channels, not {fill}")
        padded[:] = np.asarray(fill)
        padded[top : top + pixels.shape[0], left : left + pixels.shape[1]] = pixels
    return padded


class _Spatial:
    """Gives `change` the pixels with their channels last, and returns the kind of picture that it was given."""

    def change(self, pixels: Pixels) -> Pixels:
        raise NotImplementedError

    def __call__(self, picture: Any) -> Any:
        array = np.asarray(picture)
        if array.ndim not in (2, 3):
            raise ShapeError(f"{type(self).__name__} takes one picture, and got shape {list(array.shape)}")
        if array.ndim == 3 and array.dtype.kind == "f":
            return self.change(array.transpose(1, 2, 0)).transpose(2, 0, 1)
        changed = self.change(np.atleast_3d(array))
        changed = changed[:, :, 0] if changed.shape[2] == 1 else changed
        return _pillow().fromarray(changed) if hasattr(picture, "getbands") else changed


@dataclass
class Compose:
    """Transforms, one after another."""

    transforms: Sequence[Callable[[Any], Any]]

    def __call__(self, picture: Any) -> Any:
        for transform in self.transforms:
            picture = transform(picture)
        return picture


@dataclass
class Lambda:
    """Any function as a transform."""

    lambd: Callable[[Any], Any]

    def __call__(self, picture: Any) -> Any:
        return self.lambd(picture)


class ToTensor:
    """A float32 array with its channels first. uint8 is scaled to [0, 1]."""

    def __call__(self, picture: Any) -> NDArray[np.float32]:
        array = np.asarray(picture)
        if array.ndim > 3:
            raise ShapeError(f"ToTensor takes one picture, and got shape {list(array.shape)}")
        pixels = np.atleast_3d(array).transpose(2, 0, 1)
        floats = pixels.astype(np.float32, order="C")
        return floats / np.float32(255) if pixels.dtype == np.uint8 else floats


@dataclass
class Normalize:
    """`(x - mean) / std` for each channel, after `ToTensor`."""

    mean: float | Sequence[float]
    std: float | Sequence[float]

    def __call__(self, picture: Any) -> Any:
        array = np.asarray(picture)
        mean, std = (np.asarray(value, np.float32).reshape(-1, 1, 1) for value in (self.mean, self.std))
        if array.dtype.kind != "f" or array.ndim != 3 or {len(mean), len(std)} - {1, len(array)}:
            got = f"{array.dtype} of shape {list(array.shape)}"
            raise ShapeError(
                f"Normalize with {len(mean)} means takes what ToTensor gives, with as many channels: {got}"
            )
        if not std.all():
            raise ArgumentError(f"Normalize cannot divide by a std of {self.std}")
        return (array - mean) / std


@dataclass
class Resize(_Spatial):
    """To `(height, width)`, or with one number, so that the shorter side has that length."""

    size: Size
    interpolation: str = InterpolationMode.BILINEAR

    def change(self, pixels: Pixels) -> Pixels:
        height, width = _pair(self.size)
        if np.size(self.size) == 1:
            height, width = (height * side // min(pixels.shape[:2]) for side in pixels.shape[:2])
        return _resize(pixels, height, width, self.interpolation)


@dataclass
class Pad(_Spatial):
    """Adds a border: one size, left-right and top-bottom, or left, top, right and bottom."""

    padding: Size
    fill: Fill = 0
    padding_mode: str = "constant"

    def change(self, pixels: Pixels) -> Pixels:
        return _pad(pixels, self.padding, self.fill, self.padding_mode)


@dataclass
class CenterCrop(_Spatial):
    """The middle of the picture, on black if the picture is smaller."""

    size: Size

    def change(self, pixels: Pixels) -> Pixels:
        height, width = _pair(self.size)
        down, across = max(height - pixels.shape[0], 0), max(width - pixels.shape[1], 0)
        if down or across:
            pixels = _pad(pixels, (across // 2, down // 2, across - across // 2, down - down // 2), 0, "constant")
        top, left = round((pixels.shape[0] - height) / 2), round((pixels.shape[1] - width) / 2)
        return pixels[top : top + height, left : left + width]


def _crop_anywhere(pixels: Pixels, height: int, width: int) -> Pixels:
    if height > pixels.shape[0] or width > pixels.shape[1]:
        raise ShapeError(f"a crop of {height}x{width} is larger than a picture of {pixels.shape[0]}x{pixels.shape[1]}")
    top, left = host_random().integers([pixels.shape[0] - height + 1, pixels.shape[1] - width + 1])
    return pixels[top : top + height, left : left + width]


@dataclass
class RandomCrop(_Spatial):
    """A random part of the picture, after padding it."""

    size: Size
    padding: Size | None = None
    _: KW_ONLY
    fill: Fill = 0
    padding_mode: str = "constant"

    def change(self, pixels: Pixels) -> Pixels:
        padded = _pad(pixels, self.padding, self.fill, self.padding_mode) if self.padding else pixels
        return _crop_anywhere(padded, *_pair(self.size))


@dataclass
class RandomResizedCrop(_Spatial):
    """A part with a random share of the area and a random ratio of width to height, resized."""

    size: Size
    scale: tuple[float, float] = (0.08, 1.0)
    ratio: tuple[float, float] = (3 / 4, 4 / 3)
    interpolation: str = InterpolationMode.BILINEAR

    def _part(self, pixels: Pixels) -> Pixels:
        random, (rows, columns) = host_random(), pixels.shape[:2]
        for _ in range(_CROP_ATTEMPTS):
            area, ratio = rows * columns * random.uniform(*self.scale), math.exp(random.uniform(*np.log(self.ratio)))
            height, width = round(math.sqrt(area / ratio)), round(math.sqrt(area * ratio))
            if 0 < height <= rows and 0 < width <= columns:
                return _crop_anywhere(pixels, height, width)
        largest = min(rows, round(columns / self.ratio[0])), min(columns, round(rows * self.ratio[1]))
        return CenterCrop(largest).change(pixels)

    def change(self, pixels: Pixels) -> Pixels:
        return _resize(self._part(pixels), *_pair(self.size), self.interpolation)


@dataclass
class RandomHorizontalFlip(_Spatial):
    """Mirrors left and right with probability `p`."""

    p: float = 0.5

    def change(self, pixels: Pixels) -> Pixels:
        return pixels[:, ::-1] if host_random().random() < self.p else pixels


@dataclass
class RandomVerticalFlip(_Spatial):
    """Mirrors top and bottom with probability `p`."""

    p: float = 0.5

    def change(self, pixels: Pixels) -> Pixels:
        return pixels[::-1] if host_random().random() < self.p else pixels


@dataclass
class RandomRotation(_Spatial):
    """Turns by an angle within `degrees` either way, or within a range."""

    degrees: float | Sequence[float]
    interpolation: str = InterpolationMode.NEAREST

    def change(self, pixels: Pixels) -> Pixels:
        low, high = self.degrees if isinstance(self.degrees, Sequence) else (-self.degrees, self.degrees)
        angle, method = host_random().uniform(low, high), InterpolationMode(self.interpolation).name
        return _through_pillow(pixels, lambda image: image.rotate(angle, _pillow().Resampling[method]))


@dataclass
class Grayscale(_Spatial):
    """The luma of ITU-R 601, in one channel or repeated in three."""

    num_output_channels: int = 1

    def change(self, pixels: Pixels) -> Pixels:
        if pixels.shape[2] >= 3:
            luma = pixels[:, :, :3] @ np.array([[0.299], [0.587], [0.114]])
            pixels = (luma.round() if pixels.dtype == np.uint8 else luma).astype(pixels.dtype)
        return np.repeat(pixels[:, :, :1], self.num_output_channels, axis=2)
