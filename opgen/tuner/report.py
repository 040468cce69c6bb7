"""What tuning tells the user: a line of progress, and each task's candidates with their times."""

from __future__ import annotations

import math
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass

from opgen.compiler.task import Choice
from opgen.tuner.results import Outcome
from opgen.tuner.search import Search


@dataclass(frozen=True)
class Report:
    """One task: how often it runs, the default, the winner, and every candidate that was tried, fastest first."""

    name: str
    flops: int
    traffic: int
    uses: int
    default: Choice
    choice: Choice
    candidates: tuple[Outcome, ...]

    def seconds(self, choice: Choice) -> float:
        return next((outcome.seconds for outcome in self.candidates if outcome.choice == choice), math.inf)


def report_of(search: Search) -> Report:
    task, tried = search.task, (outcome for outcome in search.outcomes.values() if outcome.status != "unfit")
    candidates = tuple(sorted(tried, key=lambda outcome: outcome.seconds))
    return Report(search.name, task.flops, task.traffic, search.weight, search.default, search.choice, candidates)


def totals(reports: Sequence[Report]) -> tuple[float, float]:
    """The seconds that the defaults take and that the winners take, over the tasks that have both times."""
    pairs = [(r.uses * r.seconds(r.default), r.uses * r.seconds(r.choice)) for r in reports]
    timed = [pair for pair in pairs if math.isfinite(sum(pair))]
    return sum(before for before, _ in timed), sum(after for _, after in timed)


def duration(seconds: float) -> str:
    if not math.isfinite(seconds):
        return "-"
    return f"{seconds * 1e6:.1f} us" if seconds < 1e-3 else f"{seconds * 1e3:.2f} ms"


class Progress:
    """On a terminal one line is redrawn. In a log, a line is added now and then."""

    def __init__(self, searches: Sequence[Search], budget: float) -> None:
        self._searches = [search for search in searches if search.limit]
        self._limit = f" of {budget:.0f}" if math.isfinite(budget) else ""
        self._terminal = sys.stderr.isatty()
        self._started = self._shown = time.monotonic()
        if self._searches and (self._terminal or len(self._searches) > 1):
            self._show("Tuning")

    def update(self) -> None:
        if self._searches and time.monotonic() - self._shown > (0.25 if self._terminal else 10):
            self._show("Tuning")

    def finish(self) -> None:
        if self._searches:
            self._show("Tuned", last=True)

    def _show(self, verb: str, last: bool = False) -> None:
        self._shown, searches = time.monotonic(), self._searches
        what = f"{len(searches)} kernels" if len(searches) > 1 else searches[0].name
        line = f"{verb} {what}: {self._shown - self._started:.0f}{'' if last else self._limit} s, "
        line += f"{sum(search.tried for search in searches)} candidates"
        outcomes = (outcome for search in searches for outcome in search.outcomes.values())
        if failed := sum(outcome.status in ("wrong", "crashed") for outcome in outcomes):
            line += f" ({failed} failed)"
        before, after = totals([report_of(search) for search in searches])
        if after:
            line += f", {duration(before)} -> {duration(after)} ({before / after:.2f}x)"
        if self._terminal:
            print(f"\r{line:<79}", end="\n" if last else "", file=sys.stderr, flush=True)
        else:
            print(line, file=sys.stderr, flush=True)
