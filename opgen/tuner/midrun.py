"""Quick tuning belongs before a run. This tells when one is under way, by rules that do not depend on the clock."""

from __future__ import annotations

from weakref import WeakSet

from opgen.compiler.job import Job
from opgen.driver import Executable

# A kernel is worth a quick search above either of these sizes.
_COSTLY_FLOPS, _COSTLY_TRAFFIC = 2e7, 4e6
_RUNS_OF_A_LOOP = 32


def is_costly(flops: int, traffic: int) -> bool:
    return flops >= _COSTLY_FLOPS or traffic >= _COSTLY_TRAFFIC


class Activity:
    """What a process has loaded so far."""

    def __init__(self) -> None:
        self._costly: WeakSet[Executable] = WeakSet()
        self._outlines: set[int] = set()

    def note(self, job: Job, executable: Executable) -> None:
        if any(is_costly(launch.flops, launch.traffic) for launch in executable.plan.launches):
            self._costly.add(executable)
            if len(job.steps) > 1:
                self._outlines.add(_outline(job))

    def is_mid_run(self, job: Job) -> bool:
        """Whether the job is a known step at other sizes, or costly work has been going round a loop."""
        return _outline(job) in self._outlines or any(each.runs >= _RUNS_OF_A_LOOP for each in self._costly)


def _outline(job: Job) -> int:
    return hash(tuple((step.program[0].origin.op, step.precision) for step in job.steps if step.program))
