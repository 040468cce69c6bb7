"""A plan on a device. Arguments are prepared ahead, so a launch costs little more than the driver's call."""

from __future__ import annotations

import statistics
import struct
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pyopencl as cl

from opgen.compiler.plan import Launch, Plan
from opgen.driver import limits, unwatched
from opgen.driver.failures import LOST, SHORT_OF_MEMORY, KernelRefusedError, status_name
from opgen.driver.memory import Block

if TYPE_CHECKING:
    from opgen.driver.device import Device

Blocks = Sequence[Block | None]
Scalars = Sequence[float]
# Actions to take in order, each after the last launch that uses its buffer. A run removes those that it has taken.
Pauses = list[tuple[int | None, Callable[[], object]]]
_enqueue: Any = cl.enqueue_nd_range_kernel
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


class _Call:
    """One launch with a kernel object of its own, whose constant arguments are set once."""

    __slots__ = (
        "buffers",
        "given",
        "kernel",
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
        places: dict[str, list[tuple[int, int]]] = {"buffer": [], "scratch": []}
        numbers: dict[str, list[tuple[int, int, Callable[[Any], bytes]]]] = {"scalar": [], "shift": []}
        for place, operand in enumerate(launch.operands):
            if operand.source == "value":
                self.kernel._set_arg_buf(place, _PACKERS[operand.type](operand.number))
            elif operand.source in ("faults", "counters"):
                self.kernel.set_arg(place, device.fault_slots if operand.source == "faults" else device.counters)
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


def _start(device: Device, calls: Sequence[_Call], scalars: Scalars) -> None:
    queue = device.queue
    for call in calls:
        if call.scalars:
            for place, number, pack in call.scalars:
                if call.given.get(place) is not (value := scalars[number]):
                    call.kernel._set_arg_buf(place, pack(value))
                    call.given[place] = value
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


def _start_with_pauses(device: Device, calls: Sequence[_Call], scalars: Scalars, pauses: Pauses) -> None:
    ends: dict[int | None, int] = {number: at + 1 for at, call in enumerate(calls) for _, number in call.buffers}
    done = 0
    while pauses:
        end = max(ends.get(pauses[0][0], 0), done)
        _start(device, calls[done:end], scalars)
        done = end
        pauses.pop(0)[1]()
    _start(device, calls[done:], scalars)


def _start_carefully(device: Device, queue: Any, call: _Call, size: tuple[int], offset: tuple[int] | None) -> Any:
    """Drivers find memory for a buffer at its first use, so a launch that fails is tried again with the pool empty."""
    for last in (False, True):
        try:
            return _enqueue(queue, call.kernel, size, call.local, offset)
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


class Executable:
    """A built plan. `blocks` and `shifts` are indexed by the job's buffer numbers, and `scalars` by argument number.

    Whoever made the plan may set `step_down`, which gives another plan when a launch is refused, and `repeatable`,
    which says that running part of the plan and then all of it does no harm.
    """

    def __init__(self, device: Device, plan: Plan, keep: bool = True) -> None:
        self.device = device
        self.step_down: Callable[[KernelRefusedError], Plan] | None = None
        self.repeatable = False
        self.runs = 0
        self._adopt(plan, keep)

    def _adopt(self, plan: Plan, keep: bool = True) -> None:
        device = self.device
        launches = [launch for launch in plan.launches if launch.groups]
        sources = device.kernels_of(plan)
        programs = device.programs.get(sources, keep)
        self._parts = list(zip(launches, programs, (source.name for source in sources), strict=True))
        calls = self._new_calls()
        for call in calls:
            limits.check_kernel(call.launch, call.kernel, device.info, device.target, device.kernel_group_limit)
        self.plan, self._calls, self._faults = plan, calls, dict(plan.faults)

    def _new_calls(self) -> list[_Call]:
        calls = []
        for launch, program, name in self._parts:
            try:
                calls.append(_Call(self.device, launch, program, name))
            except cl.Error as error:
                reason = f"{error.routine} answered {status_name(error.code)}"
                raise limits.refusal(launch, self.device.target, reason) from None
        return calls

    def run(
        self, blocks: Blocks, scalars: Scalars = (), shifts: Sequence[int] = (), pauses: Pauses | None = None
    ) -> None:
        """Queues the launches and returns at once."""
        device = self.device
        if device.fatal is not None:
            raise device.fatal()
        with device.lock:
            sizes = self.plan.scratch
            scratch = [device.pool.allocate(size) for size in sizes] if sizes else ()
            for call in self._calls:
                call.point_at(blocks, scratch, shifts)
            if not self._launch(self._calls, scalars, pauses):
                self.run(blocks, scalars, shifts, pauses)

    def _launch(self, calls: Sequence[_Call], scalars: Scalars, pauses: Pauses | None) -> bool:
        """False if the plan had to be replaced, and the new one is still to be run."""
        device = self.device
        if len(device.events) * device.event_spacing > device.MOST_IN_FLIGHT:
            device.catch_up()
        if self._faults:
            device.fault_messages.update(self._faults)
        before = device.launches, len(device.events)
        self.runs += 1
        try:
            if pauses:
                _start_with_pauses(device, calls, scalars, pauses)
            else:
                _start(device, calls, scalars)
        except KernelRefusedError as refusal:
            if self.step_down is None:
                raise
            partly_run = (device.launches, len(device.events)) != before
            self._adopt(self.step_down(refusal))
            if partly_run and not self.repeatable:
                message = f"{refusal} Tensors that change in place may be partly updated. The next call avoids it."
                raise KernelRefusedError(message, refusal.kernel) from None
            return False
        return True

    def bind(self, blocks: Blocks, shifts: Sequence[int] = ()) -> Bound:
        return Bound(self, blocks, shifts)

    def time(self, blocks: Blocks, scalars: Scalars = (), shifts: Sequence[int] = (), repeats: int = 5) -> list[float]:
        """Runs the plan `repeats` times, and gives the median seconds of each launch."""
        return self.bind(blocks, shifts).time(scalars, repeats)


class Bound:
    """An executable with its scratch memory allocated and its buffers set. It keeps its blocks alive."""

    def __init__(self, executable: Executable, blocks: Blocks, shifts: Sequence[int] = ()) -> None:
        self.executable, self._blocks, self._shifts = executable, list(blocks), list(shifts) or [0] * len(blocks)
        self._bind()

    def _bind(self) -> None:
        self.plan = self.executable.plan
        self._scratch = [self.executable.device.allocate(size) for size in self.plan.scratch]
        self._calls = self.executable._new_calls()
        self._users: dict[int, list[_Call]] = {}
        for call in self._calls:
            call.point_at(self._blocks, self._scratch, self._shifts)
            for number in {number for _, number in call.buffers}:
                self._users.setdefault(number, []).append(call)

    def rebind(self, number: int, block: Block, shift: int = 0) -> None:
        """Gives one buffer another block. Only the launches that use it are touched."""
        with self.executable.device.lock:
            self._blocks[number], self._shifts[number] = block, shift
            for call in self._users.get(number, ()):
                call.point_at(self._blocks, self._scratch, self._shifts)

    def run(self, scalars: Scalars = (), pauses: Pauses | None = None) -> None:
        device = self.executable.device
        if device.fatal is not None:
            raise device.fatal()
        with device.lock:
            while True:
                if self.plan is not self.executable.plan:
                    self._bind()
                if self.executable._launch(self._calls, scalars, pauses):
                    break
            device.queue.flush()

    def time(self, scalars: Scalars = (), repeats: int = 5) -> list[float]:
        """Runs the plan `repeats` times, and gives the median seconds of each launch."""
        with self.executable.device.profiling() as records:
            for _ in range(repeats):
                self.run(scalars)
        spans: dict[int, list[int]] = {}
        for launch, start, end in records:
            spans.setdefault(id(launch), []).append(end - start)
        seconds = []
        for call in self._calls:
            parts, count = spans[id(call.launch)], len(call.slices) or 1
            seconds.append(statistics.median(sum(parts[at : at + count]) for at in range(0, len(parts), count)) / 1e9)
        return [seconds.pop(0) if launch.groups else 0.0 for launch in self.plan.launches]


def measure_tick(queue: Any, buffer: Any) -> float:
    """Nanoseconds in one unit of event time, by the wall clock. On Apple's GPUs it is about 42, not 1."""
    marks, host = [], np.zeros(1, np.int64)
    ratio = 1.0
    for pause in (0.0, 0.01, 0.02, 0.04, 0.08):
        time.sleep(pause)
        marks.append((cl.enqueue_copy(queue, host, buffer).profile.end, time.perf_counter()))
        if len(marks) > 1 and marks[-1][0] > marks[-2][0]:
            ratio = (marks[-1][1] - marks[-2][1]) * 1e9 / (marks[-1][0] - marks[-2][0])
            if 0.67 < ratio < 1.5:
                return 1.0
    return ratio
