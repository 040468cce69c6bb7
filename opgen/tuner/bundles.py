"""Tuned kernels inside a generated package, so that a workload runs with no cache and no generator.

`devices/<device>/` holds `kernels/<name>.cl`, and `plans/<job>.json` with the launches. Each plan says what it was
made by and for, and is written after its kernels, so a bundle is usable at every moment of being written.
"""

from __future__ import annotations

import contextlib
import json
import logging
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from opgen import storage
from opgen.compiler.ir.nodes import digest_of
from opgen.compiler.plan import Plan
from opgen.driver import Device
from opgen.tuner import plans

FORMAT = 1
_log = logging.getLogger("opgen")
_recordings: list[tuple[Device, dict[str, Plan]]] = []


def folder_of(package: str | os.PathLike[str], device: Device) -> Path:
    words = re.findall(r"[a-z0-9]+", re.sub(r"\((r|tm)\)", "", device.name.lower()))
    return Path(package, "devices", f"{'-'.join(words)[:48]}-{digest_of(device.info.platform)[:4]}")


def find(job: str, device: Device, packages: Iterable[str | os.PathLike[str]], any_generator: bool) -> Plan | None:
    """The bundled plan for a job's key, if one was made for this very device and driver."""
    for package in packages:
        folder = folder_of(package, device)
        path = folder / "plans" / f"{job}.json"
        if not path.is_file():
            continue
        try:
            data = json.loads(path.read_bytes())
            if data["format"] != FORMAT:
                raise ValueError(f"its format is {data['format']!r}, not {FORMAT}")
            outdated = data["generator"] != plans.generator_key() and not any_generator
            if data["device"] != device.key or outdated:
                continue
            plan = plans.decode(data["plan"], lambda name, folder=folder: _kernel(folder, name))  # type: ignore[misc]
            features = tuple(data["features"])
            if data["digest"] != digest_of(plan, features, *plan.routes):
                raise ValueError("it, or one of its kernels, has changed")
        except (OSError, *plans.MALFORMED) as error:
            _log.warning("The bundled plan %s is not used: %s. Run `opgen build --tune` again.", path, error)
            continue
        if features and not device.target.features:
            device.target = replace(device.target, features=features)
        return plan
    return None


def _kernel(folder: Path, name: str) -> str:
    path = folder / "kernels" / f"{name}.cl"
    if not name.isidentifier() or not path.is_file():
        raise ValueError(f"the kernel {name[:80]!r} is missing")
    return path.read_text(encoding="utf-8")


@contextlib.contextmanager
def recording_bundle(folder: str | os.PathLike[str], device: Device) -> Iterator[Path]:
    """Adds each plan that is loaded for `device` inside the block to the package `folder`. Gives the bundle's path."""
    recorded: dict[str, Plan] = {}
    _recordings.append((device, recorded))
    try:
        yield folder_of(folder, device)
    finally:
        _recordings.pop()
    _write(folder_of(folder, device), device, recorded)


def is_recording() -> bool:
    return bool(_recordings)


def record(job: str, device: Device, plan: Plan) -> None:
    for wanted, recorded in _recordings:
        if wanted is device:
            recorded[job] = plan


def _write(folder: Path, device: Device, recorded: dict[str, Plan]) -> None:
    sources = {launch.name: launch.source for plan in recorded.values() for launch in plan.launches}
    for name, source in sources.items():
        storage.write_atomically(folder / "kernels" / f"{name}.cl", source)
    features = device.target.features
    for job, plan in recorded.items():
        header = {"format": FORMAT, "device": device.key, "generator": plans.generator_key(), "features": features}
        content = header | {"digest": digest_of(plan, features, *plan.routes), "plan": plans.encode(plan)}
        storage.write_atomically(folder / "plans" / f"{job}.json", json.dumps(content))
    _drop_unused(folder)


def _drop_unused(folder: Path) -> None:
    """Other workloads' plans stay. Kernels that no plan names go."""
    used: set[str] = set()
    for path in folder.glob("plans/*.json"):
        with contextlib.suppress(OSError, *plans.MALFORMED):
            used.update(launch["name"] for launch in json.loads(path.read_bytes())["plan"]["launches"])
    for path in folder.glob("kernels/*.cl"):
        if path.stem not in used:
            with contextlib.suppress(OSError):
                path.unlink()
