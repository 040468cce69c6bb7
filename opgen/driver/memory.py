"""Device memory. Dropped blocks are used again, which is safe because a device runs its commands in order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import pyopencl as cl

from opgen.driver.failures import SHORT_OF_MEMORY, size_text, status_name
from opgen.errors import ArgumentError, DeviceError, OutOfMemoryError

_SMALLEST, _LARGE = 256, 2**20
_ALWAYS_KEPT = 64 * 2**20


class Block:
    """`nbytes` of device memory with no defined content. It returns to its pool when dropped."""

    __slots__ = ("__weakref__", "_pool", "buffer", "capacity", "nbytes")

    def __init__(self, pool: Pool, buffer: Any, capacity: int, nbytes: int) -> None:
        self._pool, self.buffer, self.capacity, self.nbytes = pool, buffer, capacity, nbytes

    def __del__(self) -> None:
        # The collector can run this anywhere, so it takes no lock.
        pool = self._pool
        pool.in_use -= self.capacity
        pool.free[self.capacity].append(self.buffer)

    def __reduce__(self) -> Any:
        raise DeviceError("Device memory cannot be pickled or copied as an object. Read the values back first.")


class ForeignBlock(Block):
    """Memory that other code allocated, and that never enters the pool."""

    __slots__ = ()

    def __del__(self) -> None:
        pass


class Pool:
    """Free buffers by size class. `in_use` and `peak` count the bytes of live blocks.

    `earlier_peak` is the highest that has been reset.
    `drain` waits for the device, which lets the driver reclaim memory. With `exact`, sizes are not rounded up.
    """

    def __init__(
        self, context: Any, name: str, total: int, largest: int, drain: Callable[[], None], exact: bool = False
    ) -> None:
        self._context, self._name, self._drain, self._exact = context, name, drain, exact
        self.total, self.largest = total, largest
        self.free: defaultdict[int, list[Any]] = defaultdict(list)
        self.in_use = self.peak = self.earlier_peak = self.created = 0

    @property
    def idle(self) -> int:
        return sum(capacity * len(buffers) for capacity, buffers in list(self.free.items()))

    def allocate(self, nbytes: int) -> Block:
        if not 0 <= nbytes <= self.largest:
            raise self._impossible(nbytes)
        if self._exact:
            capacity = max(nbytes, 1)
        elif nbytes <= _SMALLEST:
            capacity = _SMALLEST
        else:
            # Sixteen classes between powers of two waste at most 6%. Large blocks get 64.
            spare = (1 << (nbytes.bit_length() - (5 if nbytes < _LARGE else 7))) - 1
            capacity = min((nbytes + spare) & ~spare, self.largest)
        try:
            buffer = self.free[capacity].pop()
        except IndexError:
            buffer = self._create(capacity)
        self.in_use += capacity
        if self.in_use > self.peak:
            self.peak = self.in_use
        return Block(self, buffer, capacity, nbytes)

    def reset_peak(self) -> None:
        self.earlier_peak, self.peak = max(self.earlier_peak, self.peak), self.in_use

    def empty(self) -> None:
        """Gives every free buffer back to the driver."""
        for buffers in list(self.free.values()):
            buffers.clear()

    def shortage(self, need: str) -> OutOfMemoryError:
        return OutOfMemoryError(
            f"{self._name} is out of memory: {need}, with {size_text(self.in_use)} of {size_text(self.total)} "
            "in use. Try a smaller batch."
        )

    def _create(self, capacity: int) -> Any:
        # Many drivers promise memory that they do not have, and fail, or are killed, only when it is touched.
        if self.in_use + capacity > self.total:
            raise self.shortage(f"{size_text(capacity)} more was asked for")
        if self.idle > min(max(_ALWAYS_KEPT, self.peak), self.total - self.in_use - capacity):
            self.empty()
        try:
            return self._new_buffer(capacity)
        except cl.Error:
            self.empty()
            self._drain()
        try:
            return self._new_buffer(capacity)
        except cl.Error as error:
            if error.code in SHORT_OF_MEMORY:
                raise self.shortage(f"{size_text(capacity)} more was asked for") from None
            raise DeviceError(f"{self._name} refused {size_text(capacity)}: {status_name(error.code)}.") from None

    def _new_buffer(self, capacity: int) -> Any:
        self.created += 1
        return cl.Buffer(self._context, cl.mem_flags.READ_WRITE, capacity)

    def _impossible(self, nbytes: int) -> Exception:
        if nbytes < 0:
            return ArgumentError(f"Cannot allocate {nbytes} bytes.")
        return OutOfMemoryError(
            f"{size_text(nbytes)} ({nbytes:,} bytes) is more than {self._name} allows in one allocation, "
            f"{size_text(self.largest)}. Try a smaller batch."
        )
