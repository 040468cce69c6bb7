"""Plans as text, and the cache that lets a job skip the compiler."""

from __future__ import annotations

import functools
import hashlib
import json
import time
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from opgen import compiler, storage
from opgen.compiler.ir.nodes import digest_of
from opgen.compiler.job import Job
from opgen.compiler.plan import Launch, Operand, Plan, Route
from opgen.driver import Device

_SCHEMA = "CREATE TABLE IF NOT EXISTS plans (key TEXT PRIMARY KEY, made REAL, content BLOB);"
_MOST_PLANS = 20_000
MALFORMED = (ValueError, TypeError, KeyError, AttributeError, RecursionError)


@functools.cache
def generator_key() -> str:
    """Changes with the compiler's text, so that no release or edit can leave stale kernels in use."""
    folder = Path(compiler.__file__).parent
    parts = [folder / name for name in ("ir", "passes", "schedules", "codegen")]
    files = [*folder.glob("*.py"), *(path for part in parts for path in part.rglob("*"))]
    digest = hashlib.blake2b(digest_size=8)
    for path in sorted(path for path in files if path.suffix in (".py", ".jinja", ".cl")):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def job_key(job: Job) -> str:
    programs: dict[int, str] = {}
    steps = []
    for step in job.steps:
        if id(step.program) not in programs:
            statements = ((type(statement).__name__, *vars(statement).values()) for statement in step.program)
            programs[id(step.program)] = digest_of(*statements)
        sources = (sorted(step.views.items()), sorted(step.scalars.items()), step.precision)
        steps.append(f"{programs[id(step.program)]}{sources}")
    return digest_of(repr(job.buffers), job.style, " ".join(steps))


def encode(plan: Plan) -> dict[str, Any]:
    """The plan as JSON data, without its kernels' text."""
    launches = [
        {name: value for name, value in vars(launch).items() if name != "source"}
        | {"operands": [[operand.source, operand.number, operand.type] for operand in launch.operands]}
        for launch in plan.launches
    ]
    return vars(plan) | {"launches": launches}


def decode(data: Mapping[str, Any], source_of: Callable[[str], str]) -> Plan:
    """The reverse of `encode`. Data of another form raises one of `MALFORMED`."""
    launches = []
    for entry in data["launches"]:
        fields = {name: _frozen(value) for name, value in entry.items()}
        fields["operands"] = tuple(Operand(*operand) for operand in fields["operands"])
        launches.append(Launch(source=source_of(fields["name"]), **fields))
    fields = {name: _frozen(value) for name, value in data.items() if name != "launches"}
    fields["routes"] = tuple(Route(*route) for route in fields.get("routes", ()))
    return Plan(tuple(launches), **fields)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _plans() -> storage.Database:
    return storage.database("plans-1.sqlite", _SCHEMA)


def _cache_key(job: str, device: Device) -> str:
    return digest_of(job, device.key, device.target, generator_key())


def cached(job: str, device: Device) -> tuple[Plan, dict[str, str]] | None:
    """The stored plan for a job's key, and the choice that it holds for each task's key."""
    for (content,) in _plans().read("SELECT content FROM plans WHERE key = ?", _cache_key(job, device)):
        try:
            data = json.loads(zlib.decompress(content))
            return decode(data["plan"], data["sources"].__getitem__), dict(data["choices"])
        except (zlib.error, *MALFORMED):
            return None
    return None


def store(job: str, device: Device, plan: Plan, choices: Mapping[str, str]) -> None:
    sources = {launch.name: launch.source for launch in plan.launches}
    content = zlib.compress(json.dumps({"plan": encode(plan), "sources": sources, "choices": choices}).encode(), 1)
    _plans().write_all(
        [
            ("INSERT OR REPLACE INTO plans VALUES (?, ?, ?)", (_cache_key(job, device), time.time(), content)),
            ("DELETE FROM plans WHERE rowid <= last_insert_rowid() - ?", (_MOST_PLANS,)),
        ]
    )
