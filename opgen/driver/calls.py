"""Launches that are ready to start, on one queue or in lanes. Each costs little more than the driver's call."""

from __future__ import annotations

import contextlib
import struct
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pyopencl as cl

from opgen.compiler.plan import SIDE, Launch, Route
from opgen.driver import limits, unwatched
from opgen.driver.failures import LOST, SHORT_OF_MEMORY, status_name
from opgen.driver.memory import Block

if TYPE_CHECKING:
    from opgen.driver.device import Device

Scalars = Sequence[float]
# Actions to take in order, each after the last launch that uses its buffer. A run removes those that it has taken.
Pauses = list[tuple[int | None, Callable[[], object]]]
_enqueue: Any = cl.enqueue_nd_range_kernel
# The launches by which the host has to be ahead of the device when a plan's side lane begins.
_HOSTS_LEAD = 16
_FORMATS = {"int32": "i", "int64": "q", "float32": "f", "float64": "d"}


def _packer(kind: str | None) -> Callable[[Any], bytes]:
    exact = struct.Struct(_FORMATS[kind or "int64"]).pack

    def pack(value: Any) -> bytes:
        try:
            return exact(value)
        except (struct.error, OverflowError):
            # As a cast in a kernel would, a float overflows to infinity and an integer wraps.
            with np.errstate(all="ignore"):
                wide = np.float64(value) if "float" in (kind or "") else np.uint64(int(value) % 2**64)
                return bytes(wide.astype(kind or "int64").tobytes())

    return pack


_PACKERS = {kind: _packer(kind) for kind in (*_FORMATS, None)}
_PACKERS["uint32x16"] = lambda number: np.frombuffer(number.to_bytes(64, "little"), "<u4").astype(np.uint32).tobytes()


class _Lane(NamedTuple):
    """How a launch starts in its lane. One that `signals` is waited for or watched, and `start` reads `wait_list`.

    If the launch `gauge` has ended by now, the device is waiting for the host, and lanes would only slow that down.
    """

    queue: Any
    after: int | None
    gauge: int | None
    signals: bool
    wait_list: Any
    start: Callable[[], int] | None


class Call:
    """One launch with a kernel object of its own, whose constant arguments are set once."""

    __slots__ = (
        "buffers",
        "given",
        "kernel",
        "lane",
        "launch",
        "local",
        "scalars",
        "scratch",
        "set_arg",
        "shifts",
        "size",
        "slices",
        "start",
    )

    def __init__(self, device: Device, launch: Launch, program: Any, name: str) -> None:
        self.launch = launch
        kernel: Any = cl.Kernel(program, name)
        self.kernel, self.set_arg = kernel, kernel.set_arg
        self.size, self.local = (launch.groups * launch.group_size,), (launch.group_size,)
        step, total = limits.groups_in_slice(launch, device.target) * launch.group_size, self.size[0]
        self.slices = [((min(step, total - at),), (at,)) for at in range(0, total, step)] if step < total else []
        watched = device.event_spacing == 1
        self.start = None if watched else unwatched.starter(device.main_queue, kernel, total, launch.group_size)
        self.lane: _Lane | None = None
        places: dict[str, list[tuple[int, int]]] = {"buffer": [], "scratch": []}
        numbers: dict[str, list[tuple[int, int, Callable[[Any], bytes]]]] = {"scalar": [], "shift": []}
        for place, operand in enumerate(launch.operands):
            if operand.source == "value":
                self.kernel._set_arg_buf(place, _PACKERS[operand.type](operand.number))
            elif operand.source == "faults":
                self.kernel.set_arg(place, device.fault_slots)
            elif operand.source == "counters":
                self.kernel.set_arg(place, device.counters[int(operand.number)])
            elif operand.source in places:
                places[operand.source].append((place, int(operand.number)))
            else:
                numbers[operand.source].append((place, int(operand.number), _PACKERS[operand.type]))
        self.buffers, self.scratch = places["buffer"], places["scratch"]
        self.scalars, self.shifts = numbers["scalar"], numbers["shift"]
        self.given: dict[int, float] = {}  # The scalars that the kernel has. Most are the same objects at each step.

    def point_at(self, blocks: Sequence[Any], scratch: Sequence[Block], shifts: Sequence[int]) -> None:
        set_arg = self.set_arg
        for place, number in self.buffers:
            set_arg(place, blocks[number].buffer)
        if self.scratch:
            for place, number in self.scratch:
                set_arg(place, scratch[number].buffer)
        if self.shifts:
            for place, number, pack in self.shifts:
                self.kernel._set_arg_buf(place, pack(shifts[number] if shifts else 0))

    def give(self, scalars: Scalars) -> None:
        for place, number, pack in self.scalars:
            if self.given.get(place) is not (value := scalars[number]):
                self.kernel._set_arg_buf(place, pack(value))
                self.given[place] = value


def start(device: Device, calls: Sequence[Call], scalars: Scalars) -> None:
    queue = device.queue
    for call in calls:
        if call.scalars:
            call.give(scalars)
        if call.slices:
            for size, offset in call.slices:
                device.events.append((_start_carefully(device, queue, call, size, offset), call.launch))
                queue.flush()
        elif not (call.start and device.launches % device.event_spacing and queue is device.main_queue) or call.start():
            try:
                event = _enqueue(queue, call.kernel, call.size, call.local)
            except cl.Error:
                event = _start_carefully(device, queue, call, call.size, None)
            device.events.append((event, call.launch))
        device.latest = call.launch
        device.launches += 1


def put_in_lanes(device: Device, calls: Sequence[Call], routes: Sequence[Route]) -> None:
    fork = next(number for number, route in enumerate(routes) if route.lane == SIDE)
    gauges = {fork: max(fork - _HOSTS_LEAD, 0)}
    awaited = {*(route.after for route in routes), *gauges.values()}
    for number, (call, (lane, after)) in enumerate(zip(calls, routes, strict=True)):
        queue, signals, wait_list = device.lanes[lane], number in awaited, unwatched.wait_list(int(after is not None))
        quiet = call.start and not signals
        starter = unwatched.starter(queue, call.kernel, *call.size, *call.local, wait_list) if quiet else None
        call.lane = _Lane(queue, after, gauges.get(number), signals, wait_list, starter)


def start_in_lanes(device: Device, calls: Sequence[Call], scalars: Scalars) -> None:
    events: dict[int, Any] = {}
    try:
        for number, call in enumerate(calls):
            assert call.lane is not None
            queue, after, gauge, signals, wait_list, start_quietly = call.lane
            if gauge is not None and _has_ended(events[gauge]):
                start(device, calls[number:], scalars)
                return
            if call.scalars:
                call.give(scalars)
            if after is not None:
                wait_list[0] = events[after].int_ptr
            watched = not device.launches % device.event_spacing
            if watched or not start_quietly or start_quietly():
                awaited = [] if after is None else [events[after]]
                events[number] = _start_carefully(device, queue, call, call.size, None, awaited)
                if watched:
                    device.events.append((events[number], call.launch))
                if signals:
                    queue.flush()
            device.latest = call.launch
            device.launches += 1
    except BaseException:
        # Without the last launch, nothing on the main queue would wait for the side lane.
        for queue in device.lanes:
            with contextlib.suppress(cl.Error):
                queue.finish()
        raise


def _has_ended(event: Any) -> bool:
    return bool(event.command_execution_status <= cl.command_execution_status.COMPLETE)


def start_with_pauses(device: Device, calls: Sequence[Call], scalars: Scalars, pauses: Pauses) -> None:
    ends: dict[int | None, int] = {number: at + 1 for at, call in enumerate(calls) for _, number in call.buffers}
    done = 0
    while pauses:
        end = max(ends.get(pauses[0][0], 0), done)
        start(device, calls[done:end], scalars)
        done = end
        pauses.pop(0)[1]()
    start(device, calls[done:], scalars)


def _start_carefully(
    device: Device, queue: Any, call: Call, size: tuple[int], offset: tuple[int] | None, awaited: Sequence[Any] = ()
) -> Any:
    """Drivers find memory for a buffer at its first use, so a launch that fails is tried again with the pool empty."""
    for last in (False, True):
        try:
            return _enqueue(queue, call.kernel, size, call.local, offset, awaited)
        except cl.Error as error:
            code = error.code
        if code in LOST:
            raise device.lose(f"{status_name(code)} at {limits.describe(call.launch)}")
        if not last and code in SHORT_OF_MEMORY:
            device.pool.empty()
            device.drain()
    if code in (-4, -6):
        raise device.pool.shortage(f"the buffers of {limits.describe(call.launch)} do not fit")
    raise limits.refusal(call.launch, device.target, f"the driver answered {status_name(code)}")
