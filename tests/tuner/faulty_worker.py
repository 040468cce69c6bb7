"""A tuning worker whose driver fails. `FAULTS` maps a candidate, or "*" for all others, to the way in which it does."""

import json
import os
import time
from dataclasses import replace
from pathlib import Path

from opgen.compiler import pipeline
from opgen.tuner import worker

FAULTS = json.loads(os.environ["FAULTS"])
plan_task = pipeline.plan_task


def faulty(task, target, choice):
    fault = None if choice.schedule == "portable" else FAULTS.get(str(choice), FAULTS.get("*"))
    if fault == "crash once" and not (mark := Path(os.environ["OPGEN_CACHE"]) / "crashed").exists():
        mark.touch()
        fault = "crash"
    if fault == "crash":
        os.kill(os.getpid(), 9)
    if fault == "hang":
        time.sleep(600)
    plan = plan_task(task, target, choice)
    # A kernel that does no work is the fastest of all, and wrong.
    return replace(plan, launches=()) if fault == "idle" else plan


pipeline.plan_task = faulty
worker.main()
