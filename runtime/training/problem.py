"""The data of a run, prepared as its recipe says and placed on the device."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from opgen.runtime.data import sources
from opgen.runtime.data.resident import DeviceImages, DeviceSet, DeviceText
from opgen.runtime.training.recipes import Settings, recipe_for

BYTES = 256
_IMAGES_FOR_STATISTICS = 1000


@dataclass(frozen=True)
class Problem:
    """Training and test samples of `shape`, whose targets are below `classes`."""

    description: str
    train: DeviceSet
    test: DeviceSet
    shape: tuple[int, ...]
    classes: int


def _statistics(images: NDArray[np.uint8]) -> tuple[list[float], list[float]]:
    """Each channel's mean and deviation, as settings of the pipeline."""
    some = images[:: max(len(images) // _IMAGES_FOR_STATISTICS, 1)]
    channels = [some[:, channel] / 255 for channel in range(some.shape[1])]
    return [float(values.mean()) for values in channels], [float(values.std()) or 1.0 for values in channels]


def load_problem(settings: Settings) -> Problem:
    recipe = recipe_for(settings.model)
    if recipe.reads_text:
        text = sources.load_text(settings.data)
        windows = (DeviceText(part, settings.context) for part in (text.train, text.test))
        return Problem(str(text), next(windows), next(windows), (settings.context,), BYTES)
    data = sources.load_images(settings.data, settings.image_size)
    mean, std = _statistics(data.train.images) if recipe.normalised else ([0.0], [1.0])
    padding = min(data.shape[1:]) // 8 if settings.augment else 0
    train = DeviceImages(data.train.images, data.train.labels, mean, std, padding, flip=settings.augment)
    return Problem(
        str(data), train, DeviceImages(data.test.images, data.test.labels, mean, std), data.shape, data.classes
    )
