"""What tuning has found: each candidate that was tried, each task's winner, and winners to start from elsewhere."""

from __future__ import annotations

import functools
import json
import logging
import math
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from opgen import storage
from opgen.compiler.ir.nodes import digest_of
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task
from opgen.driver import Device
from opgen.tuner.plans import MALFORMED, generator_key

Status = Literal["ok", "unfit", "refused", "wrong", "crashed", "no memory"]
STARTS = Path(__file__).with_name("starts")
_STARTS_FORMAT = 1
_log = logging.getLogger("opgen")
# `scope` is the device, driver and generator that a row is valid for. To any other, a winner is only a place to start.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS winners (
    scope TEXT, task TEXT, kin TEXT, family TEXT, sizes TEXT, choice TEXT, effort INTEGER, searched INTEGER, made REAL,
    PRIMARY KEY (scope, task));
CREATE INDEX IF NOT EXISTS by_family ON winners (kin, family);
CREATE TABLE IF NOT EXISTS trials (
    scope TEXT, task TEXT, choice TEXT, status TEXT, seconds REAL, PRIMARY KEY (scope, task, choice));
CREATE TABLE IF NOT EXISTS features (scope TEXT, name TEXT, works INTEGER, PRIMARY KEY (scope, name));
"""


@dataclass(frozen=True)
class Outcome:
    """What became of one candidate."""

    choice: Choice
    status: Status
    seconds: float = math.inf
    detail: str = ""


@dataclass(frozen=True)
class Start:
    """The winner of a search for a task of the same family. It is `valid` if this driver and generator measured it.

    One that is `shipped` comes from another machine.
    """

    choice: Choice
    sizes: tuple[int, ...]
    valid: bool = False
    shipped: bool = False


def parse_choice(text: str) -> Choice | None:
    """The reverse of `str(choice)`."""
    if not isinstance(text, str) or not re.fullmatch(r"[^\s=]+( \w+=-?\d{1,18})*", text):
        return None
    schedule, *pairs = text.split()
    return Choice.of(schedule, {name: int(value) for name, value in (pair.split("=") for pair in pairs)})


def distance(first: Sequence[int], second: Sequence[int]) -> float:
    if len(first) != len(second):
        return math.inf
    return sum(abs(math.log2((abs(a) + 0.01) / (abs(b) + 0.01))) for a, b in zip(first, second, strict=True))


def is_near(first: Sequence[int], second: Sequence[int]) -> bool:
    """Whether one task's winner is a better guess for the other than the default is."""
    return distance(first, second) <= 2.2


def stands_for(tuned: Sequence[int], new: Sequence[int]) -> bool:
    """Whether a new task is a tuned one at another batch, length or image size, and so needs no search of its own."""
    if len(tuned) != len(new):
        return False
    steps = [math.log2(max(b, 1) / max(a, 1)) for a, b in zip(tuned, new, strict=True) if a != b]
    return is_near(tuned, new) or (max(steps) - min(steps) < 0.5 and sum(steps) <= 6)


class Results:
    """The stored results for one device."""

    def __init__(self, device: Device, target: Target) -> None:
        self._database = storage.database("tuning-1.sqlite", _SCHEMA)
        self._scope = f"{device.key} {generator_key()} {digest_of(target)[:8]}"
        # Devices of one kin share starting points.
        if device.profile:
            self.kin = f"simulated {device.profile}"
        elif target.kind == "cpu":
            self.kin = f"cpu {device.info.platform} {target.vector_width}"
        else:
            self.kin = f"gpu {target.vendor}"

    def winner(self, task: str) -> tuple[Choice, int] | None:
        """The choice for a task's key, and the effort that it answers."""
        query = "SELECT choice, effort FROM winners WHERE scope = ? AND task = ?"
        for text, effort in self._database.read(query, self._scope, task):
            if (choice := parse_choice(text)) and isinstance(effort, int):
                return choice, effort
        return None

    def trials(self, task: str) -> list[Outcome]:
        query = "SELECT choice, status, seconds FROM trials WHERE scope = ? AND task = ?"
        return [
            Outcome(choice, status, seconds)
            for text, status, seconds in self._database.read(query, self._scope, task)
            if (choice := parse_choice(text)) and isinstance(seconds, float)
        ]

    def save(self, task: Task, outcomes: Iterable[Outcome], best: Choice | None, effort: int, searched: bool) -> None:
        rows: list[tuple[str, Sequence[Any]]] = [
            ("INSERT OR REPLACE INTO trials VALUES (?, ?, ?, ?, ?)", (self._scope, task.key, *row))
            for row in ((str(o.choice), o.status, o.seconds) for o in outcomes if o.status != "no memory")
        ]
        if best is None:
            rows.append(("DELETE FROM winners WHERE scope = ? AND task = ?", (self._scope, task.key)))
        else:
            place = (self._scope, task.key, self.kin, task.family, json.dumps(task.sizes))
            values = (*place, str(best), int(effort), searched, time.time())
            rows.append(("INSERT OR REPLACE INTO winners VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values))
        self._database.write_all(rows)

    def starts(self, task: Task) -> list[Start]:
        """Winners of the task's family on this device or its like, nearest first. The newest wins a tie."""
        query = "SELECT choice, sizes, scope FROM winners WHERE kin = ? AND family = ? AND searched ORDER BY made DESC"
        rows = self._database.read(query + " LIMIT 500", self.kin, task.family)
        found = [start for text, sizes, scope in rows if (start := _start(text, sizes, scope == self._scope))]
        found += _shipped(STARTS, self.kin).get(task.family, [])
        return sorted(found, key=lambda start: distance(start.sizes, task.sizes))

    def feature(self, name: str) -> bool | None:
        rows = self._database.read("SELECT works FROM features WHERE scope = ? AND name = ?", self._scope, name)
        return bool(rows[0][0]) if rows else None

    def save_feature(self, name: str, works: bool) -> None:
        self._database.write("INSERT OR REPLACE INTO features VALUES (?, ?, ?)", self._scope, name, works)


def export_starts(folder: Path = STARTS) -> list[Path]:
    """Adds the cache's searched winners, for whatever devices, to the tables of starting parameters in `folder`."""
    query = "SELECT kin, family, sizes, choice FROM winners WHERE searched AND kin NOT LIKE 'simulated %' ORDER BY made"
    tables: dict[str, dict[tuple[str, tuple[int, ...]], Choice]] = {}
    for kin, family, sizes, text in storage.database("tuning-1.sqlite", _SCHEMA).read(query):
        if kin not in tables:
            shipped = _shipped(folder, kin).items()
            tables[kin] = {(name, start.sizes): start.choice for name, starts in shipped for start in starts}
        if start := _start(text, sizes):
            tables[kin][family, start.sizes] = start.choice
    for kin, table in tables.items():
        rows = ",\n".join(json.dumps([*key, str(table[key])], separators=(",", ":")) for key in sorted(table))
        storage.write_atomically(_table_path(folder, kin), f'{{"format": {_STARTS_FORMAT}, "starts": [\n{rows}\n]}}\n')
    _shipped.cache_clear()
    return [_table_path(folder, kin) for kin in tables]


def _start(text: str, sizes: str, valid: bool = False) -> Start | None:
    try:
        choice = parse_choice(text)
        return Start(choice, tuple(map(int, json.loads(sizes))), valid) if choice else None
    except (OverflowError, *MALFORMED):
        return None


def _table_path(folder: Path, kin: str) -> Path:
    return folder / f"{'-'.join(re.findall(r'[a-z0-9]+', kin.lower().replace('(r)', '')))}.json"


@functools.cache
def _shipped(folder: Path, kin: str) -> dict[str, list[Start]]:
    families: dict[str, list[Start]] = {}
    try:
        table = json.loads(_table_path(folder, kin).read_bytes())
        if table["format"] != _STARTS_FORMAT:
            raise ValueError(f"its format is {table['format']!r}, not {_STARTS_FORMAT}")
        for family, sizes, text in table["starts"]:
            if start := _start(text, json.dumps(sizes)):
                families.setdefault(family, []).append(replace(start, shipped=True))
    except FileNotFoundError:
        pass
    except (OSError, *MALFORMED) as error:
        _log.warning("The starting parameters in %s are not used: %s", _table_path(folder, kin), error)
        return {}
    return families
