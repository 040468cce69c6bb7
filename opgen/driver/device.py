"""An opened device: one context, one in-order queue, a memory pool and the kernels built so far."""

from __future__ import annotations

import atexit
import contextlib
import logging
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray

from opgen.compiler.plan import COUNTER_BYTES, LANES, LOOPS_CUT, Launch, Operand, Plan
from opgen.driver import limits, simulated, unwatched
from opgen.driver.discovery import DeviceInfo, candidates, list_devices
from opgen.driver.executable import Executable, measure_tick
from opgen.driver.failures import LOST, SHORT_OF_MEMORY, DeviceLostError, size_text, status_name
from opgen.driver.memory import Block, ForeignBlock, Pool
from opgen.driver.programs import Programs
from opgen.errors import (
    ArgumentError,
    ArgumentTypeError,
    DeviceError,
    InternalError,
    OpgenError,
    OutOfRangeError,
    UnsupportedError,
)

_log = logging.getLogger("opgen")
_ROUND = 2**16
_MOST_STAGED = 64 * 2**20
_PROBE = "__kernel void probe(__global int *x) { x[get_global_id(0)] = 3 * x[get_global_id(0)] + 1; }"
_PICK = """__kernel void pick(__global uchar *to, __global const uchar *from, __global const long *at) {
    to[get_global_id(0)] = from[at[get_global_id(0)]];
}"""
_STATUS = cl.event_info.COMMAND_EXECUTION_STATUS
_FORKED = (
    "OpenCL cannot be used in a process that was forked after its parent used it. "
    "Start the process with multiprocessing's 'spawn' method, or fork before the first tensor is made."
)


class Device:
    """`launches`, `uploads` and `readbacks` count what has been asked of it; `pool` has the memory figures.

    Transfers always copy. `selector` opens the same device in another process.
    """

    MOST_IN_FLIGHT = 4096

    def __init__(self, info: DeviceInfo, profile: str = "", queue: Any = None) -> None:
        self.info, self.profile = info, profile
        self.target = simulated.limits(profile, info.target) if profile else info.target
        self.features_proven = False
        self.dots_pairs: bool | None = None
        self.kernel_group_limit = simulated.KERNEL_GROUP_LIMITS.get(profile)
        self.name = self.target.name
        self.selector = f"{profile}@{info.index}" if profile else str(info.index)
        self.key = f"{profile}@{info.key}" if profile else info.key
        self.lock = threading.RLock()
        self.fatal: Callable[[], OpgenError] | None = None
        self.launches = self.uploads = self.readbacks = 0
        self.events: list[tuple[Any, Launch]] = []
        self.fault_messages: dict[int, str] = {}
        self._staged: list[Any] = []
        self._staged_bytes = 0
        self._records: list[tuple[Launch, int, int]] | None = None
        self.context = cl.Context([info.handle]) if queue is None else queue.context
        self.queue = self.main_queue = cl.CommandQueue(self.context) if queue is None else queue
        self.event_spacing = unwatched.event_spacing(info.target)
        self.latest: Launch | None = None
        flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
        self.fault_slots = cl.Buffer(self.context, flags, hostbuf=np.zeros(2, np.int64))
        self.counters = [cl.Buffer(self.context, flags, hostbuf=np.zeros(COUNTER_BYTES, np.uint8)) for _ in LANES]
        # Oclgrind can only report an access past the end of a buffer that is no larger than was asked for.
        exact = "Oclgrind" in info.platform
        self.pool = Pool(self.context, self.name, info.memory, self.target.max_allocation, self.drain, exact)
        self.programs = Programs(self.context, info)

    def __repr__(self) -> str:
        return f"<Device {self.selector}: {self.name}>"

    def allocate(self, nbytes: int) -> Block:
        if self.fatal is not None:
            raise self.fatal()
        return self.pool.allocate(nbytes)

    def upload(self, block: Block, array: NDArray[Any], offset_bytes: int = 0, wait: bool = False) -> None:
        """Copies the array's elements in row-major order. The caller may change the array as soon as this returns."""
        self._require_inside(block, array.nbytes, offset_bytes)
        if not array.nbytes:
            return
        # A private copy lets the host go on while the device is still busy with earlier work.
        waits = wait or array.nbytes > _MOST_STAGED
        source = np.array(
            array,
            array.dtype.newbyteorder("=") if not array.dtype.isnative else None,
            order="C",
            copy=None if waits else True,
        )
        with self.lock:
            if self._staged_bytes > _MOST_STAGED or len(self._staged) > self.MOST_IN_FLIGHT:
                self.drain()
            for start, part in _parts(source):
                event = self._copy(block.buffer, part, dst_offset=offset_bytes + start, is_blocking=waits)
                if not waits:
                    self._staged.append(event)
                    self._staged_bytes += part.nbytes
            self.uploads += 1

    def download(self, block: Block, array: NDArray[Any], offset_bytes: int = 0) -> None:
        """Waits for the device and fills a row-major array. Raises what a kernel's checks have found since."""
        self._require_inside(block, array.nbytes, offset_bytes)
        if not array.flags.c_contiguous:
            raise InternalError("A download needs a contiguous array.")
        with self.lock:
            self.readbacks += 1
            for start, part in _parts(array) if array.nbytes else ():
                self._copy(part, block.buffer, src_offset=offset_bytes + start)
            self.synchronize()

    def download_elements(self, block: Block, positions: Sequence[int], dtype: np.dtype[Any]) -> NDArray[Any]:
        """Scattered elements of a large block, in one transfer."""
        wanted = (np.asarray(positions, np.int64)[:, None] * dtype.itemsize + np.arange(dtype.itemsize)).reshape(-1)
        self._require_inside(block, 1, int(wanted.min()))
        self._require_inside(block, 1, int(wanted.max()))
        values, places, picked = (
            np.empty(len(positions), dtype),
            self.allocate(wanted.nbytes),
            self.allocate(wanted.size),
        )
        self.upload(places, wanted)
        operands = tuple(Operand("buffer", number) for number in range(3))
        self.load(Plan((Launch("pick", _PICK, wanted.size, 1, operands),))).run([picked, block, places])
        self.download(picked, values)
        return values

    def pinned(self, nbytes: int) -> NDArray[np.uint8]:
        """Host memory that the device reads and writes at full speed, or plain memory if the driver has none."""
        try:
            buffer = cl.Buffer(self.context, cl.mem_flags.READ_WRITE | cl.mem_flags.ALLOC_HOST_PTR, nbytes)
            byte = np.dtype(np.uint8)
            access: Any = cl.map_flags.READ | cl.map_flags.WRITE
            array: NDArray[np.uint8] = cl.enqueue_map_buffer(self.queue, buffer, access, 0, (nbytes,), byte)[0]
            # Some drivers map a null pointer, or memory that is not really there.
            if array.ctypes.data and self._round_trips(array):
                return array
        except (cl.Error, DeviceError):
            _log.debug("%s has no pinned memory.", self.name)
        return np.empty(nbytes, np.uint8)

    def _round_trips(self, array: NDArray[np.uint8]) -> bool:
        end, marks = array[-64:], np.arange(1, 65, dtype=np.uint8)[: array.size]
        block = self.allocate(end.size)
        end[:] = marks
        self._copy(block.buffer, end)
        end[:] = 0
        self._copy(end, block.buffer)
        return np.array_equal(end, marks)

    def sibling(self) -> Device:
        """The same device and built kernels, with a queue, pool, counters and fault slots of its own."""
        self.drain()
        other = Device(self.info, self.profile, cl.CommandQueue(self.context))
        other.target, other.programs, other.lock = self.target, self.programs, self.lock
        other.pool.total = self.pool.total - self.pool.in_use
        return other

    def copy(self, target: Block, source: Block, nbytes: int, target_offset: int = 0, source_offset: int = 0) -> None:
        """Queues a copy of bytes on the device. The two ranges must not overlap."""
        self._require_inside(target, nbytes, target_offset)
        self._require_inside(source, nbytes, source_offset)
        if nbytes:
            offsets = {"dst_offset": target_offset, "src_offset": source_offset}
            self._copy(target.buffer, source.buffer, byte_count=nbytes, **offsets)

    def synchronize(self) -> None:
        """Waits for the device, and raises what has gone wrong on it since the last wait."""
        if self.fatal is not None:
            raise self.fatal()
        with self.lock:
            self.drain()
            events = self.events.copy()
            self.events.clear()
            self.check_events(events)
            if self.fault_messages:
                self._raise_fault()

    def load(self, plan: Plan, keep: bool = True) -> Executable:
        """Builds the plan, or raises `KernelRefusedError`. With `keep`, the binaries go into the cache."""
        if self.fatal is not None:
            raise self.fatal()
        with self.lock:
            return Executable(self, plan, keep)

    def kernels_of(self, plan: Plan) -> list[Launch]:
        """The launches that start any work, with the source that this device builds for each."""
        launches = [launch for launch in plan.launches if launch.groups]
        for launch in launches:
            limits.check_launch(launch, self.target)
        return [
            limits.sliceable(launch) if limits.groups_in_slice(launch, self.target) < launch.groups else launch
            for launch in launches
        ]

    def wrap(self, buffer: Any) -> Block:
        """A block over a pyopencl buffer of this device's context."""
        if not isinstance(buffer, cl.MemoryObjectHolder) or buffer.context != self.context:
            raise ArgumentError(f"Expected a pyopencl buffer in the context of {self.name}, not {buffer!r}.")
        return ForeignBlock(self.pool, buffer, buffer.size, buffer.size)

    @contextlib.contextmanager
    def profiling(self) -> Iterator[list[tuple[Launch, int, int]]]:
        """A list that, by the end of the block, holds each launch made inside with its start and end in ns."""
        self.synchronize()
        records: list[tuple[Launch, int, int]] = []
        queue, outer = self.queue, self._records
        self.queue, self._records = self._profiling_queue, records
        try:
            yield records
            self.synchronize()
        finally:
            if self.fatal is None:
                self.drain()
            self.queue, self._records = queue, outer
            if outer is not None:
                outer.extend(records)

    @cached_property
    def lanes(self) -> tuple[Any, Any]:
        """The main queue, and one that has work only between the first and last launch of a plan on that."""
        return self.main_queue, cl.CommandQueue(self.context)

    @cached_property
    def _profiling_queue(self) -> Any:
        """It stands in for the main queue and its lanes, since timing every launch would make each slower."""
        return cl.CommandQueue(self.context, properties=cl.command_queue_properties.PROFILING_ENABLE)

    @cached_property
    def tick(self) -> float:
        """Nanoseconds in one unit of the driver's event times."""
        return measure_tick(self._profiling_queue, self.fault_slots)

    def drain(self) -> None:
        """Waits for the device, leaving failed checks for the next read-back."""
        try:
            self.queue.finish()
        except cl.Error as error:
            recent = f", at or before {limits.describe(self.latest)}" if self.latest else ""
            raise self.lose(status_name(error.code) + recent) from None
        with self.lock:
            self._staged.clear()
            self._staged_bytes = 0

    def catch_up(self) -> None:
        """Waits for the older half of the launches in flight, so that the host never runs far ahead."""
        older = self.events[: len(self.events) // 2]
        del self.events[: len(older)]
        with contextlib.suppress(cl.Error):
            older[-1][0].wait()
        self.check_events(older)

    def check_events(self, events: Sequence[tuple[Any, Launch]]) -> None:
        """Some drivers accept a launch, and report only through its event that it never ran."""
        for event, launch in events:
            status = event.get_info(_STATUS)
            if status in LOST:
                raise self.lose(f"{status_name(status)} in {limits.describe(launch)}")
            if status < 0:
                reason = f"it ended with {status_name(status)}, so results since then are not valid"
                raise limits.refusal(launch, self.target, reason)
            if self._records is not None:
                self._records.append((launch, int(event.profile.start * self.tick), int(event.profile.end * self.tick)))

    def lose(self, cause: str) -> OpgenError:
        """Marks the device as lost for good, and gives the error to raise."""
        message = f"The device {self.name} was lost ({cause}). Its tensors are gone, and the process must be restarted."
        self.fatal = lambda: DeviceLostError(message)
        return self.fatal()

    def _raise_fault(self) -> None:
        messages, self.fault_messages = self.fault_messages, {}
        slots = np.zeros(2, np.int64)
        self._copy(slots, self.fault_slots)
        code, value = slots.tolist()
        if code or value:
            self._copy(self.fault_slots, np.zeros(2, np.int64))
            error = UnsupportedError if code == LOOPS_CUT else OutOfRangeError
            raise error(messages.get(code, "An index is out of range: {}.").replace("{}", str(value)))

    def _copy(self, target: Any, source: Any, **options: Any) -> Any:
        for _ in range(2):
            try:
                return cl.enqueue_copy(self.queue, target, source, **options)
            except cl.Error as error:
                code = error.code
            if code in LOST:
                raise self.lose(f"{status_name(code)} in a transfer")
            self.pool.empty()
            self.drain()
        if code in SHORT_OF_MEMORY:
            raise self.pool.shortage("a buffer did not fit at its first use")
        self.synchronize()
        raise DeviceError(f"A transfer failed on {self.name}: {status_name(code)}.")

    def _require_inside(self, block: Block, nbytes: int, offset: int) -> None:
        if self.fatal is not None:
            raise self.fatal()
        if nbytes and not 0 <= offset <= block.nbytes - nbytes:
            raise ArgumentError(f"{nbytes} bytes at offset {offset} do not fit a block of {size_text(block.nbytes)}.")


def _parts(array: NDArray[Any]) -> list[tuple[int, NDArray[np.uint8]]]:
    """A round number of bytes, and the rest. Intel's CPU runtime takes 25 times as long over some other sizes."""
    whole, cut = _as_bytes(array), array.nbytes - array.nbytes % _ROUND
    return [(0, whole[:cut]), (cut, whole[cut:])] if 0 < cut < array.nbytes else [(0, whole)]


def _as_bytes(array: NDArray[Any]) -> NDArray[np.uint8]:
    return array.reshape(-1).view(np.uint8)


_opened: dict[str, Device] = {}
_opening = threading.Lock()
_forked = False


def open_device(selector: str | int | None = None) -> Device:
    """The device that `selector`, else `OPGEN_DEVICE`, names; by default the best one that can run a kernel."""
    wanted = os.environ.get("OPGEN_DEVICE", "") if selector is None else str(selector)
    if _forked:
        raise DeviceError(_FORKED)
    if wanted not in _opened:
        with _opening:
            _opened[wanted] = _open_first(wanted)
    return _opened[wanted]


def adopt(queue: Any) -> Device:
    """A device that works in the context and on the queue of other pyopencl code."""
    if not isinstance(queue, cl.CommandQueue):
        raise ArgumentTypeError(f"Expected a pyopencl.CommandQueue, not {type(queue).__name__}.")
    if queue.properties & cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE:
        raise ArgumentError("opgen needs an in-order queue, and this one runs commands out of order.")
    name = f"queue {queue.int_ptr}"
    if name not in _opened:
        info = next((info for info in list_devices() if info.handle == queue.device), None)
        if info is None:
            raise DeviceError(f"The queue's device, {queue.device.name}, is not one that `opgen devices` lists.")
        _opened[name] = _proven(Device(info, queue=queue))
    return _opened[name]


def _open_first(selector: str) -> Device:
    profile, mark, rest = selector.partition("@")
    # A CPU's name may hold an "@" too, but only after a space.
    profile, rest = (profile, rest) if mark and " " not in profile else ("", selector)
    failures = []
    for info in candidates(rest, list_devices()):
        name = f"{profile}@{info.index}" if profile else str(info.index)
        if profile:
            simulated.limits(profile, info.target)
        try:
            if name not in _opened:
                _opened[name] = _proven(Device(info, profile))
        except (cl.Error, DeviceError) as error:
            failures.append(f"Device {info} cannot run a kernel: {error}")
            continue
        for failure in failures:
            _log.warning("%s\nIt is skipped.", failure)
        return _opened[name]
    raise DeviceError("\n".join(failures))


def _proven(device: Device) -> Device:
    """A listed device may be unable to build anything, or may lose what is copied to it."""
    values = np.arange(16, dtype=np.int32)
    block, result = device.allocate(values.nbytes), np.empty_like(values)
    device.upload(block, values)
    probe = Launch("probe", _PROBE, values.size, 1, (Operand("buffer", 0),))
    device.load(Plan((probe,))).run([block])
    device.download(block, result)
    if not np.array_equal(result, 3 * values + 1):
        raise DeviceError("a trial kernel gave wrong values.")
    # No kernel will be allowed a larger group than this small one is.
    limit = limits.group_limit(cl.Kernel(device.programs.get([probe])[0], probe.name), device.info)
    device.target = replace(device.target, max_group=min(device.target.max_group, limit))
    device.launches = device.uploads = device.readbacks = device.programs.built = 0
    return device


def _after_fork() -> None:
    global _forked
    for device in _opened.values():
        _forked, device.fatal = True, lambda: DeviceError(_FORKED)


@atexit.register
def _finish_all() -> None:
    """Drivers crash if the interpreter takes their buffers away under a running kernel."""
    for device in _opened.values():
        if device.fatal is None:
            with contextlib.suppress(DeviceError):
                device.drain()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
