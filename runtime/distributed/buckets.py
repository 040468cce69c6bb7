"""Summing gradients over the ranks in buckets, on a thread of its own, while the backward pass goes on."""

from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import accumulate
from queue import SimpleQueue
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen import runtime as rt
from opgen.runtime import core
from opgen.runtime.core import Tensor, transfers
from opgen.runtime.distributed.world import world
from opgen.threads import result_of

_POLL_SECONDS = 0.0005
# MPI takes fresh memory for each sum. For a piece of this many elements it reuses the last.
_PIECE = 2**19


class Bucket:
    """Gradients of one type side by side, each times the rank's number of samples, and then that number."""

    def __init__(self, parameters: Sequence[Tensor]) -> None:
        self.parameters = list(parameters)
        *starts, size = accumulate((parameter.numel() for parameter in parameters), initial=0)
        dtype = parameters[0].dtype.compute
        self.values = rt.zeros(size + 1, dtype=dtype)
        self.slots = [self.values[at : at + p.numel()].view(p.shape) for at, p in zip(starts, parameters, strict=True)]
        # As an array, a captured step would take its content for a setting, and compare it at every call.
        self._pinned = core.current_device().pinned((size + 1) * dtype.itemsize).data

    @property
    def host(self) -> NDArray[Any]:
        return np.frombuffer(self._pinned, self.values.dtype.numpy)

    def pack(self, samples: float) -> None:
        for parameter, slot in zip(self.parameters, self.slots, strict=True):
            assert parameter.grad is not None
            slot.copy_(parameter.grad * samples)
        self.values[-1].fill_(samples)

    def unpack(self) -> None:
        """Makes each gradient the mean over the samples of all ranks."""
        for parameter, slot in zip(self.parameters, self.slots, strict=True):
            parameter.grad = (slot / self.values[-1]).to(parameter.dtype)


def fill_buckets(parameters: Sequence[Tensor], capacity_bytes: float) -> list[Bucket]:
    """Last layers first, since their gradients are ready first."""
    groups: list[list[Tensor]] = []
    held = 0
    for parameter in reversed(parameters):
        if not groups or held >= capacity_bytes or groups[-1][0].dtype != parameter.dtype:
            groups.append([])
            held = 0
        groups[-1].append(parameter)
        held += parameter.numel() * parameter.dtype.itemsize
    return [Bucket(group) for group in groups]


class Exchange:
    """`seconds` counts the time that MPI took, and `waited_seconds` the part of it that held the step up."""

    def __init__(self, buckets: list[Bucket]) -> None:
        self.buckets = buckets
        self.seconds = self.waited_seconds = 0.0
        self._comm = world.comm.Dup()  # Its messages must not meet those of the main thread.
        self._thread = ThreadPoolExecutor(1, "opgen-gradients")
        self._needed = threading.Event()
        # Blocking and non-blocking sums do not match, so all ranks decide alike.
        self._shares_cores = self._comm.allreduce(core.current_device().info.target.kind == "cpu") > 0
        self._sums: SimpleQueue[Future[None]] = SimpleQueue()

    def send(self, bucket: Bucket, samples: float) -> None:
        def start(values: Tensor) -> None:
            transfers.read_into(values, bucket.host)
            self._sums.put(self._thread.submit(self._sum, bucket.host))

        core.live_state(vars(self), "seconds", "waited_seconds")
        bucket.pack(samples)
        core.on_ready(start, bucket.values)

    def _sum(self, values: NDArray[Any]) -> None:
        began = time.perf_counter()
        if self._shares_cores:
            # MPI spins while it waits, which would take half a core from the backward pass.
            for start in range(0, values.size, _PIECE):
                request = self._comm.Iallreduce(world.mpi.IN_PLACE, values[start : start + _PIECE])
                while not (request.Test() or self._needed.wait(_POLL_SECONDS)):
                    pass
                request.Wait()
        else:
            self._comm.Allreduce(world.mpi.IN_PLACE, values)
        self.seconds += time.perf_counter() - began

    def receive(self) -> None:
        core.on_replay(self._finish, *(bucket.values for bucket in self.buckets))
        for bucket in self.buckets:
            bucket.unpack()

    def _finish(self, *targets: Tensor) -> None:
        self._needed.set()
        for bucket, target in zip(self.buckets, targets, strict=True):
            began = time.perf_counter()
            result_of(self._sums.get())
            self.waited_seconds += time.perf_counter() - began
            transfers.write(target, bucket.host, wait=True)
        self._needed.clear()
