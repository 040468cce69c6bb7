"""The order in which a loader reads a data set."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

import numpy as np

from opgen.errors import ArgumentError, UnsupportedError
from opgen.runtime.core import Generator
from opgen.runtime.data.chance import host_random

_Index = TypeVar("_Index", covariant=True)


class Sampler(Generic[_Index]):
    """The base of samplers. Any iterable of indices will do as one."""

    def __iter__(self) -> Iterator[_Index]:
        raise UnsupportedError(f"{type(self).__name__} has no __iter__ method")


@dataclass(eq=False)
class SequentialSampler(Sampler[int]):
    """Every index, in order."""

    data_source: Sized

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self)))

    def __len__(self) -> int:
        return len(self.data_source)


@dataclass(eq=False)
class RandomSampler(Sampler[int]):
    """Indices in a new random order for each pass."""

    data_source: Sized
    replacement: bool = False
    num_samples: int | None = None
    generator: Generator | None = None

    def __post_init__(self) -> None:
        if self.num_samples is not None and self.num_samples < 1:
            raise ArgumentError(f"num_samples is at least 1, not {self.num_samples}")

    def __iter__(self) -> Iterator[int]:
        random, count = host_random(self.generator), len(self.data_source)
        if count == 0:
            raise ArgumentError("an empty data set cannot be shuffled")
        if self.replacement:
            return iter(list[int](random.integers(count, size=len(self)).tolist()))
        passes = [random.permutation(count) for _ in range(0, len(self), count)]
        return iter(list[int](np.concatenate(passes)[: len(self)].tolist()))

    def __len__(self) -> int:
        return self.num_samples or len(self.data_source)


@dataclass(eq=False)
class SubsetRandomSampler(Sampler[int]):
    """The given indices, shuffled."""

    indices: Sequence[int]
    generator: Generator | None = None

    def __iter__(self) -> Iterator[int]:
        return iter(list[int](host_random(self.generator).permutation(np.asarray(self.indices)).tolist()))

    def __len__(self) -> int:
        return len(self.indices)


@dataclass(eq=False)
class WeightedRandomSampler(Sampler[int]):
    """Indices drawn in proportion to their weights."""

    weights: Sequence[float]
    num_samples: int
    replacement: bool = True
    generator: Generator | None = None

    def __iter__(self) -> Iterator[int]:
        weights = np.asarray(self.weights, np.float64)
        if weights.ndim != 1 or not np.isfinite(weights).all() or (weights < 0).any():
            raise ArgumentError("the weights are a list of finite numbers, none of them negative")
        if (positive := np.count_nonzero(weights)) < (1 if self.replacement else len(self)):
            raise ArgumentError(f"{len(self)} samples cannot be drawn from {positive} weights above zero")
        drawn = host_random(self.generator).choice(len(weights), len(self), self.replacement, weights / weights.sum())
        return iter(list[int](drawn.tolist()))

    def __len__(self) -> int:
        return self.num_samples


@dataclass(eq=False)
class BatchSampler(Sampler[list[Any]]):
    """Another sampler's indices, in lists of `batch_size`."""

    sampler: Iterable[Any]
    batch_size: int
    drop_last: bool

    def __post_init__(self) -> None:
        if not isinstance(self.batch_size, int) or self.batch_size < 1:
            raise ArgumentError(f"batch_size is a positive integer, not {self.batch_size!r}")

    def __iter__(self) -> Iterator[list[Any]]:
        indices = iter(self.sampler)
        while (batch := list(islice(indices, self.batch_size))) and (
            len(batch) == self.batch_size or not self.drop_last
        ):
            yield batch

    def __len__(self) -> int:
        whole, rest = divmod(len(self.sampler), self.batch_size)  # type: ignore[arg-type]
        return whole + (rest > 0 and not self.drop_last)
