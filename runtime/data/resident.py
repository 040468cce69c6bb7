"""Data sets that live on the device, where ops shuffle, normalise, crop and flip them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen import generated
from opgen import runtime as rt
from opgen.errors import ArgumentError
from opgen.runtime import functions
from opgen.runtime.core import Tensor
from opgen.runtime.data.splits import labelled

Batch = tuple[Tensor, Tensor]


def _keys(count: int, *entropy: int) -> Tensor:
    # SeedSequence's output is fixed across NumPy's versions, which a Generator's is not.
    words = np.random.SeedSequence(entropy).generate_state(4 * count)
    return rt.tensor((words >> 1).astype(np.int64).reshape(count, 4))


def shuffled(count: int, seed: int, epoch: int = 0) -> Tensor:
    """The numbers below `count` in an order that depends only on the arguments."""
    order, rounds = functions.arange(count), 3 * count.bit_length() + 8
    keys = _keys(rounds, seed, epoch, 0)
    for number in range(rounds):
        order = generated.shuffle_round(order, keys[number])
    return order


class DeviceSet:
    """Samples on the device. A batch costs a launch or two, however large it is."""

    targets: Tensor
    _draws: Tensor | None = None  # The random choices for each sample in this epoch, if it is augmented.

    def __len__(self) -> int:
        return self.targets.shape[0]

    def take(self, rows: Tensor) -> Batch:
        """The inputs and the targets of these rows."""
        raise NotImplementedError

    def start_epoch(self, seed: int | None = None, epoch: int = 0) -> Tensor:
        """The order of the rows in this epoch: shuffled if there is a seed."""
        return functions.arange(len(self)) if seed is None else shuffled(len(self), seed, epoch)

    def batches(self, batch_size: int, seed: int | None = None, epoch: int = 0) -> Iterator[Batch]:
        """One pass. The last batch may be smaller."""
        if batch_size < 1:
            raise ArgumentError(f"batch_size is at least 1, not {batch_size}")
        order, draws = self.start_epoch(seed, epoch), self._draws
        for start in range(0, len(self), batch_size):
            self._draws = draws  # Another pass may have begun since the last batch.
            yield self.take(order[start : start + batch_size])


class DeviceImages(DeviceSet):
    """uint8 images that come out as `(pixel / 255 - mean) / std`, with their labels.

    In a shuffled epoch each is cropped from a black border of `padding` pixels, and with `flip` half are mirrored.
    """

    def __init__(
        self,
        images: NDArray[Any],
        labels: NDArray[Any],
        mean: float | Sequence[float] = 0.0,
        std: float | Sequence[float] = 1.0,
        padding: int = 0,
        flip: bool = False,
    ) -> None:
        checked = labelled(np.asarray(images), np.asarray(labels), "images", "labels")
        self.images, self.targets = rt.tensor(checked.images), rt.tensor(checked.labels)
        channels = checked.images.shape[1]
        if {np.size(mean), np.size(std)} - {1, channels}:
            raise ArgumentError(f"mean and std take one number, or one for each of the {channels} channels")
        self.mean, self.std = (rt.tensor(np.full(channels, value, np.float32)) for value in (mean, std))
        self.padding, self.flip = padding, flip

    def start_epoch(self, seed: int | None = None, epoch: int = 0) -> Tensor:
        self._draws = None
        if seed is not None and (self.padding or self.flip):
            self._draws = generated.keyed_draws(_keys(1, seed, epoch, 1)[0], len(self), 3)
        return super().start_epoch(seed, epoch)

    def take(self, rows: Tensor) -> Batch:
        common = (self.images, rows, self.mean, self.std)
        if self._draws is None:
            images = generated.batch_images(*common)
        else:
            images = generated.augmented_images(*common, self._draws, self.padding, self.flip)
        return images, generated.batch_rows(self.targets, rows)


class DeviceText(DeviceSet):
    """Consecutive windows of `length` tokens, each with the same window one token later as its target."""

    def __init__(self, tokens: NDArray[Any], length: int) -> None:
        if length < 1 or len(tokens) <= length:
            raise ArgumentError(f"a text of {len(tokens)} tokens has no window of {length} and a token after it")
        shape = ((len(tokens) - 1) // length, length)
        text = rt.tensor(tokens[: math.prod(shape) + 1])
        self.inputs, self.targets = text[:-1].view(shape), text[1:].view(shape)

    def take(self, rows: Tensor) -> Batch:
        return generated.batch_rows(self.inputs, rows), generated.batch_rows(self.targets, rows)
