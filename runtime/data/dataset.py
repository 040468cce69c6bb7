"""The bases of data sets, and data sets made of others."""

from __future__ import annotations

import bisect
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, Generic, TypeVar

import numpy as np

from opgen.errors import ArgumentError, OutOfRangeError, ShapeError, UnsupportedError
from opgen.runtime import core
from opgen.runtime.core import Tensor
from opgen.runtime.data.chance import host_random

_Sample = TypeVar("_Sample", covariant=True)


class Dataset(Generic[_Sample]):
    """Samples by index. A subclass gives `__getitem__` and `__len__`."""

    def __getitem__(self, index: int) -> _Sample:
        raise UnsupportedError(f"{type(self).__name__} has no __getitem__ method")

    def __add__(self, other: Dataset[Any]) -> ConcatDataset:
        return ConcatDataset([self, other])


class IterableDataset(Dataset[_Sample]):
    """A stream of samples. A subclass gives `__iter__`."""

    def __iter__(self) -> Iterator[_Sample]:
        raise UnsupportedError(f"{type(self).__name__} has no __iter__ method")


class TensorDataset(Dataset[tuple[Tensor, ...]]):
    """Rows of tensors on the device. A loader gathers a whole batch from each with one launch."""

    def __init__(self, *tensors: Tensor) -> None:
        if len({tensor.shape[:1] for tensor in tensors}) != 1:
            raise ShapeError(f"the tensors need equally many rows, and have shapes {[list(t.shape) for t in tensors]}")
        self.tensors = tensors

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        return tuple(tensor[index] for tensor in self.tensors)

    def __len__(self) -> int:
        return self.tensors[0].shape[0]


class Subset(Dataset[Any]):
    """The samples of a data set at the given indices."""

    def __init__(self, dataset: Any, indices: Sequence[int] | Tensor) -> None:
        self.dataset = dataset
        self.indices: Sequence[int] = indices.tolist() if isinstance(indices, Tensor) else indices

    def __getitem__(self, index: int) -> Any:
        return self.dataset[self.indices[index]]

    def __len__(self) -> int:
        return len(self.indices)


class ConcatDataset(Dataset[Any]):
    """Data sets, one after another."""

    def __init__(self, datasets: Iterable[Any]) -> None:
        self.datasets = list(datasets)
        self._starts = list(accumulate(map(len, self.datasets), initial=0))

    def __getitem__(self, index: int) -> Any:
        if not -len(self) <= index < len(self):
            raise OutOfRangeError(f"index {index} is outside a data set of {len(self)} samples")
        part = bisect.bisect_right(self._starts, index % len(self)) - 1
        return self.datasets[part][index % len(self) - self._starts[part]]

    def __len__(self) -> int:
        return self._starts[-1]


def gather_rows(dataset: Any, indices: Sequence[int]) -> list[Tensor] | None:
    """A whole batch, if the samples are rows of tensors that no subclass alters."""
    reads = type(dataset).__getitem__
    if reads is Subset.__getitem__:
        return gather_rows(dataset.dataset, [dataset.indices[index] for index in indices])
    if reads is not TensorDataset.__getitem__:
        return None
    rows = core.tensor(np.asarray(indices, np.int64))
    return [tensor[rows] for tensor in dataset.tensors]


def random_split(dataset: Any, lengths: Sequence[float], generator: core.Generator | None = None) -> list[Subset]:
    """Disjoint random subsets of these sizes, or of these fractions if they sum to one."""
    count, sizes = len(dataset), [int(length) for length in lengths]
    if math.isclose(sum(lengths), 1):
        sizes = [math.floor(count * fraction) for fraction in lengths]
        for number in range(count - sum(sizes)):
            sizes[number % len(sizes)] += 1
    if sum(sizes) != count or min(sizes) < 0:
        raise ArgumentError(f"the lengths {list(lengths)} do not sum to 1 or to the {count} samples")
    order = host_random(generator).permutation(count).tolist()
    return [Subset(dataset, order[end - size : end]) for size, end in zip(sizes, accumulate(sizes), strict=True)]
