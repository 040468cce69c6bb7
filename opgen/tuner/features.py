"""Features that a driver does not declare, such as tensor cores, are used only after a trial has proved them."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from dataclasses import replace

from opgen.compiler.ir.dtypes import DType
from opgen.compiler.job import Job
from opgen.compiler.target import Target
from opgen.driver import Device
from opgen.driver.programs import compiler_settings
from opgen.tuner import session, workers
from opgen.tuner.results import Results

_log = logging.getLogger("opgen")


def proven_target(device: Device) -> Target:
    """Sets `device.target.features`, running in a worker the trials whose results are not stored."""
    # These all rest on inline PTX.
    if device.features_proven or device.profile or (device.target.vendor, device.target.kind) != ("nvidia", "gpu"):
        return device.target
    from opgen.compiler.schedules.trials import TRIALS

    plain = replace(device.target, features=())
    proven: list[str] = []
    try:
        for name, trial in TRIALS.items():
            if trial.kind == "gpu" and set(trial.needs) <= set(proven):
                proven += [name] * _works(device, name, replace(plain, features=(*proven, name)))
    except workers.WorkerFailed as failure:
        _log.warning("Tensor cores are not used, because the tuner's worker did not start: %s", failure)
    device.target, device.features_proven = replace(plain, features=tuple(proven)), True
    return device.target


def target_for(jobs: Iterable[Job], device: Device) -> Target:
    """The proven target. A CPU's bfloat16 instructions cost their trial only once a job can use them."""
    return fullest_target(device) if any(map(_has_bfloat16, jobs)) else proven_target(device)


def fullest_target(device: Device) -> Target:
    """The target with every feature that some job could use."""
    target = proven_target(device)
    # Every AMD processor with AVX-512 has the instructions. On Intel's, their gain is not measured.
    if device.profile or target.kind != "cpu" or target.vector_width != 16 or "AMD" not in target.name:
        return target
    paired = replace(target, features=("dot_pairs",))
    if device.dots_pairs is None:
        try:
            device.dots_pairs = _works(device, "dot_pairs", paired)
        except workers.WorkerFailed as failure:
            _log.warning("bfloat16 instructions are not used, because the tuner's worker did not start: %s", failure)
            device.dots_pairs = False
    return paired if device.dots_pairs else target


def _has_bfloat16(job: Job) -> bool:
    stored = any(buffer.dtype is DType.bfloat16 for buffer in job.buffers)
    return job.style != "portable" and (stored or any(step.precision == "bf16" for step in job.steps))


def _works(device: Device, name: str, target: Target) -> bool:
    """The stored result of a feature's trial, or a new one. A compiler that is steered elsewhere has its own."""
    results, entry = Results(device, replace(target, features=())), name + compiler_settings()
    if (works := results.feature(entry)) is None:
        complaint = _try(device, name, target)
        works = not complaint
        if not complaint.startswith("no memory"):
            results.save_feature(entry, works)
    return works


def _try(device: Device, name: str, target: Target) -> str:
    """What went wrong, if anything. A trial that ends its worker gets another, as the device may only be busy."""
    for patience in (1, session.SECOND_PATIENCE):
        worker = workers.hire(device)
        try:
            complaint: str = worker.call("trial", name, target, timeout=session.HANG_SECONDS * patience)
        except workers.WorkerFailed as failure:
            complaint = str(failure)
        else:
            workers.dismiss(worker)
            break
    if complaint:
        _log.info("The trial of %s failed: %s", name, complaint)
    return complaint
