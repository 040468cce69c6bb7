"""Batches from a data set, read ahead by threads."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import count
from typing import Any

from opgen.errors import ArgumentError
from opgen.runtime.core import Generator
from opgen.runtime.data.chance import loading_batch, next_seed
from opgen.runtime.data.collate import stack_samples, upload
from opgen.runtime.data.dataset import IterableDataset, gather_rows
from opgen.runtime.data.samplers import BatchSampler, RandomSampler, SequentialSampler
from opgen.threads import result_of

_END = object()


def _read_ahead(jobs: Iterable[Callable[[], Any]], workers: int, depth: int) -> Iterator[Any]:
    """The jobs' results in order, with up to `depth` of them under way."""
    pool = ThreadPoolExecutor(workers, "opgen-loader")
    pending: deque[Future[Any]] = deque()
    try:
        for job in jobs:
            pending.append(pool.submit(job))
            if len(pending) > depth:
                yield result_of(pending.popleft())
        while pending:
            yield result_of(pending.popleft())
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


class DataLoader:
    """Batches as tensors on the device.

    Workers are threads, since a process that has opened an OpenCL device cannot be forked. Their number never changes
    the batches. `pin_memory` and `persistent_workers` change nothing.
    """

    def __init__(
        self,
        dataset: Any,
        batch_size: int = 1,
        shuffle: bool | None = None,
        sampler: Iterable[int] | None = None,
        batch_sampler: Iterable[list[int]] | None = None,
        num_workers: int = 0,
        collate_fn: Callable[[list[Any]], Any] | None = None,
        pin_memory: bool = False,
        drop_last: bool = False,
        *,
        generator: Generator | None = None,
        prefetch_factor: int | None = None,
        persistent_workers: bool = False,
    ) -> None:
        self._streams = isinstance(dataset, IterableDataset)
        orders = bool(shuffle) + (sampler is not None) + (batch_sampler is not None)
        if orders > (0 if self._streams else 1):
            raise ArgumentError("give only one of shuffle, sampler and batch_sampler, and none for an IterableDataset")
        if batch_sampler is not None and (batch_size != 1 or drop_last):
            raise ArgumentError("a batch_sampler leaves no place for batch_size or drop_last")
        if num_workers < 0 or (prefetch_factor is not None and prefetch_factor < 1):
            raise ArgumentError("num_workers is at least 0, and prefetch_factor at least 1")
        if sampler is None:
            sampler = RandomSampler(dataset, generator=generator) if shuffle else SequentialSampler(dataset)
        if batch_sampler is None:
            batch_sampler = BatchSampler(dataset if self._streams else sampler, batch_size, drop_last)
        self.dataset, self.sampler, self.batch_sampler = dataset, sampler, batch_sampler
        self.batch_size, self.drop_last, self.collate_fn, self.generator = batch_size, drop_last, collate_fn, generator
        self.num_workers, self.prefetch_factor = num_workers, prefetch_factor or 2

    def __len__(self) -> int:
        return len(self.batch_sampler)  # type: ignore[arg-type]

    def _collate(self, samples: list[Any]) -> Any:
        return (self.collate_fn or stack_samples)(samples)

    def _load(self, seed: int, number: int, indices: list[int]) -> Any:
        if self.collate_fn is None and (rows := gather_rows(self.dataset, indices)) is not None:
            return rows
        with loading_batch(seed, number):
            return self._collate([self.dataset[index] for index in indices])

    def _load_next(self, seed: int, number: int, stream: Iterator[list[Any]]) -> Any:
        with loading_batch(seed, number):
            samples = next(stream, None)
            return _END if samples is None else self._collate(samples)

    def __iter__(self) -> Iterator[Any]:
        seed, lists, workers = next_seed(self.generator), iter(self.batch_sampler), self.num_workers
        if self._streams:  # A stream has one position, so it has one reader.
            jobs, workers = (partial(self._load_next, seed, number, lists) for number in count()), min(workers, 1)
        else:
            jobs = (partial(self._load, seed, number, indices) for number, indices in enumerate(lists))
        for batch in _read_ahead(jobs, workers, workers * self.prefetch_factor) if workers else (job() for job in jobs):
            if batch is _END:
                return
            yield batch if self.collate_fn else upload(batch)
