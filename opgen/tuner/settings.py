"""How much tuning is wanted: the environment's word, unless a `tuning` block says otherwise."""

from __future__ import annotations

import contextlib
import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from opgen.errors import ArgumentError


class Effort(IntEnum):
    """At every level, a scheduled kernel's values are checked before it is used."""

    OFF = 0
    QUICK = 1
    FULL = 2


# Stored in place of an effort when a search has nothing left to try.
EXHAUSTED = 3


@dataclass(frozen=True)
class Settings:
    """`budget` is the seconds of search for each job. With `resume`, searches that ran out of time go on.

    With `evenly`, every kernel gets the same share of the budget, however little it costs.
    """

    effort: Effort
    budget: float | None = None
    workers: int | None = None
    resume: bool = False
    evenly: bool = False

    @property
    def bounded(self) -> bool:
        """Whether the tuner picks what to search and for how long, as it does unless it is told otherwise."""
        return self.effort is Effort.QUICK and self.budget is None


_overrides: list[Settings] = []


def current() -> Settings:
    if _overrides:
        return _overrides[-1]
    word = os.environ.get("OPGEN_TUNE") or "quick"
    if word.upper() not in Effort.__members__:
        raise ArgumentError(f"OPGEN_TUNE is '{word}', but must be off, quick or full.")
    workers = _number("OPGEN_TUNE_WORKERS")
    return Settings(Effort[word.upper()], _number("OPGEN_TUNE_BUDGET"), None if workers is None else int(workers))


@contextlib.contextmanager
def tuning(effort: Effort, budget: float | None = None, resume: bool = False, evenly: bool = False) -> Iterator[None]:
    """Overrides `OPGEN_TUNE`, and `OPGEN_TUNE_BUDGET` if a budget is given, for jobs that are compiled inside."""
    outer = current()
    budget = outer.budget if budget is None else budget
    _overrides.append(replace(outer, effort=effort, budget=budget, resume=resume, evenly=evenly))
    try:
        yield
    finally:
        _overrides.pop()


def generator_allowed() -> bool:
    word = os.environ.get("OPGEN_GENERATOR") or "on"
    if word not in ("on", "off"):
        raise ArgumentError(f"OPGEN_GENERATOR is '{word}', but must be on or off.")
    return word == "on"


def _number(variable: str) -> float | None:
    text = os.environ.get(variable)
    if not text:
        return None
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise ArgumentError(f"{variable} is '{text}', but must be a number that is not negative.")
