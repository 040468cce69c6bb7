"""Recurrences that mix values within a sample run in one launch."""

import pytest
from support.schedules import HOPPER, case_and_task, hold_to_interpreter, target_like

from opgen.compiler import schedules


def text_of(earlier, shape):
    body = f"y[t, n, s] = x[t, n, s] + 0.5 * (y[t - 1, n, s] ?? 0) - 0.4 * ({earlier} ?? 1)"
    return f"op f(x[L, N, S]) -> y[L, N, S]:\n    {body}\n    check x{list(shape)}\n"


@pytest.mark.parametrize("kind", ["own", "gpu"])
@pytest.mark.parametrize(
    ("earlier", "groups"),
    [
        ("y[t - 1, n, s + 1]", 5),
        ("y[t - 2, n, S - 1 - s]", 5),
        ("y[t - 1, n + 1, s]", 19),
        ("y[t - 1, n + 1, s - 1]", 1),
        ("y[t - 1, 0, s + 1]", 1),
    ],
)
def test_a_group_for_each_place_that_reads_no_other(device, kind, earlier, groups):
    target = target_like(device, kind)
    if target.cuts_loops:
        pytest.skip("the driver would cut long loops short")
    case, task = case_and_task(text_of(earlier, (6, 5, 19)), target)
    assert [kernel.groups for kernel in schedules.lower_default(task, target)[1]] == [groups]
    hold_to_interpreter(case, device, target)


@pytest.mark.parametrize("shape", [(20, 8, 20000), (20, 2**20, 2)])
def test_steps_that_would_leave_a_gpu_idle_are_launched_one_by_one(shape):
    task = case_and_task(text_of("y[t - 1, n, s + 1]", shape), HOPPER)[1]
    assert len(schedules.lower_default(task, HOPPER)[1]) == 20


def test_a_simulated_gpu_keeps_its_steps_in_order_on_intels_cpu_runtime(device):
    """Its loop optimiser would run several steps of the gradient at once."""
    term = "x[t] + 0.5 * (y[t + 2] ?? 0.5) - 0.4 * (y[t + 2] ?? 0.5)"
    text = f"op f(x[T]) -> y[T]:\n    y[t] = tanh({term})\n    check x[33]\n"
    target = target_like(device, "mali")
    hold_to_interpreter(case_and_task(text, target)[0], device, target, style="general")
