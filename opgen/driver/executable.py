"""A plan on a device: built, bound to its memory, and replaced by another if the driver refuses it."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pyopencl as cl

from opgen.compiler.plan import Plan
from opgen.driver import limits
from opgen.driver.calls import Call, Pauses, Scalars, put_in_lanes, start, start_in_lanes, start_with_pauses
from opgen.driver.failures import KernelRefusedError, status_name
from opgen.driver.memory import Block

if TYPE_CHECKING:
    from opgen.driver.device import Device

Blocks = Sequence[Block | None]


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
        calls = self._new_calls(plan)
        for call in calls:
            limits.check_kernel(call.launch, call.kernel, device.info, device.target, device.kernel_group_limit)
        self.plan, self._calls, self._faults = plan, calls, dict(plan.faults)

    def _new_calls(self, plan: Plan) -> list[Call]:
        calls = []
        for launch, program, name in self._parts:
            try:
                calls.append(Call(self.device, launch, program, name))
            except cl.Error as error:
                reason = f"{error.routine} answered {status_name(error.code)}"
                raise limits.refusal(launch, self.device.target, reason) from None
        if plan.routes and len(plan.routes) == len(calls) and not any(call.slices for call in calls):
            put_in_lanes(self.device, calls, plan.routes)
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

    def _launch(self, calls: Sequence[Call], scalars: Scalars, pauses: Pauses | None) -> bool:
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
                start_with_pauses(device, calls, scalars, pauses)
            elif calls and calls[0].lane and device.queue is device.main_queue:
                start_in_lanes(device, calls, scalars)
            else:
                start(device, calls, scalars)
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
        self._calls = self.executable._new_calls(self.plan)
        self._users: dict[int, list[Call]] = {}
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
        for launch, begin, end in records:
            spans.setdefault(id(launch), []).append(end - begin)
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
