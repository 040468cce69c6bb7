"""Every schedule, at its default and at random points of its space, against the interpreter."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.op_text import op_of

from opgen.compiler import schedules
from opgen.compiler.ir import interpreter
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.cases import cases_of
from opgen.compiler.pipeline import compile_job
from opgen.compiler.task import Choice, Unfit
from opgen.driver.simulated import PROFILES
from opgen.package.jobs import stages

OPS = load_ops([read_source(Path(__file__).with_name("structures.op"))])
CASES = [pytest.param(case, id=f"{name}{n}") for name, op in OPS.items() for n, case in enumerate(cases_of(op))]
PRODUCTS = [case for case in CASES if case.id[:-1] in ("product", "batched_product", "window", "scores")]
TOLERANCES = {DType.float64: 1e-10, DType.float32: 5e-5, DType.float16: 2e-3, DType.bfloat16: 1.6e-2}


def target_like(device, kind):
    """The device's own target, or one of another kind whose kernels it can also run."""
    own = device.target
    if kind == "own":
        return own
    if kind == "gpu":
        return replace(PROFILES["large-gpu"], compute_units=4, max_group=min(own.group_limit, 256), fp64=own.fp64)
    if kind == "mali":
        return replace(PROFILES["mali-midgard"], fp64=own.fp64)
    return replace(own, kind="cpu", features=(), compute_units=4, vector_width={"avx2": 8, "neon": 4}[kind])


def random_points(target, seed, only=()):
    generator = random.Random(seed)

    def choose(task):
        spaces = schedules.options(task, target)[:-1]
        spaces = [space for space in spaces if space.default.schedule in only] or spaces[:2]
        for _ in range(200):
            space = generator.choice(spaces)
            changes = {
                name: generator.choice(values) for name, values in space.values.items() if generator.random() < 0.6
            }
            choice = generator.choice([space.default, *space.seeds]).changed(**changes)
            try:
                schedules.lower(task, target, choice)
            except Unfit:
                continue
            return choice
        return schedules.default_choice(task, target)

    return choose


def hold_to_interpreter(case, device, target, choose=None, style="special", precision="fp32", floor=0.0):
    instance = case.instance()
    if not target.fp64 and any(array.dtype is DType.float64 for array in instance.inputs):
        pytest.skip("needs float64")
    memory, scalars = case.values(instance)
    memory, draws, used = dict(memory), np.random.default_rng(1), []
    for stage in stages(instance):
        for array in stage.inputs:
            memory.setdefault(array.name, draws.standard_normal(array.shape))
        hosts = [
            np.array(memory.get(a.name, np.full(a.shape, 77)), order="C").astype(a.dtype.numpy) for a in stage.arrays
        ]
        expected = interpreter.run(
            stage.program, {a.name: h for a, h in zip(stage.arrays, hosts, strict=True)}, scalars
        )
        job = stage.job(style)
        plan = compile_job(
            replace(job, steps=tuple(replace(s, precision=precision) for s in job.steps)), target, choose
        )
        used += [launch.schedule for launch in plan.launches]
        blocks = [device.allocate(host.nbytes) for host in hosts]
        for block, host in zip(blocks, hosts, strict=True):
            device.upload(block, host)
        device.load(plan).run(blocks, [scalars[scalar.name] for scalar in stage.scalars])
        for array, block, host in zip(stage.arrays, blocks, hosts, strict=True):
            if array in stage.results:
                device.download(block, host)
                wanted, memory[array.name] = expected[array.name].astype(float), host
                tolerance = max(TOLERANCES[array.dtype], floor) if array.dtype.kind == "float" else 0
                spread = tolerance * np.abs(wanted).mean() * 4
                np.testing.assert_allclose(
                    host.astype(float), wanted, tolerance, spread, err_msg=f"{array.name} by {used}"
                )
    return used


@pytest.mark.parametrize("kind", ["own", "gpu"])
@pytest.mark.parametrize("case", CASES)
def test_defaults(device, case, kind):
    used = hold_to_interpreter(case, device, target_like(device, kind))
    assert "portable" not in used


@pytest.mark.sweep
@pytest.mark.parametrize("style", ["portable", "general"])
@pytest.mark.parametrize("case", CASES)
def test_sizes_as_arguments(device, case, style):
    hold_to_interpreter(case, device, device.target, style=style)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "seed"), [("own", 0), ("own", 1), ("gpu", 2), ("gpu", 3), ("mali", 4), ("avx2", 5), ("neon", 6)]
)
@pytest.mark.parametrize("case", CASES)
def test_random_points(device, case, kind, seed):
    if device.target.kind == "gpu" and kind in ("avx2", "neon"):
        pytest.skip("a GPU has too little private memory for a CPU's kernels")
    target = target_like(device, kind)
    hold_to_interpreter(case, device, target, random_points(target, f"{seed} {case.label}"))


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
WINOGRAD = {
    "cpu": {"height": 4, "vectors": 2, "fma": 0, "swap": 0, "split": 1, "rows": 64, "columns": 64, "depth": 64},
    "gpu": {"height": 4, "width": 4, "direct": 0, "swap": 0, "split": 2, "rows": 32, "columns": 32, "depth": 8},
}


@pytest.mark.parametrize(
    ("number", "points", "kind"),
    [
        (0, 6, "own"),
        *(pytest.param(*row, marks=pytest.mark.sweep) for row in [(0, 4, "own"), (1, 6, "own"), (2, 6, "own")]),
        *(pytest.param(*row, marks=pytest.mark.sweep) for row in [(0, 6, "gpu"), (1, 4, "gpu"), (2, 6, "gpu")]),
    ],
)
def test_minimal_filtering_forward_and_backward(device, number, points, kind):
    target, taken = target_like(device, kind), []
    choice = Choice.of("winograd", WINOGRAD[target.kind] | {"points": points})

    def choose(task):
        try:
            schedules.lower(task, target, choice)
        except Unfit:
            return schedules.default_choice(task, target)
        taken.append(task)
        return choice

    hold_to_interpreter(cases_of(FILTERS)[number], device, target, choose)
    assert len(taken) == 3


@pytest.mark.parametrize("kind", ["own", "gpu"])
def test_a_gradient_into_few_channels_multiplies_before_it_shifts(device, kind):
    target, taken = target_like(device, kind), []

    def choose(task):
        offers = [space.default for space in schedules.options(task, target) if space.default.schedule == "spread"]
        taken.extend(offers)
        return offers[0] if offers else schedules.default_choice(task, target)

    hold_to_interpreter(cases_of(OPS["window"])[5], device, target, choose)
    assert taken


@pytest.mark.parametrize("split", [1, 2])
@pytest.mark.parametrize(
    "case", [cases_of(OPS["product"])[0], cases_of(OPS["batched_product"])[0]], ids=["plain", "batched"]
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
    from opgen.tuner.features import proven_target

    target = proven_target(device)
    if schedule not in target.features:
        pytest.skip(f"needs {schedule}")
    choose = random_points(target, f"{seed} {case.label}", (schedule, "chain_mma"))
    hold_to_interpreter(case, device, target, choose, precision=precision, floor=rounding)
