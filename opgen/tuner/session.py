"""Runs many searches on many workers. Builds overlap; timing has the device to itself; costly tasks get the time."""

from __future__ import annotations

import contextlib
import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence

from opgen import threads
from opgen.compiler.plan import Launch
from opgen.driver import Device
from opgen.tuner import workers
from opgen.tuner.bench import Batch, Bench
from opgen.tuner.results import Outcome
from opgen.tuner.search import Experience, Search
from opgen.tuner.workers import Worker, WorkerFailed

# Seconds for one candidate before its worker counts as hung, beside what the size of the task allows.
HANG_SECONDS = 40.0
_SLOWEST_FLOPS = 5e8
# How many times longer the second try of a kernel that a run needs may take.
SECOND_PATIENCE = 6
_BATCH = 3
_SHARE_FOR_SEARCH = 0.88
_log = logging.getLogger("opgen")
_experience: dict[str, Experience] = {}


class _Turns:
    """A lock that many may share or one may own. One who waits to own it goes first."""

    def __init__(self) -> None:
        self._owner, self._changed, self._sharers = threading.Lock(), threading.Condition(), 0

    @contextlib.contextmanager
    def shared(self) -> Iterator[None]:
        with self._owner, self._changed:
            self._sharers += 1
        try:
            yield
        finally:
            with self._changed:
                self._sharers -= 1
                self._changed.notify_all()

    @contextlib.contextmanager
    def owned(self) -> Iterator[None]:
        with self._owner:
            with self._changed:
                self._changed.wait_for(lambda: not self._sharers)
            yield


class Session:
    """`on_progress` is called, under a lock, whenever a search has learnt something.

    Every search gets a candidate that works, however long that takes. The rest of the work ends with the budget.
    """

    def __init__(
        self, device: Device, searches: Sequence[Search], budget: float, on_progress: Callable[[Search], None]
    ) -> None:
        self._device, self._searches, self._budget, self._on_progress = device, searches, budget, on_progress
        self._experience = _experience.setdefault(device.key, Experience())
        self._changed, self._turns = threading.Condition(), _Turns()
        self._hired: set[Worker] = set()
        self._confirmed: set[Search] = set()
        self._busy, self._stopping = 0, False
        self.shorthanded = False

    def run(self, worker_count: int) -> None:
        """With no workers, or none that starts, candidates are checked in this process and nothing is searched."""
        self._device.drain()
        self._started = time.monotonic()
        if worker_count:
            failures = list(threads.each(self._serve, _crews(worker_count), worker_count, self._stop))
            if any(failures) and not any(search.tried for search in self._searches):
                self.shorthanded = True
                _log.warning("Tuning is skipped, because its worker did not start: %s", max(failures))
        self._settle_here()

    def _stop(self) -> None:
        with self._changed:
            self._stopping = True
            for worker in self._hired:
                worker.kill()
            self._changed.notify_all()

    def _settle_here(self) -> None:
        unsettled = [search for search in self._searches if search.unsettled]
        if not unsettled:
            return
        bench = Bench(self._device.sibling())
        bench.device.target = unsettled[0].target
        if len(unsettled) > 1:
            bench.build_together([(search.task, search.guess) for search in unsettled])
        for search in unsettled:
            search.limit = 0
            while search.unsettled:
                choices = tuple(search.propose(1, self._experience))
                batch = Batch(search.task, search.target, choices, search.expected, keep=True, timed=False)
                search.expected = bench.prepare(batch)
                search.learn(bench.measure(), self._experience)
            self._on_progress(search)
        bench.release()

    def _serve(self, crew: int) -> str:
        """One worker's share of the session. Gives the reason if the worker would not start."""
        worker: Worker | None = None
        search: Search | None = None
        try:
            while job := self._take(search):
                search, batch = job
                outcomes: list[Outcome] = []
                try:
                    if worker is None:
                        self._hired.add(worker := workers.hire(self._device, crew))
                    outcomes = self._try(worker, search, batch)
                except WorkerFailed as failure:
                    if worker is None:
                        return str(failure)
                    worker, outcomes = None, self._blame(search, batch, str(failure))
                finally:
                    self._give_back(search, batch, outcomes)
        except BaseException:
            self._stop()
            raise
        finally:
            if worker is not None:
                self._hired.discard(worker)
                workers.dismiss(worker)
        return ""

    def _try(self, worker: Worker, search: Search, batch: Batch) -> list[Outcome]:
        on_gpu = self._device.info.target.kind == "gpu"
        running = batch.task.flops / _SLOWEST_FLOPS / self._device.info.target.compute_units
        patience = HANG_SECONDS * (SECOND_PATIENCE if search.excused.intersection(batch.choices) else 1)
        timeout = (patience + running) * len(batch.choices)
        # On a CPU, a build would take cores from the kernel that is being timed.
        with contextlib.nullcontext() if on_gpu else self._turns.shared():
            search.expected = worker.call("prepare", batch, timeout=timeout) or search.expected
        with self._turns.owned() if on_gpu or batch.timed else self._turns.shared():
            outcomes: list[Outcome] = worker.call("measure", timeout=patience / 4 + running * len(batch.choices))
        return outcomes

    def _blame(self, search: Search, batch: Batch, reason: str) -> list[Outcome]:
        """A candidate is blamed only when it fails alone.

        One that the run needs has to fail twice, since a busy device or a lack of memory can also end a worker.
        """
        with self._changed:
            if self._stopping:
                return []
            alone = len(batch.choices) == 1
            if not alone or search.best is None and batch.choices[0] not in search.excused:
                search.excused.update(batch.choices if alone else ())
                search.suspects += batch.choices
                return []
        return [Outcome(batch.choices[0], "crashed", detail=reason)]

    def _give_back(self, search: Search, batch: Batch, outcomes: list[Outcome]) -> None:
        with self._changed:
            self._busy -= 1
            search.pending.difference_update(batch.choices)
            if outcomes:
                if batch.checked:
                    search.learn(outcomes, self._experience)
                else:
                    search.confirm(outcomes)
                self._on_progress(search)
            self._changed.notify_all()

    def _take(self, last: Search | None) -> tuple[Search, Batch] | None:
        with self._changed:
            while not self._stopping:
                if job := self._next(last):
                    self._busy += 1
                    return job
                if not self._busy:
                    break
                self._changed.wait()
            return None

    def _next(self, last: Search | None) -> tuple[Search, Batch] | None:
        for search in self._searches:
            if search.unsettled and not search.pending:
                return search, self._batch(search, keep=True)
        if time.monotonic() - self._started < self._budget * _SHARE_FOR_SEARCH:
            # Staying with a task saves setting up its buffers again.
            urgency = {search: search.urgency * (1.5 if search is last else 1) for search in self._searches}
            for search in sorted(filter(urgency.get, urgency), key=lambda search: -urgency[search]):
                if (batch := self._batch(search)).choices:
                    return search, batch
        for search in self._searches:
            if search not in self._confirmed and (finalists := search.finalists):
                self._confirmed.add(search)
                search.limit = search.tried
                return search, Batch(search.task, search.target, finalists, search.expected, keep=True, checked=False)
        return None

    def _batch(self, search: Search, keep: bool = False) -> Batch:
        best, choices = search.best, tuple(search.propose(_BATCH, self._experience))
        seconds = best.seconds if best else math.inf
        # A CPU is shared, and its speed drifts by more than most candidates differ.
        anchor = best.choice if best and seconds < math.inf and self._device.info.target.kind == "cpu" else None
        timed = search.limit > 0
        return Batch(search.task, search.target, choices, search.expected, seconds, keep, timed=timed, anchor=anchor)


def _crews(worker_count: int) -> list[int]:
    """The seats that each worker may choose from. The first needs none, so that no process has to do without."""
    return [0, *[worker_count - 1] * (worker_count - 1)]


def build_in_workers(device: Device, launches: Sequence[Launch], worker_count: int) -> None:
    """Fills the binary cache. Most drivers compile one program at a time in a process, whatever its threads."""
    hired: list[Worker] = []
    stopping = threading.Event()

    def build(job: tuple[Sequence[Launch], int]) -> None:
        share, crew = job
        with contextlib.suppress(WorkerFailed):
            hired.append(worker := workers.hire(device, crew))
            if not stopping.is_set():
                worker.call("compile", share, timeout=HANG_SECONDS * len(share))
            hired.remove(worker)
            workers.dismiss(worker)

    def stop() -> None:
        stopping.set()
        for worker in hired.copy():
            worker.kill()

    by_size = sorted(launches, key=lambda launch: len(launch.source))
    shares = [by_size[start::worker_count] for start in range(worker_count)]
    list(threads.each(build, zip(shares, _crews(worker_count), strict=True), worker_count, stop))
