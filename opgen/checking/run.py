"""All the checks of one op."""

from __future__ import annotations

from opgen.checking.branches import Coverage
from opgen.checking.enlarge import enlarged
from opgen.checking.gradients import check_gradients
from opgen.checking.kernels import compare_kernels, needs_fp64
from opgen.checking.verdict import Verdict
from opgen.compiler.language import Op, SourceError
from opgen.compiler.language.cases import Case, cases_of
from opgen.driver import Device
from opgen.errors import OpgenError, OutOfRangeError
from opgen.package.contents import verify

_ATTEMPTS = 3


def check_op(op: Op, device: Device | None = None) -> Verdict:
    """Without a device, only the gradients are checked."""
    verdict = Verdict()
    if not op.definition.checks:
        advice = "Add one that gives shapes and arguments, such as 'check x[3, 7]'."
        return Verdict([op.definition.place.point(f"{op.name} has no check line. {advice}")])
    try:
        verify(op)
    except SourceError as error:
        return Verdict([str(error)])
    coverage, runnable = Coverage(op), []
    for case in cases_of(op):
        instance, turns = case.lowered()
        arrays, scalars = case.values(instance)
        try:
            check_gradients(instance, arrays, scalars, case.label, verdict)
            coverage.add(instance, turns, arrays, scalars)
            if device is not None:
                _check_kernels(case, case.label, device, verdict)
            runnable.append(case)
        except OutOfRangeError as error:
            verdict.failures.append(f"{case.label}: the values of this case are refused. {error}")
    if device is not None and (larger := next(filter(None, map(enlarged, runnable)), None)):
        shapes = ", ".join(f"{array.name}{list(array.shape)}" for array in larger.instance().inputs)
        _check_kernels(larger, f"{larger.label}, enlarged to {shapes}", device, verdict)
    verdict.notes += coverage.gaps()
    return verdict


def _check_kernels(case: Case, label: str, device: Device, verdict: Verdict) -> None:
    instance = case.instance()
    if needs_fp64(instance) and not device.target.fp64:
        return verdict.note(f"{case.label}: {device.name} has no float64, so this case's kernels are not run")
    try:
        for attempt in range(_ATTEMPTS):
            mismatch = compare_kernels(instance, *case.values(instance, attempt), device)
            if mismatch is None or not mismatch.at_a_jump:
                break
    except OpgenError as error:
        return verdict.failures.append(f"{label}: {error}")
    if mismatch is not None:
        verdict.failures.append(f"{label}: on {device.name}, {mismatch.message}.")
