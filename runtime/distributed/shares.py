"""Dividing samples among the ranks."""

from __future__ import annotations

import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence, Sized

import numpy as np

from opgen.errors import ArgumentError
from opgen.runtime import core
from opgen.runtime.distributed.world import barrier, gather_objects, get_rank, get_world_size

_WARM_UP_STEPS, _TIMED_STEPS = 3, 5
# Shares are whole sixteenths, so that noise in the timing seldom changes them, and the kernels' shapes with them.
_PARTS = 16


def share_of(count: int, shares: Sequence[float], rank: int) -> range:
    """A rank's part of `count` samples. The parts cover every sample once."""
    start, stop = (round(count * (sum(shares[:end]) / sum(shares))) for end in (rank, rank + 1))
    return range(start, stop)


def device_kinds() -> list[str]:
    """For each rank, a name that is the same where the device and its driver are."""
    return gather_objects(core.current_device().info.key)


def measure_shares(make_step: Callable[[], Callable[[], object]]) -> list[float]:
    """Equal shares for devices of one kind, and otherwise shares in proportion to their speed at a step."""
    kinds = device_kinds()
    if len(set(kinds)) == 1:
        return [1.0] * len(kinds)
    step = make_step()
    for _ in range(_WARM_UP_STEPS):
        step()
    core.synchronize()
    barrier()
    seconds = []
    for _ in range(_TIMED_STEPS):
        began = time.perf_counter()
        step()
        core.synchronize()
        seconds.append(time.perf_counter() - began)
    speeds = gather_objects(1 / statistics.median(seconds))
    return [float(max(round(_PARTS * len(speeds) / 2 * speed / sum(speeds)), 1)) for speed in speeds]


class DistributedSampler:
    """This rank's indices into a data set. Call `set_epoch` before each pass, or every pass has the same order.

    As in PyTorch, a few samples repeat so that all ranks take equally many steps. For scoring, `pad=False` counts
    each sample once.
    """

    def __init__(
        self,
        dataset: Sized,
        num_replicas: int | None = None,
        rank: int | None = None,
        shuffle: bool = True,
        seed: int = 0,
        drop_last: bool = False,
        *,
        pad: bool = True,
    ) -> None:
        self.num_replicas = get_world_size() if num_replicas is None else num_replicas
        self.rank = get_rank() if rank is None else rank
        if not 0 <= self.rank < self.num_replicas:
            raise ArgumentError(f"there is no rank {self.rank} among {self.num_replicas}")
        self.dataset, self.shuffle, self.seed, self.epoch = dataset, shuffle, seed, 0
        each = (math.floor if drop_last else math.ceil)(len(dataset) / self.num_replicas)
        self.total_size = each * self.num_replicas if pad or drop_last else len(dataset)

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return len(range(self.rank, self.total_size, self.num_replicas))

    def __iter__(self) -> Iterator[int]:
        count = len(self.dataset)
        order = np.random.default_rng([self.seed, self.epoch]).permutation(count) if self.shuffle else np.arange(count)
        return iter(list[int](np.resize(order, self.total_size)[self.rank :: self.num_replicas].tolist()))
