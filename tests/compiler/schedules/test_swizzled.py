"""How operands of any width reach the tensor cores."""

import re
from dataclasses import replace

import pytest
from support.op_text import op_of
from support.schedules import HOPPER, hold_to_interpreter, target_like

from opgen.compiler import schedules
from opgen.compiler.language.cases import cases_of
from opgen.compiler.pipeline import prepare
from opgen.compiler.schedules.contraction import aligned, warp, warpgroup
from opgen.package.jobs import stages
from opgen.tuner.features import proven_target

PRODUCT = """
op product(x[M, K], w[N, K]) -> y[M, N]:
    y[m, n] = sum[k]({left} * w[n, k])
    check x[{0}, {2}]: {dtype}, w[{1}, {2}]: {dtype}
"""
WINDOW = """
op window(x[N, H, W, C], w[F, R, S, C]) -> y[N, H, W, F]:
    y[n, p, q, f] = sum[r, s, c]((x[n, p + r - R // 2, q + s - S // 2, c] ?? 0) * w[f, r, s, c])
    check x[{0}, {1}, {1}, {2}]: {dtype}, w[{3}, {4}, {4}, {2}]: {dtype}
"""
PRECISIONS = {"float32": "tf32", "bfloat16": "bf16"}
ROUNDING = {"float32": 3e-3, "bfloat16": 2e-2}


def case_of(text, *sizes, dtype="bfloat16", left="x[m, k]"):
    (case,) = cases_of(op_of(text.format(*sizes, dtype=dtype, left=left)))
    return case


def forward_task(case, precision):
    job = next(iter(stages(case.instance()))).job("special")
    job = replace(job, steps=tuple(replace(step, precision=precision) for step in job.steps))
    return max(prepare(job, HOPPER).tasks, key=lambda task: task.flops)


@pytest.mark.parametrize(
    ("dtype", "depth", "sizes"),
    [
        ("bfloat16", 304, {16}),
        ("bfloat16", 300, {8}),
        ("bfloat16", 302, {4}),
        ("bfloat16", 301, set()),
        ("float32", 300, {16}),
        ("float32", 302, {8}),
        ("float32", 301, {4}),
    ],
)
def test_rows_are_copied_in_the_largest_pieces_that_their_width_allows(dtype, depth, sizes):
    task = forward_task(case_of(PRODUCT, 256, 256, depth, dtype=dtype), PRECISIONS[dtype])
    (kernel,) = schedules.lower(task, HOPPER, warpgroup.space(task, HOPPER).default.changed(split=1))
    assert set(map(int, re.findall(r"shared\.global \[%0\], \[%1\], (\d+)", kernel.body))) == sizes


@pytest.mark.parametrize(
    ("text", "sizes", "dtype", "align"),
    [
        (PRODUCT, (4096, 1024, 1001), "bfloat16", aligned.UNEVEN),
        (PRODUCT, (4096, 1024, 1002), "bfloat16", aligned.NONE),
        (PRODUCT, (4096, 1024, 1001), "float32", aligned.NONE),
        (PRODUCT, (4096, 128, 4001), "bfloat16", aligned.NONE),
        (WINDOW, (32, 64, 3, 64, 7), "bfloat16", aligned.UNEVEN),
        (WINDOW, (32, 64, 3, 64, 7), "float32", aligned.NONE),
    ],
    ids=["odd", "even", "odd words", "read once", "three channels", "three channels of words"],
)
def test_only_operands_without_whole_words_are_aligned_by_default(text, sizes, dtype, align):
    task = forward_task(case_of(text, *sizes, dtype=dtype), PRECISIONS[dtype])
    assert schedules.default_choice(task, HOPPER)["align"] == align


@pytest.mark.parametrize(("rows", "depth", "schedule"), [(160, 48, "wgmma"), (160, 50, "tiled"), (640, 50, "wgmma")])
def test_a_small_product_gets_tensor_cores_unless_it_is_ragged(rows, depth, schedule):
    task = forward_task(case_of(PRODUCT, rows, 200, depth), "bf16")
    assert schedules.default_choice(task, HOPPER).schedule == schedule


def test_an_operand_in_registers_leaves_room_for_fewer_groups():
    """Held to the registers of three groups, such a kernel spills sums in flight, and can fault."""

    def resident(left):
        task = forward_task(case_of(PRODUCT, 2**15, 512, 128, dtype="float32", left=left), "tf32")
        choice = warpgroup.space(task, HOPPER).default.changed(rows=128, columns=128, group=128, stages=2, split=1)
        return schedules.lower(task, HOPPER, choice)[-1].resident

    assert (resident("x[m, k]"), resident("max(x[m, k], 0)")) == (3, 2)


SMALL = [
    *(pytest.param(PRODUCT, (140, size + 40, size), id=f"width {size}") for size in (92, 94, 95)),
    *(pytest.param(WINDOW, (2, 11, size, size + 16, 3), id=f"{size} channels") for size in (3, 6, 11)),
]


@pytest.mark.parametrize(("text", "sizes"), SMALL[2:4] + SMALL[5:])
def test_copies_of_the_uneven_operands_give_the_same_sums(device, text, sizes):
    target, copies = target_like(device, "gpu"), []

    def choose(task):
        default = schedules.default_choice(task, target)
        if default.schedule != "tiled":
            return default
        choice = default.changed(align=aligned.UNEVEN)
        copies.append(len(schedules.lower(task, target, choice)) - len(schedules.lower(task, target, default)))
        return choice

    hold_to_interpreter(case_of(text, *sizes), device, target, choose)
    assert max(copies) > 0


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("schedule", "align", "style", "start"),
    [(warpgroup, 0, "special", 0), (warpgroup, 2, "special", 0), (warp, 0, "special", 1), (warp, 0, "general", 0)],
    ids=["wgmma", "aligned", "shifted", "general"],
)
@pytest.mark.parametrize("dtype", PRECISIONS)
@pytest.mark.parametrize(("text", "sizes"), SMALL)
def test_every_width_gives_the_right_sums(device, text, sizes, dtype, schedule, align, style, start):
    target = proven_target(device)
    if "wgmma" not in target.features:
        pytest.skip("needs wgmma")

    def choose(task):
        space = schedule.space(task, target)
        return space.default.changed(align=align) if space else schedules.default_choice(task, target)

    case = case_of(text, *sizes, dtype=dtype)
    hold_to_interpreter(case, device, target, choose, style, PRECISIONS[dtype], ROUNDING[dtype], start)
