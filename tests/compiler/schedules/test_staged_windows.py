"""Convolutions in stages: minimal filtering, products before shifts, and both in turns of a few samples."""

import pytest
from support.op_text import op_of, tensor
from support.schedules import case_and_task, hold_to_interpreter, target_like

from opgen.compiler import schedules
from opgen.compiler.language import instantiate
from opgen.compiler.language.cases import cases_of
from opgen.compiler.pipeline import prepare
from opgen.compiler.schedules.contraction import spread, turns
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Unfit
from opgen.package.jobs import stages
from opgen.tuner.features import proven_target

FILTERS = op_of("""
op filtered(x[N, (G, C), H, W], w[(G, F), C, R, S], b[N, (G, F), 1, 1],
            pad: int, groups: int = 1) -> y[N, (G, F), P, Q]:
    let G = groups
    let P = H + 2 * pad - R + 1
    let Q = W + 2 * pad - S + 1
    y[n, (g, f), p, q] = tanh(b[n, (g, f), 0, 0] + sum[c, r, s](
        (x[n, (g, c), p + r - pad, q + s - pad] ?? 0) * w[(g, f), c, r, s] / 9))
    check x[3, 19, 9, 14], w[21, 19, 3, 3], b[3, 21, 1, 1], pad = 1
    check x[1, 16, 12, 8], w[32, 16, 3, 3], b[1, 32, 1, 1], pad = 2
    check x[2, 22, 11, 12], w[24, 11, 5, 4], b[2, 24, 1, 1], pad = 2, groups = 2
""")
LINES = op_of("""
op lines(x[N, L, C], w[F, R, C], pad: int) -> y[N, L + 2 * pad - R + 1, F]:
    y[n, p, f] = sum[r, c]((x[n, p + r - pad, c] ?? 0) * w[f, r, c])
    check x[4, 38, 16], w[24, 3, 16], pad = 1
    check x[3, 41, 20], w[17, 4, 20], pad = 0
    check x[4, 37, 17], w[19, 3, 17], pad = 1
""")
VOLUMES = op_of("""
op volumes(x[N, D, H, W, C], w[F, 3, 3, 3, C]) -> y[N, D, H, W, F]:
    y[n, d, p, q, f] = sum[t, r, s, c]((x[n, d + t - 1, p + r - 1, q + s - 1, c] ?? 0) * w[f, t, r, s, c])
    check x[2, 3, 6, 9, 8], w[16, 3, 3, 3, 8]
""")
IMAGES = op_of("""
op images(x[N, H, W, C], w[F, R, S, C], b[N, F]?) -> y[N, H - R + 1, W - S + 1, F]:
    y[n, p, q, f] = (b[n, f] ?? 0) + sum[r, s, c](x[n, p + r, q + s, c] * w[f, r, s, c])
    check x[6, 14, 17, 16], w[16, 3, 3, 16], b[6, 16]
    check x[8, 20, 22, 48], w[2, 5, 5, 48]
""")
GAPPED = op_of("""
op gapped(x[N, H, W, C], w[F, 3, 3, C], down: int, across: int) -> y[N, H, W, F]:
    y[n, p, q, f] = sum[r, s, c]((x[n, p + (r - 1) * down, q + (s - 1) * across, c] ?? 0) * w[f, r, s, c])
    check x[2, 10, 18, 16], w[24, 3, 3, 16], down = 2, across = 3
    check x[2, 9, 16, 17], w[19, 3, 3, 17], down = 2, across = 4
""")
COLOURS = op_of("""
op colours(x[N, H, W, C], w[F, R, S, C], b[F]) -> y[N, H, W, F]:
    y[n, p, q, f] = b[f] + sum[r, s, c]((x[n, p + r - R // 2, q + s - S // 2, c] ?? 0) * w[f, r, s, c])
    check x[4, 21, 24, 64], w[3, 5, 7, 64], b[3]
""")
NUMBERED = op_of("""
op numbered(x[N, L, C], w[F, 3, C]) -> y[N, L, F]:
    y[n, p, f] = n + sum[r, c]((x[n, p + r - 1, c] ?? 0) * w[f, r, c])
    check x[4, 38, 16], w[24, 3, 16]
""")
WINOGRAD = {
    "cpu": {"height": 4, "vectors": 2, "fma": 0, "swap": 0, "split": 1, "rows": 64, "columns": 64, "depth": 64},
    "gpu": {"height": 4, "width": 4, "direct": 0, "swap": 0, "split": 2, "rows": 32, "columns": 32, "depth": 8},
}


@pytest.fixture
def shrink_cache(monkeypatch):
    """Once it is called, the compiler takes the samples in as many turns as it can."""

    def forget():
        schedules.lower.cache_clear()
        schedules.lower_default.cache_clear()

    def shrink():
        monkeypatch.setattr(turns, "_CACHE_FOR_UNIT", {"cpu": 1, "gpu": 1})
        forget()

    yield shrink
    forget()


def filter_minimally(case, device, kind="own", points=6, start=0):
    """Holds the case and its gradients to the interpreter, and gives each filtering's number of kernels."""
    target, counts = target_like(device, kind), []
    choice = Choice.of("winograd", WINOGRAD[target.kind] | {"points": points})

    def choose(task):
        try:
            counts.append(len(schedules.lower(task, target, choice)))
        except Unfit:
            return schedules.default_choice(task, target)
        return choice

    hold_to_interpreter(case, device, target, choose, start=start)
    return counts


def long(*row):
    return pytest.param(*row, marks=pytest.mark.sweep)


@pytest.mark.parametrize(
    ("op", "number", "points", "kind"),
    [
        (FILTERS, 0, 6, "own"),
        (LINES, 0, 6, "own"),
        (GAPPED, 0, 6, "own"),
        *(long(GAPPED, *row) for row in [(1, 6, "own"), (0, 4, "gpu")]),
        *(long(FILTERS, *row) for row in [(0, 4, "own"), (1, 6, "own"), (2, 6, "own")]),
        *(long(FILTERS, *row) for row in [(0, 6, "gpu"), (1, 4, "gpu"), (2, 6, "gpu")]),
        *(long(*row) for row in [(LINES, 0, 6, "gpu"), (VOLUMES, 0, 6, "own"), (VOLUMES, 0, 4, "gpu")]),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_minimal_filtering_forward_and_backward(device, op, number, points, kind):
    assert len(filter_minimally(cases_of(op)[number], device, kind, points)) == 3


@pytest.mark.parametrize(("op", "number"), [(LINES, 1), long(IMAGES, 0)], ids=["lines", "images"])
def test_minimal_filtering_where_no_padding_parts_taps_from_channels(device, op, number):
    assert len(filter_minimally(cases_of(op)[number], device)) >= 2


@pytest.mark.parametrize(
    ("op", "number"),
    [(LINES, 0), (LINES, 2), long(IMAGES, 0), long(VOLUMES, 0), long(GAPPED, 0)],
    ids=["lines", "odd sizes", "images", "volumes", "gaps"],
)
def test_minimal_filtering_in_turns(device, op, number, shrink_cache):
    whole = filter_minimally(cases_of(op)[number], device, points=4)
    shrink_cache()
    in_turns = filter_minimally(cases_of(op)[number], device, points=4)
    assert whole and all(more > fewer for more, fewer in zip(in_turns, whole, strict=True))


@pytest.mark.parametrize(("number", "start"), [(0, 16), long(2, 3)])
def test_turns_of_a_slice_start_where_it_does(device, number, start, shrink_cache):
    shrink_cache()
    assert min(filter_minimally(cases_of(LINES)[number], device, points=4, start=start)) > 5


@pytest.mark.parametrize(("shape", "is_staged"), [((16, 24, 48, 48, 32), True), ((1, 96, 96, 96, 32), False)])
def test_a_cpu_stages_no_huge_sample(shape, is_staged):
    forward, *_ = stages(instantiate(VOLUMES, {"x": tensor(*shape), "w": tensor(32, 3, 3, 3, 32)}))
    target = Target(compute_units=2, vector_width=16, max_allocation=2**33)
    (task,) = prepare(forward.job("special"), target).tasks
    assert (schedules.default_choice(task, target).schedule == "winograd") == is_staged


def test_a_result_that_depends_on_the_samples_number_is_made_whole(device, shrink_cache):
    shrink_cache()
    forward, *backward = filter_minimally(cases_of(NUMBERED)[0], device)
    assert forward < min(backward)


def spread_out(case, device, target, last, **options):
    """Holds the case and its gradients to the interpreter, and gives each spread sum's number of kernels."""
    counts = []

    def choose(task):
        if (space := spread.space(task, target)) is None:
            return schedules.default_choice(task, target)
        counts.append(len(schedules.lower(task, target, choice := space.default.changed(last=last))))
        return choice

    hold_to_interpreter(case, device, target, choose, **options)
    return counts


@pytest.mark.parametrize("last", [0, long(1)])
def test_an_unpadded_window_into_few_channels_is_spread_whole_and_in_turns(device, last, shrink_cache):
    if device.target.kind == "gpu":
        pytest.skip("at this size only a CPU is offered the schedule")
    (whole,) = spread_out(cases_of(IMAGES)[1], device, device.target, last)
    shrink_cache()
    (in_turns,) = spread_out(cases_of(IMAGES)[1], device, device.target, last)
    assert in_turns >= 4 * whole


@pytest.mark.parametrize("last", [long(0), 1])
def test_a_padded_window_into_few_channels_is_spread(device, last):
    assert spread_out(cases_of(COLOURS)[0], device, device.target, last)


@pytest.mark.gpu
@pytest.mark.parametrize(("precision", "last", "floor"), [("bf16", 1, 2e-2), ("tf32", 0, 3e-3), ("fp32", 1, 0)])
def test_a_window_is_spread_on_tensor_cores(device, precision, last, floor, monkeypatch):
    # At a size that the interpreter can follow, the second launch would not pay.
    monkeypatch.setattr(spread, "cost_of_stages", lambda *_: 0)
    assert spread_out(cases_of(COLOURS)[0], device, proven_target(device), last, precision=precision, floor=floor)


@pytest.mark.parametrize(("samples", "kernels"), [(64, 4), (37, 2)])
def test_a_prime_number_of_samples_is_not_taken_one_by_one(samples, kernels):
    text = (
        "op f(x[N, H, W, C], w[5, 5, F, C]) -> y[N, H + 4, W + 4, F]:\n"
        "    y[n, i, j, f] = sum[a, b, c]((x[n, i - a, j - b, c] ?? 0) * w[a, b, f, c])\n"
        f"    check x[{samples}, 8, 8, 50], w[5, 5, 20, 50]\n"
    )
    target = Target(vector_width=8, compute_units=2)
    _, task = case_and_task(text, target)
    assert len(schedules.lower(task, target, spread.space(task, target).default)) == kernels
