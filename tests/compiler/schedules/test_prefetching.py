"""A CPU's prefetches: which kernels get them, and that they change no result."""

from dataclasses import replace

import pytest
from support.op_text import op_of
from support.schedules import case_and_task, hold_to_interpreter

from opgen.compiler import schedules
from opgen.compiler.language.cases import cases_of
from opgen.compiler.schedules.prefetching import can_prefetch
from opgen.compiler.target import Target

CPU = Target(vendor="intel", vector_width=8, compute_units=2, argument_bytes=3840)
FORMS = {
    "narrow product": """op f(x[N, K], w[K, C]) -> y[N, C]:
    y[n, c] = sum[k](sin(x[n, k]) * w[k, c])
    check x[{n}, 100], w[100, 24]
""",
    "window": """op f(x[N, W, C], w[3, 3, C]) -> y[N, W, C]:
    y[n, i, c] = sum[a, b]((x[n + a - 1, i + b - 1, c] ?? 0) * w[a, b, c])
    check x[{few}, 28, 96], w[3, 3, 96]
""",
    "column sums": "op f(x[N, C]) -> y[C]:\n    y[c] = sum[n](x[n, c] * x[n, c])\n    check x[{n}, 100]\n",
}


def requests_by_choice(text, target):
    """How many more prefetches the default kernels have than those that do not look ahead."""
    _, task = case_and_task(text, target)
    choice = schedules.default_choice(task, target)
    default, without = (schedules.lower(task, target, each) for each in (choice, choice.changed(ahead=0)))
    return sum(
        one.body.count("prefetch") - other.body.count("prefetch") for one, other in zip(default, without, strict=True)
    )


@pytest.mark.parametrize("form", FORMS)
def test_only_large_arrays_are_asked_for_and_only_where_the_driver_can(form):
    large, small = FORMS[form].format(n=20000, few=512), FORMS[form].format(n=500, few=8)
    assert requests_by_choice(large, CPU) > 0
    assert requests_by_choice(small, CPU) == requests_by_choice(large, replace(CPU, vendor="")) == 0


def test_a_window_asks_only_for_its_leading_edge():
    """Four neighbouring outputs read 18 vectors and write 4. Of those read, 4 are new."""
    assert requests_by_choice(FORMS["window"].format(few=512), CPU) == 8


def test_a_plain_stream_is_left_to_the_processor():
    text = "op f(x[N, C], w[C]) -> y[N, C]:\n    y[n, c] = x[n, c] * w[c]\n    check x[20000, 96], w[96]\n"
    assert requests_by_choice(text, CPU) == 0


@pytest.mark.parametrize("form", FORMS)
def test_requests_past_the_end_of_an_array_do_no_harm(device, form):
    if not can_prefetch(device.target):
        pytest.skip("this driver has no prefetch")

    def choose(task):
        return schedules.default_choice(task, device.target).changed(ahead=1)

    hold_to_interpreter(cases_of(op_of(FORMS[form].format(n=3001, few=37)))[0], device, device.target, choose)


def test_column_sums_whose_terms_hold_a_reduction(device):
    if not can_prefetch(device.target):
        pytest.skip("this driver has no prefetch")
    text = "op f(x[B, N, K, C]) -> y[B, C]:\n    y[b, c] = sum[n](max[k](x[b, n, k, c]))\n"
    case, task = case_and_task(f"{text}    check x[64, 200, 2, 100]\n", device.target)
    starts = (space.default for space in schedules.options(task, device.target))
    choice = next(start for start in starts if start.schedule == "reduction").changed(ahead=1)

    def choose(own):
        return choice if own.key == task.key else schedules.default_choice(own, device.target)

    assert str(choice) in hold_to_interpreter(case, device, device.target, choose)
