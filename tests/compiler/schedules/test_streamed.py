"""A few rows times a matrix that is read in place, against the interpreter."""

import random

import pytest
from support.op_text import op_of
from support.schedules import case_and_task, hold_to_interpreter, target_like

from opgen.compiler import schedules
from opgen.compiler.language.cases import cases_of
from opgen.compiler.schedules.contraction import streamed
from opgen.compiler.task import Unfit

FORMS = {
    "linear": """op f(x[M, K], w[N, K]) -> y[M, N]:
    y[m, n] = sum[k](x[m, k] * w[n, k])
    check x[{m}, {k}]{t}, w[{n}, {k}]{t}
""",
    "batched": """op f(x[B, M, K], w[B, K, N]) -> y[B, M, N]:
    y[b, m, n] = tanh(sum[k](sin(x[b, m, k]) * w[b, k, n]) / 16)
    check x[2, {m}, {k}]{t}, w[2, {k}, {n}]{t}
""",
    "few columns": """op f(x[N, K], w[M, K]) -> y[N, M]:
    y[n, m] = sum[k](x[n, k] * w[m, k])
    check x[{n}, {k}]{t}, w[{m}, {k}]{t}
""",
    "part of a matrix": """op f(x[K, M], w[K, N]) -> y[M, N - 3]:
    y[m, n] = sum[k](x[k, m] * w[K - 1 - k, n + 2])
    check x[{k}, {m}]{t}, w[{k}, {n}]{t}
""",
}


@pytest.fixture(autouse=True)
def on_a_cpu(device):
    if device.target.kind == "gpu":
        pytest.skip("a GPU has too little private memory for a CPU's kernels")


def hold(text, device, target, pick):
    def choose(task):
        space = streamed.space(task, target)
        return schedules.default_choice(task, target) if space is None else pick(task, space)

    used = hold_to_interpreter(cases_of(op_of(text))[0], device, target, choose)
    assert any(schedule.startswith("streamed") for schedule in used)


@pytest.mark.parametrize(("m", "n", "k", "dtype"), [(5, 131, 149, "float32"), (2, 70, 2100, "float64")])
@pytest.mark.parametrize("form", FORMS)
def test_defaults(device, form, m, n, k, dtype):
    hold(FORMS[form].format(m=m, n=n, k=k, t=f": {dtype}"), device, device.target, lambda _, space: space.default)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["own", "avx2", "neon"])
@pytest.mark.parametrize("form", FORMS)
def test_random_points(device, form, kind, seed):
    target, generator = target_like(device, kind), random.Random(f"{form} {kind} {seed}")

    def pick(task, space):
        while True:
            choice = space.default.changed(**{name: generator.choice(each) for name, each in space.values.items()})
            try:
                schedules.lower(task, target, choice)
            except Unfit:
                continue
            return choice

    sizes = {name: generator.choice([128, 257, generator.randrange(129, 400)]) for name in "nk"}
    hold(
        FORMS[form].format(m=generator.randint(2, 3 if form == "few columns" else 8), t="", **sizes),
        device,
        target,
        pick,
    )


@pytest.mark.parametrize(("rows", "schedule"), [(8, "streamed"), (64, "packed")])
def test_only_a_few_rows_go_without_a_copy(device, rows, schedule):
    _, task = case_and_task(FORMS["linear"].format(m=rows, n=1024, k=1024, t=""), device.target)
    assert schedules.default_choice(task, device.target).schedule == schedule
