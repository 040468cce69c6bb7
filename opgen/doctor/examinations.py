"""What the doctor tries. Each examination yields findings, and one that raises is a failure itself."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from opgen import ops, tuner
from opgen.checking.run import check_op
from opgen.compiler import pipeline, schedules
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.files import op_files
from opgen.compiler.plan import Launch, Operand, Plan
from opgen.compiler.task import PORTABLE, Choice, Task, Unfit
from opgen.doctor.cases import Case, case, one_of_each
from opgen.driver import Device, DeviceLostError, KernelRefusedError
from opgen.driver.failures import size_text
from opgen.tuner import workers
from opgen.tuner.features import fullest_target

# OpenCL allows at most 16 units in the last place for these functions.
_MOST_ULPS = 16
_NUMBERING = "__kernel void numbering(__global int *x) { x[get_global_id(0)] = (int)get_local_id(0); }"
_ANOTHER_DRIVER = "Update the driver, or pick another device with OPGEN_DEVICE."


@dataclass(frozen=True)
class Finding:
    """A warning is something that can be worked round. A failure means that results cannot be trusted."""

    topic: str
    status: Literal["ok", "warning", "failed"]
    detail: str
    advice: str = ""


Examination = Callable[[Device], Iterator[Finding]]


def examine(device: Device, every_op: bool = False) -> Iterator[Finding]:
    examinations: list[Examination] = [limits, transfers, maths, integers, kernels, tuning, training]
    for examination in examinations + [library] * every_op:
        try:
            yield from examination(device)
        except Exception as error:  # Whatever a driver does, the report must come out.
            yield Finding(examination.__name__, "failed", f"{type(error).__name__}: {error}", _ANOTHER_DRIVER)
            if isinstance(error, DeviceLostError):
                return


def limits(device: Device) -> Iterator[Finding]:
    target = device.target
    size = target.group_limit
    while True:
        try:
            executable = device.load(Plan((Launch("numbering", _NUMBERING, 3, size, (Operand("buffer", 0),)),)))
            block, found = device.allocate(12 * size), np.empty((3, size), np.int32)
            executable.run([block])
            device.download(block, found)
            break
        except KernelRefusedError:
            if (size := size // 2) == 0:
                raise
    figures = f"local memory {size_text(target.local_bytes)}, one allocation {size_text(target.max_allocation)}"
    if not (found == np.arange(size)).all():
        yield Finding("limits", "failed", f"work-items in groups of {size} are numbered wrongly", _ANOTHER_DRIVER)
    elif size < target.group_limit:
        detail = f"work-groups run up to {size}, though the driver reports {target.group_limit}; {figures}"
        yield Finding("limits", "warning", detail, "opgen steps down to smaller work-groups by itself.")
    else:
        yield Finding("limits", "ok", f"work-groups up to {size}, {figures}, fp64 {'yes' if target.fp64 else 'no'}")


def transfers(device: Device) -> Iterator[Finding]:
    generator, seconds = np.random.default_rng(0), 0.0
    for nbytes, offset in ((1, 0), (1021, 3), (2**16, 4096), (2**25, 0)):
        sent, received = generator.integers(0, 256, nbytes, np.uint8), np.empty(nbytes, np.uint8)
        first, second = device.allocate(nbytes + offset), device.allocate(nbytes)
        started = time.perf_counter()
        device.upload(first, sent, offset)
        device.copy(second, first, nbytes, source_offset=offset)
        device.download(second, received)
        seconds = time.perf_counter() - started
        if not np.array_equal(sent, received):
            yield Finding(
                "transfers", "failed", f"{nbytes} bytes at offset {offset} came back changed", _ANOTHER_DRIVER
            )
            return
    yield Finding("transfers", "ok", f"round trips are exact; {size_text(nbytes)} took {seconds * 1e3:.0f} ms")


def maths(device: Device) -> Iterator[Finding]:
    magnitudes = np.concatenate([np.geomspace(1e-6, 80, 2000), [0, 200, 1e4, np.inf, np.nan]])
    probe = case("maths", "portable", x=np.concatenate([magnitudes, -magnitudes]).astype(np.float32))
    found = probe.run(tuner.executable_for(probe.job, device))
    errors = {}
    with np.errstate(all="ignore"):
        for array in probe.instance.outputs:
            exact, value = probe.expected[array.name], found[array.name]
            rounded = exact.astype(np.float32)
            # A device may flush what is smaller than the smallest normal number.
            unit = np.maximum(np.spacing(np.abs(rounded)), np.finfo(np.float32).tiny)
            same = (value == rounded) | (np.isnan(value) & np.isnan(rounded))
            ulps = np.nan_to_num(np.where(same, 0, np.abs(value - exact) / unit), nan=math.inf, posinf=math.inf)
            errors[array.name] = (float(ulps.max()), int(ulps.argmax()))
    for name, (worst, at) in errors.items():
        if worst > _MOST_ULPS:
            detail = f"{name}: {found[name][at]:.9g} at {probe.inputs['x'][at]:.9g}, not {probe.expected[name][at]:.9g}"
            if np.allclose(found[name], probe.expected[name].astype(np.float32), 1e-3, 1e-5, equal_nan=True):
                yield Finding("maths", "warning", detail, "This is less exact than OpenCL asks, but enough to train.")
            else:
                yield Finding("maths", "failed", detail, _ANOTHER_DRIVER)
    if (worst := max(error for error, _ in errors.values())) <= _MOST_ULPS:
        yield Finding("maths", "ok", f"{len(errors)} functions within {worst:.1f} ulp, at infinities and NaN too")


def integers(device: Device) -> Iterator[Finding]:
    """Mesa 22.3 wrongly compares a widened int with a constant. Kernels work round that, as this shows."""
    for dtype in ("int64", "int32"):
        probe = case("signs", "portable", x=np.array([-(2**31), -7, -1, 0, 5, 2**31 - 1], dtype))
        if wrong := probe.mistakes(tuner.executable_for(probe.job, device)):
            yield Finding("integers", "failed", f"{dtype}: {wrong[0]}", _ANOTHER_DRIVER)
            return
    yield Finding("integers", "ok", "signs and floor division are right in int32 and int64")


def variants(probe: Case, device: Device) -> dict[str, Plan]:
    """The case's plan under each schedule that suits any of its tasks."""
    target = device.target
    graph = pipeline.prepare(probe.job, target)
    offers: dict[str, dict[str, Choice]] = {task.key: {} for task in graph.tasks}
    for task in graph.tasks:
        for choice in (each for space in schedules.options(task, target) for each in (space.default, *space.seeds)):
            with contextlib.suppress(Unfit):
                if choice.schedule not in offers[task.key] and schedules.lower(task, target, choice):
                    offers[task.key][choice.schedule] = choice
    plans = {}
    for name in dict.fromkeys(name for offer in offers.values() for name in offer):

        def choose(task: Task, name: str = name) -> Choice:
            return offers[task.key].get(name, PORTABLE)

        plans[name] = pipeline.assemble(graph, target, choose)
    return plans


def kernels(device: Device) -> Iterator[Finding]:
    """Every schedule, and what the tuner makes of the same job when a schedule is refused or wrong."""
    passed: dict[str, int] = {}
    avoided: list[str] = []
    for title, probe in one_of_each().items():
        troubles = []
        for schedule, plan in variants(probe, device).items():
            try:
                mistakes = probe.mistakes(device.load(plan))
            except KernelRefusedError as refusal:
                mistakes = [str(refusal)]
            troubles += [f"{title}, {schedule} schedule: {mistake}" for mistake in mistakes[:1]]
            passed[schedule] = passed.get(schedule, 0) + (not mistakes)
        if troubles:
            with tuner.tuning(tuner.Effort.OFF):
                remaining = probe.mistakes(tuner.executable_for(probe.job, device))
            if remaining:
                yield Finding("kernels", "failed", f"{title}: {remaining[0]}", _ANOTHER_DRIVER)
            else:
                avoided += troubles
    if avoided:
        detail = avoided[0] + f" ({len(avoided) - 1} more like it)" * (len(avoided) > 1)
        yield Finding("kernels", "warning", detail, "opgen uses other kernels there, which may be slower.")
    if counts := ", ".join(f"{name} {count}" for name, count in passed.items() if count):
        yield Finding("kernels", "ok", f"cases that match the interpreter: {counts}")


def tuning(device: Device) -> Iterator[Finding]:
    try:
        workers.dismiss(workers.hire(device))
    except workers.WorkerFailed as failure:
        advice = "Training works with default kernels. A GPU in exclusive mode admits no second process."
        yield Finding("tuning", "warning", f"the tuner's worker does not start: {failure}", advice)
        return
    detail = "the tuner's worker starts"
    if abs(device.tick - 1) > 0.01:
        detail += f"; event times are scaled by {device.tick:.3g} to match the wall clock"
    if features := fullest_target(device).features:
        detail += f"; proved by trial: {', '.join(features)}"
    yield Finding("tuning", "ok", detail)


def training(device: Device) -> Iterator[Finding]:
    from opgen import runtime as rt  # The other examinations work without the generated library.
    from opgen.runtime import core, nn, optim

    generator = np.random.default_rng(0)
    classes = np.arange(32) % 4
    pixels = generator.normal(size=(4, 1, 8, 8))[classes] + generator.normal(0, 0.3, (32, 1, 8, 8))
    with core.using_device(device), tuner.tuning(tuner.Effort.OFF):
        rt.manual_seed(0)
        model = nn.Sequential(nn.Conv2d(1, 8, 3), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten(), nn.Linear(72, 4))
        optimizer = optim.SGD(model.parameters(), lr=0.05, momentum=0.9)
        images, labels = rt.tensor(pixels.astype(np.float32)), rt.tensor(classes)

        @rt.capture
        def step() -> rt.Tensor:
            optimizer.zero_grad()
            loss: rt.Tensor = nn.functional.cross_entropy(model(images), labels)
            loss.backward()
            optimizer.step()
            return loss.detach()

        losses = [float(step().item()) for _ in range(20)]
    detail = f"a small network's loss went from {losses[0]:.3f} to {losses[-1]:.3f} in {len(losses)} steps"
    learnt = losses[-1] < losses[0] / 4
    yield Finding("training", "ok", detail) if learnt else Finding("training", "failed", detail, _ANOTHER_DRIVER)


def library(device: Device) -> Iterator[Finding]:
    found = load_ops([read_source(path) for path in op_files(Path(ops.__file__).parent)])
    passed = 0
    for op in found.values():
        failures = check_op(op, device).failures
        passed += not failures
        if failures:
            yield Finding("library", "failed", f"{op.name}: {failures[0]}", "Please report this, with `--json`.")
    yield Finding("library", "ok" if passed else "failed", f"{passed} of {len(found)} ops pass their checks")
