"""Decides how each task is run: from stored results, from a near shape, or by a search."""

from __future__ import annotations

import contextlib
import logging
import math
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import filelock

from opgen import storage
from opgen.compiler.pipeline import Graph
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task
from opgen.driver import Device
from opgen.tuner import workers
from opgen.tuner.midrun import is_costly
from opgen.tuner.report import Progress
from opgen.tuner.results import Results, is_near, stands_for
from opgen.tuner.search import Search
from opgen.tuner.session import Session
from opgen.tuner.settings import EXHAUSTED, Effort, Settings

# Quick tuning searches for so long for each costly task, and for so long in all in one process.
_QUICK_SECONDS_EACH, _QUICK_SECONDS_IN_ALL = 3.0, 100.0
_QUICK_CANDIDATES, _FULL_CANDIDATES = 24, 160
# Below this many tasks to check for each worker, starting workers costs more than they save.
_CHECKS_FOR_WORKER = 4
_LONGEST_WAIT = 600
_log = logging.getLogger("opgen")
_quick_seconds_spent = 0.0


class Demand(NamedTuple):
    """A task, the ops that it came from, and how often it runs."""

    task: Task
    name: str
    uses: int


def demands_of(graphs: Iterable[Graph]) -> list[Demand]:
    """The distinct tasks whose schedule is open, the largest first."""
    works = [work for graph in graphs for work in graph.works if not work.portable]
    uses = Counter(work.task.key for work in works)
    demands = [
        Demand(work.task, ", ".join([*work.ops[:4], *["..."] * (len(work.ops) > 4)]), uses[key])
        for key, work in {work.task.key: work for work in works}.items()
    ]
    return sorted(demands, key=lambda demand: -demand.uses * (demand.task.flops + 10 * demand.task.traffic))


def effort_needed(settings: Settings) -> int:
    if settings.budget == 0 or settings.workers == 0:
        return Effort.OFF
    return EXHAUSTED if settings.resume else settings.effort


def worker_count(device: Device, settings: Settings, builds: int | None = None) -> int:
    """How many workers to search with, or to share `builds` among. For the latter, fewer than three is not worth it."""
    count = workers.usual_count(device) if settings.workers is None else settings.workers
    if builds is None:
        return count
    count = min(count, builds // _CHECKS_FOR_WORKER)
    return count if count > 2 else 0


def choose(
    demands: Sequence[Demand], device: Device, target: Target, settings: Settings
) -> tuple[dict[str, Choice], list[Search]]:
    """A choice for each task's key, and the searches that it took."""
    global _quick_seconds_spent
    results = Results(device, target)
    choices, searches = _survey(demands, results, target, settings)
    if any(search.limit for search in searches):
        with _machine_to_ourselves(device) as waited:
            if waited:
                choices, searches = _survey(demands, results, target, settings)
            budget, started = settings.budget or math.inf, time.monotonic()
            if settings.bounded:
                each = _QUICK_SECONDS_EACH * sum(search.limit > 0 for search in searches)
                budget = min(each, _QUICK_SECONDS_IN_ALL - _quick_seconds_spent)
            _run(searches, device, results, settings, budget)
            _quick_seconds_spent += (time.monotonic() - started) * settings.bounded
    elif searches:
        _run(searches, device, results, settings, 0)
    return choices | {search.task.key: search.choice for search in searches}, searches


@contextlib.contextmanager
def _machine_to_ourselves(device: Device) -> Iterator[bool]:
    """Processes that tune at once would spoil each other's times and repeat each other's work. Says if it waited."""
    lock, waited = filelock.FileLock(storage.cache_folder() / f"tuning-{device.info.key}.lock"), False
    with contextlib.suppress(OSError, NotImplementedError):
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            print(f"Waiting for another process that is tuning on {device.name}.", file=sys.stderr)
            waited = True
            lock.acquire(timeout=_LONGEST_WAIT)
    try:
        yield waited
    finally:
        lock.release()


def _survey(
    demands: Sequence[Demand], results: Results, target: Target, settings: Settings
) -> tuple[dict[str, Choice], list[Search]]:
    """The choices that are settled, and a search, or a mere check, for each other task."""
    bounded = settings.bounded
    seconds_left = _QUICK_SECONDS_IN_ALL - _quick_seconds_spent if bounded else math.inf
    may_search = effort_needed(settings) > Effort.OFF and seconds_left >= 1
    choices, searches = {}, []
    for task, name, weight in demands:
        known = results.winner(task.key)
        if known is not None and known[1] >= effort_needed(settings):
            choices[task.key] = known[0]
            continue
        starts = results.starts(task)
        limit = _FULL_CANDIDATES if may_search else 0
        if bounded and may_search:
            costly = is_costly(task.flops, task.traffic)
            covered = any(start.valid and stands_for(start.sizes, task.sizes) for start in starts)
            limit = _QUICK_CANDIDATES if costly and not covered else 0
        # A start that is not going to be timed against the default has to come from a near shape on this machine.
        usable = [s.choice for s in starts if limit or (is_near(s.sizes, task.sizes) and not s.shipped)]
        searches.append(Search(task, target, limit, usable, results.trials(task.key), weight, name, settings.evenly))
    return choices, searches


def _run(searches: list[Search], device: Device, results: Results, settings: Settings, budget: float) -> None:
    global _quick_seconds_spent
    progress = Progress(searches, budget)
    saved = {search: dict(search.outcomes) for search in searches}

    def save(search: Search, effort: int = Effort.OFF) -> None:
        fresh = [outcome for key, outcome in search.outcomes.items() if saved[search].get(key) is not outcome]
        saved[search] = dict(search.outcomes)
        for outcome in fresh:
            if outcome.status in ("wrong", "crashed"):
                what = "gave wrong values" if outcome.status == "wrong" else "crashed"
                level = logging.WARNING if outcome.choice == search.default else logging.INFO
                message = "On %s, the kernel `%s` for %s %s, and is not used: %s"
                _log.log(level, message, device.name, outcome.choice, search.name, what, outcome.detail)
        best = None if search.unsettled or search.starved else search.choice
        results.save(search.task, fresh, best, effort, searched=len(search.ranking) > 2)
        progress.update()

    searching = any(search.limit for search in searches)
    session = Session(device, searches, budget, save)
    try:
        session.run(worker_count(device, settings, None if searching else len(searches)))
    finally:
        progress.finish()
    if searching and session.shorthanded:
        _quick_seconds_spent = _QUICK_SECONDS_IN_ALL
        return
    # Until here, results are stored as untuned: an interrupted run keeps them, and the next one goes on from them.
    for search in searches:
        finished = search.exhausted or search.tried >= _FULL_CANDIDATES
        save(search, EXHAUSTED if finished else min(settings.effort, effort_needed(settings)))
