"""`opgen doctor`."""

from __future__ import annotations

import json
import os
import platform
import textwrap
import time
from dataclasses import asdict
from importlib import metadata
from typing import Annotated, Any

import typer

from opgen import __version__
from opgen.doctor.examinations import Finding, examine
from opgen.driver import Device, DeviceInfo, list_devices, open_device
from opgen.driver.advice import unlisted_gpus
from opgen.driver.discovery import skipped_platforms
from opgen.errors import DeviceError

_VERDICTS = {
    "ok": "{} is fit to train.",
    "warning": "{} is fit to train, with the warnings above.",
    "failed": "{} is not fit to train.",
}


def command(
    as_json: Annotated[bool, typer.Option("--json", help="Print a report to attach to a bug.")] = False,
    every_op: Annotated[bool, typer.Option("--all", help="Also check every op of the library.")] = False,
) -> None:
    """Test the device: its limits, transfers, maths, each kind of kernel, and a few training steps."""
    started = time.monotonic()
    findings: list[Finding] = []

    def note(finding: Finding) -> None:
        findings.append(finding)
        if not as_json:
            lines = textwrap.indent(f"{finding.detail}\n{finding.advice}".strip(), " " * 19)
            print(f"{finding.status:<8}{finding.topic:<11}{lines.lstrip()}", flush=True)

    for message in unlisted_gpus(info.target for info in list_devices()):
        note(Finding("devices", "warning", message))
    device: Device | None = None
    try:
        device = open_device()
    except DeviceError as error:
        note(Finding("devices", "failed", str(error)))
    else:
        note(Finding("devices", "ok", f"{device.name} ({device.info.platform}, driver {device.info.driver})"))
        for finding in examine(device, every_op):
            note(finding)
    verdict = max((finding.status for finding in findings), key=list(_VERDICTS).index)
    if as_json:
        print(json.dumps(_report(device, findings, verdict, time.monotonic() - started), indent=2))
    else:
        print(_VERDICTS[verdict].format(device.name) if device else "There is no device to train on.")
    if verdict == "failed":
        raise typer.Exit(1)


def _report(device: Device | None, findings: list[Finding], verdict: str, seconds: float) -> dict[str, Any]:
    prefixes = ("OPGEN_DEVICE", "OPGEN_TUNE", "OPGEN_GENERATOR", "POCL_", "RUSTICL_")
    return {
        "format": 1,
        "verdict": verdict,
        "seconds": round(seconds, 1),
        "versions": {"opgen": __version__, "python": platform.python_version()}
        | {name: metadata.version(name) for name in ("pyopencl", "numpy")},
        "system": platform.platform(),
        "environment": {name: value for name, value in os.environ.items() if name.startswith(prefixes)},
        "device": device and _describe(device.info) | {"limits": asdict(device.target)},
        "devices": [_describe(info) for info in list_devices()],
        "skipped": skipped_platforms(),
        "findings": [asdict(finding) for finding in findings],
    }


def _describe(info: DeviceInfo) -> dict[str, Any]:
    fields = ("index", "name", "platform", "platform_version", "driver", "memory")
    return {name: getattr(info, name) for name in fields} | {"limits": asdict(info.target)}
