"""Every schedule, at its default and at random points of its space, against the interpreter."""

from dataclasses import replace
from pathlib import Path

import pytest
from support.op_text import op_of
from support.schedules import HOPPER, case_and_task, hold_to_interpreter, random_points, target_like

from opgen.compiler import schedules
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.cases import cases_of
from opgen.compiler.passes.indexing import reductions
from opgen.compiler.pipeline import compile_job, prepare
from opgen.package.jobs import stages
from opgen.tuner.features import proven_target

OPS = load_ops([read_source(Path(__file__).with_name("structures.op"))])
CASES = [pytest.param(case, id=f"{name}{n}") for name, op in OPS.items() for n, case in enumerate(cases_of(op))]
PRODUCTS = [case for case in CASES if case.id[:-1] in ("product", "batched_product", "window", "scores")]
GROUPED = [case for case in CASES if case.id[:-1] == "grouped_window"]


@pytest.mark.parametrize("kind", ["own", "gpu"])
@pytest.mark.parametrize("case", CASES)
def test_defaults(device, case, kind):
    used = hold_to_interpreter(case, device, target_like(device, kind))
    assert "portable" not in used


@pytest.mark.sweep
@pytest.mark.parametrize(("style", "kind"), [("portable", "own"), ("general", "own"), ("general", "gpu")])
@pytest.mark.parametrize("case", CASES)
def test_sizes_as_arguments(device, case, style, kind):
    hold_to_interpreter(case, device, target_like(device, kind), style=style)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "seed"), [("own", 0), ("own", 1), ("gpu", 2), ("gpu", 3), ("mali", 4), ("avx2", 5), ("neon", 6)]
)
@pytest.mark.parametrize("case", CASES)
def test_random_points(device, case, kind, seed):
    if device.target.kind == "gpu" and kind in ("avx2", "neon"):
        pytest.skip("a GPU has too little private memory for a CPU's kernels")
    target = target_like(device, kind)
    hold_to_interpreter(case, device, target, random_points(target, case, seed))


@pytest.mark.parametrize(
    ("term", "rows", "columns", "copies", "span"),
    [
        ("x[m, (n + 35) % N] * (n + 1)", 37, 45, 2, 32768),
        ("x[m, (n + 115) % N // 2]", 37, 195, 4, 512),
        ("x[m, min(n, N - 1)] * (2 * n + m)", 9, 63, 3, 256),
        ("(x[m, n - 3] ?? 0) * (n + 1)", 3, 43, 3, 256),
    ],
)
def test_scalar_loops_with_a_condition_on_their_index(device, term, rows, columns, copies, span):
    """Intel's compiler splits these loops, and its vectoriser gives the parts wrong values and wild addresses."""
    text = f"op f(x[M, N]) -> y[M, N - 2]:\n    y[m, n] = {term}\n    check x[{rows}, {columns}]\n"
    target = device.target

    def choose(task):
        default = schedules.default_choice(task, target)
        return default.changed(width=1, copies=copies, span=span) if default.schedule == "map" else default

    used = hold_to_interpreter(cases_of(op_of(text))[0], device, target, choose)
    assert f"copies={copies}" in used[0]


@pytest.mark.parametrize("kind", ["own", "gpu"])
def test_a_gradient_into_few_channels_multiplies_before_it_shifts(device, kind):
    target, taken = target_like(device, kind), []

    def choose(task):
        offers = [space.default for space in schedules.options(task, target) if space.default.schedule == "spread"]
        taken.extend(offers)
        return offers[0] if offers else schedules.default_choice(task, target)

    hold_to_interpreter(cases_of(OPS["window"])[5], device, target, choose)
    assert taken


@pytest.mark.parametrize(
    ("precision", "rounding", "count"),
    [
        ("fp32", 0, 1),
        ("tf32", 0, 3),
        pytest.param("tf32", 3e-3, 3, marks=pytest.mark.gpu),
        pytest.param("bf16", 2e-2, 3, marks=pytest.mark.gpu),
    ],
)
@pytest.mark.parametrize("case", GROUPED)
def test_narrow_groups_run_as_one_wide_product(device, case, precision, rounding, count):
    """In float32 only the weights' gradient does, since it multiplies no zeros."""
    target, taken = proven_target(device) if rounding else target_like(device, "gpu"), []

    def choose(task):
        offers = [space.default for space in schedules.options(task, target) if space.default.schedule == "diagonal"]
        taken.extend(offers)
        return offers[0] if offers else schedules.default_choice(task, target)

    hold_to_interpreter(case, device, target, choose, precision=precision, floor=rounding)
    assert len(taken) == count


@pytest.mark.parametrize("case", GROUPED)
def test_tensor_cores_are_offered_joined_groups_in_both_directions(case):
    jobs = [stage.job("special") for stage in stages(case.instance())]
    jobs = [replace(job, steps=tuple(replace(step, precision="bf16") for step in job.steps)) for job in jobs]
    spaces = [space for job in jobs for task in prepare(job, HOPPER).tasks for space in schedules.options(task, HOPPER)]
    assert sum(space.default.schedule == "diagonal" for space in spaces) == 3


@pytest.mark.parametrize("style", ["special", "general"])
@pytest.mark.parametrize("case", cases_of(OPS["scores"])[:2], ids=["ragged", "whole"])
def test_a_chain_can_read_its_operands_in_place(device, case, style):
    if device.target.kind == "gpu":
        pytest.skip("a GPU has too little private memory for a CPU's kernels")
    target, differs = device.target, []

    def choose(task):
        default = schedules.default_choice(task, target)
        if default.schedule != "chain":
            return default
        staged, direct = (default.changed(steps=32, direct=direct) for direct in (0, 1))
        (one,), (other,) = (schedules.lower(task, target, choice) for choice in (staged, direct))
        differs.append(one.body != other.body)
        return direct

    hold_to_interpreter(case, device, target, choose, style)
    assert set(differs) == {True}


def test_two_long_sums_in_one_kernel_can_be_cut_into_pieces(device):
    target, forward = target_like(device, "gpu"), stages(cases_of(OPS["share"])[0].instance())[0]
    (task,) = prepare(forward.job("special"), target).tasks
    assert len(reductions(task.stores)) == 2 and "split" in schedules.options(task, target)[0].values


@pytest.mark.parametrize("case", cases_of(OPS["lookup"])[-2:], ids=["long and short", "very long"])
def test_rows_that_many_points_share_are_listed_in_pieces(device, case):
    used = hold_to_interpreter(case, device, target_like(device, "gpu"))
    assert any(schedule.startswith("list") for schedule in used)


@pytest.mark.parametrize(("schedule", "number"), [("collect", 3), ("list", 2)])
def test_a_scattered_row_is_found_without_dividing_its_address(schedule, number):
    backward = stages(cases_of(OPS["lookup"])[number].instance())[-1]
    launches = [each for each in compile_job(backward.job("special"), HOPPER).launches if schedule in each.schedule]
    assert launches and not any("og_floordiv_long" in launch.source for launch in launches)


@pytest.mark.parametrize("split", [1, 2])
@pytest.mark.parametrize(
    "case",
    [
        cases_of(OPS[name])[number]
        for name, number in (("product", 0), ("batched_product", 0), ("window", 5), ("window", 7))
    ],
    ids=["plain", "batched", "few channels", "odd channels"],
)
def test_ragged_operands_are_read_from_aligned_copies(device, case, split):
    target, copies = target_like(device, "gpu"), []

    def choose(task):
        default = schedules.default_choice(task, target)
        if default.schedule != "tiled":
            return default
        plain, aligned = (default.changed(align=align, split=split) for align in (0, 1))
        copies.append(len(schedules.lower(task, target, aligned)) - len(schedules.lower(task, target, plain)))
        return aligned

    hold_to_interpreter(case, device, target, choose)
    assert max(copies) > 0


@pytest.mark.gpu
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("precision", "rounding"), [("tf32", 3e-3), ("bf16", 2e-2)])
@pytest.mark.parametrize("schedule", ["mma", "wgmma"])
@pytest.mark.parametrize("case", PRODUCTS)
def test_tensor_cores(device, case, schedule, precision, rounding, seed):
    target = proven_target(device)
    if schedule not in target.features:
        pytest.skip(f"needs {schedule}")
    choose = random_points(target, case, seed, (schedule, f"chain_{schedule}"))
    hold_to_interpreter(case, device, target, choose, precision=precision, floor=rounding)


@pytest.mark.gpu
@pytest.mark.parametrize("style", ["special", "general"])
@pytest.mark.parametrize("case", PRODUCTS)
def test_float32_on_tensor_cores(device, case, style):
    target = proven_target(device)
    if "wgmma" not in target.features:
        pytest.skip("needs wgmma")
    hold_to_interpreter(case, device, target, random_points(target, case, only=("wgmma_fp32",)), style)


@pytest.mark.parametrize(("rows", "columns"), [(96, 96), (144, 144), (288, 128), (100, 320), (320, 256)])
def test_a_product_a_little_larger_than_a_block_uses_both_of_two_cores(device, rows, columns):
    target = replace(target_like(device, "avx2"), vector_width=16, compute_units=2)
    text = "op f(x[M, K], w[K, N]) -> y[M, N]:\n    y[m, n] = sum[k](x[m, k] * w[k, n])\n"
    _, task = case_and_task(f"{text}    check x[{rows}, 2000], w[2000, {columns}]\n", target)
    (kernel,) = schedules.lower_default(task, target)[1]
    assert kernel.groups >= 2


def test_a_general_product_keeps_its_kernel_however_its_rows_are_shared(device):
    target, names = target_like(device, "avx2"), set()
    text = "op f(x[M, K], w[K, N]) -> y[M, N]:\n    y[m, n] = sum[k](x[m, k] * w[k, n])\n"
    for rows in range(8300, 16000, 401):
        (case,) = cases_of(op_of(f"{text}    check x[{rows}, 300], w[300, 200]\n"))
        job = next(iter(stages(case.instance()))).job("general")
        names |= {launch.name for launch in compile_job(job, target).launches}
    assert len(names) <= 2
