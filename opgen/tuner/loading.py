"""From a job to an executable: a bundle if there is one, else the plan cache, else the compiler and the tuner."""

from __future__ import annotations

import contextlib
import gc
import logging
import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from opgen.compiler import pipeline
from opgen.compiler.ir.statements import Check, reads
from opgen.compiler.job import Job, View
from opgen.compiler.plan import Plan
from opgen.compiler.schedules import strand
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Task
from opgen.driver import Device, Executable, KernelRefusedError
from opgen.errors import StateError
from opgen.tuner import bundles as bundle_files
from opgen.tuner import choosing, plans, relaying, settings
from opgen.tuner.features import target_for
from opgen.tuner.midrun import Activity
from opgen.tuner.report import Report, report_of
from opgen.tuner.results import Outcome, Results
from opgen.tuner.search import Search
from opgen.tuner.session import build_in_workers
from opgen.tuner.settings import Effort

_log = logging.getLogger("opgen")
_lock = threading.RLock()
_activity = Activity()
_watchers: list[list[Job]] = []


def executable_for(job: Job, device: Device, bundles: Iterable[str | os.PathLike[str]] = ()) -> Executable:
    """`bundles` are package folders. Kernels that the device refuses, now or at launch, give way to simpler ones."""
    if device.fatal is not None:
        raise device.fatal()
    with _lock:
        for jobs in _watchers:
            jobs.append(job)
        compilation = _Compilation(job, device)
        executable = compilation.load(compilation.stored(bundles) or compilation.compile())
        _activity.note(job, executable)
    executable.step_down = compilation.step_down
    executable.repeatable = _is_repeatable(job)
    return executable


@contextlib.contextmanager
def watching() -> Iterator[list[Job]]:
    """A list of the jobs that are loaded inside the block."""
    _watchers.append([])
    try:
        yield _watchers[-1]
    finally:
        _watchers.pop()


def tune(jobs: Sequence[Job], device: Device) -> list[Report]:
    """Tunes the jobs' tasks together, under one budget, and reports on each task, the costliest first."""
    with _lock:
        target = target_for(jobs, device)
        demands = choosing.demands_of(pipeline.prepare(job, target) for job in jobs)
        choices, searches = choosing.choose(demands, device, target, settings.current())
    results, searched = Results(device, target), {search.task.key: search for search in searches}
    reports = []
    for task, name, uses in demands:
        search = searched.get(task.key) or Search(task, target, 0, (), results.trials(task.key), uses, name)
        reports.append(replace(report_of(search), choice=choices[task.key]))
    return sorted(reports, key=lambda report: -report.uses * report.seconds(report.choice))


class _Compilation:
    """A job on its way to a plan that the device accepts. The style and the target shrink as kernels are refused."""

    def __init__(self, job: Job, device: Device) -> None:
        self.job, self.device, self.key = job, device, plans.job_key(job)
        self.settings = settings.current()
        if self.settings.bounded and _activity.is_mid_run(job):
            self.settings = replace(self.settings, effort=Effort.OFF)
        self._target: Target | None = None
        self._choices: dict[Task, Choice] | None = None

    @property
    def _full_target(self) -> Target:
        return target_for([self.job], self.device)

    def stored(self, packages: Iterable[str | os.PathLike[str]]) -> Plan | None:
        allowed = settings.generator_allowed()
        asks_for_more = self.settings.effort is Effort.FULL or bundle_files.is_recording()
        if not (allowed and asks_for_more):
            plan = bundle_files.find(self.key, self.device, packages, any_generator=not allowed)
            if plan is not None:
                return plan
        results = Results(self.device, self._full_target)
        plan, choices = plans.cached(self.key, self.device) or (None, {})
        needed = choosing.effort_needed(self.settings) if allowed else Effort.OFF
        for task, choice in choices.items():
            winner = results.winner(task)
            if winner is None or str(winner[0]) != choice or winner[1] < needed:
                return None
        return plan

    def compile(self) -> Plan:
        if not settings.generator_allowed():
            ops = dict.fromkeys(statement.origin.op for step in self.job.steps for statement in step.program)
            raise StateError(
                f"OPGEN_GENERATOR is off, and no bundle or cache has kernels for {', '.join(list(ops)[:8])} at these "
                f"shapes on {self.device.name}. Make them with `opgen build --tune WORKLOAD`."
            )
        target = self._target = self._target or self._full_target
        with _without_full_collections():
            graph = pipeline.prepare(self.job, target)
        choices, _ = choosing.choose(choosing.demands_of([graph]), self.device, target, self.settings)
        if any(task.shares and choices[task.key] == PORTABLE for task in graph.tasks):
            self._target = replace(target, strands=False)
            return self.compile()
        with _without_full_collections():
            plan, self._choices = relaying.assemble(graph, target, choices, Results(self.device, target))
        # A plan for a shrunken target is the end of a road: tuning on the full target must not replace it.
        own = {key: str(choice) for key, choice in choices.items()} if target == self._full_target else {}
        plans.store(self.key, self.device, plan, own)
        return plan

    def load(self, plan: Plan) -> Executable:
        """Loads the plan, or the first on the way down that builds."""
        while True:
            try:
                self._build_ahead(plan)
                executable = self.device.load(plan)
            except KernelRefusedError as refusal:
                plan = self.avoiding(refusal)
            else:
                bundle_files.record(self.key, self.device, plan)
                return executable

    def step_down(self, refusal: KernelRefusedError) -> Plan:
        with _lock:
            self.settings = replace(self.settings, effort=Effort.OFF, resume=False)
            return self.load(self.avoiding(refusal)).plan

    def _build_ahead(self, plan: Plan) -> None:
        if choosing.worker_count(self.device, self.settings, len(plan.launches)):
            missing = self.device.programs.missing(self.device.kernels_of(plan))
            if count := choosing.worker_count(self.device, self.settings, len(missing)):
                build_in_workers(self.device, missing, count)

    def avoiding(self, refusal: KernelRefusedError) -> Plan:
        """Another choice for the kernel's task; else no relays or strands, smaller groups, or portable kernels."""
        _log.info("%s Stepping down.", refusal)
        plan = self.compile() if self._choices is None else None
        if plan is not None and refusal.kernel not in {launch.name for launch in plan.launches}:
            # The refused kernel came from a bundle, or from an earlier step down.
            return plan
        assert self._target is not None and self._choices is not None
        for task, choice in self._choices.items():
            launches = () if choice == PORTABLE else pipeline.plan_task(task, self._target, choice).launches
            if refusal.kernel in {launch.name for launch in launches}:
                outcome = Outcome(choice, "refused", detail=str(refusal))
                Results(self.device, self._target).save(task, [outcome], None, Effort.OFF, searched=False)
                return self.compile()
        if refusal.kernel.startswith(strand.NAME) and self._target.strands:
            self._target = replace(self._target, strands=False)
        elif "relay" in self._target.features:  # The arena goes with it, and its kernels are not those of any task.
            self._target = replace(self._target, features=tuple(f for f in self._target.features if f != "relay"))
        elif refusal.log is None and self._target.group_limit > 1:
            smaller = refusal.group_limit or min(self._target.group_limit, 256) // 4
            self._target = replace(self._target, max_group=max(min(smaller, self._target.group_limit - 1), 1))
        elif self.job.style != "portable":
            self.job = replace(self.job, style="portable")
        else:
            raise refusal.as_final() from None
        return self.compile()


@contextlib.contextmanager
def _without_full_collections() -> Iterator[None]:
    """Each would go over every node so far, so that their cost would grow faster than the program."""
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], 2**30)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _is_repeatable(job: Job) -> bool:
    """Whether no external buffer is read and then written, so that running the job twice is as running it once."""
    read: set[int] = set()
    for step in job.steps:
        read.update(source.buffer for source in step.scalars.values() if isinstance(source, View))
        for statement in step.program:
            read.update(step.views[array.name].buffer for array in reads(statement) if array.name in step.views)
            view = None if isinstance(statement, Check) else step.views.get(statement.target.name)
            if view is not None and view.buffer in read and job.buffers[view.buffer].external:
                return False
    return True
