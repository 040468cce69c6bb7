"""Features that a driver does not declare, such as tensor cores, are used only after a trial has proved them."""

from __future__ import annotations

import logging
from dataclasses import replace

from opgen.compiler.target import Target
from opgen.driver import Device
from opgen.tuner import session, workers
from opgen.tuner.results import Results

_log = logging.getLogger("opgen")


def proven_target(device: Device) -> Target:
    """Sets `device.target.features`, running in a worker the trials whose results are not stored."""
    # Every feature so far rests on inline PTX.
    if device.features_proven or device.profile or (device.target.vendor, device.target.kind) != ("nvidia", "gpu"):
        return device.target
    from opgen.compiler.schedules.trials import TRIALS

    plain = replace(device.target, features=())
    results = Results(device, plain)
    proven: list[str] = []
    for name, trial in TRIALS.items():
        if set(trial.needs) <= set(proven):
            works = results.feature(name)
            if works is None:
                try:
                    complaint = _try(device, name, replace(plain, features=(*proven, name)))
                except workers.WorkerFailed as failure:
                    _log.warning("Tensor cores are not used, because the tuner's worker did not start: %s", failure)
                    break
                works = not complaint
                if not complaint.startswith("no memory"):
                    results.save_feature(name, works)
            proven += [name] * works
    device.target, device.features_proven = replace(plain, features=tuple(proven)), True
    return device.target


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
