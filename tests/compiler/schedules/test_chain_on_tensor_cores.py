"""Attention stays on tensor cores at every usual width and precision, and keeps float32's digits there."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.op_text import op_of
from support.schedules import HOPPER, hold_to_interpreter, target_like
from support.warps import emulate

from opgen.compiler import schedules
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.cases import cases_of
from opgen.compiler.passes.chains import is_chained
from opgen.compiler.pipeline import compile_job, prepare
from opgen.compiler.schedules.chain import lanes, warpgroups, warps
from opgen.compiler.task import Choice
from opgen.package.jobs import stages
from opgen.tuner.features import proven_target

ROUNDING = {"fp32": 0, "tf32": 3e-3, "bf16": 2e-2}
ATTENTION = """
op attend(q[B, L, E], k[B, S, E], v[B, S, V]) -> y[B, L, V]:
    score[b, l, s] = sum[e](q[b, l, e] * k[b, s, e]) / sqrt(float(E))
    top[b, l] = max[s](score[b, l, s])
    total[b, l] = sum[s](exp(score[b, l, s] - top[b, l]))
    lse[b, l] = top[b, l] + log(total[b, l])
    y[b, l, c] = sum[s](exp(score[b, l, s] - lse[b, l]) * v[b, s, c])
    grad:
        share[b, l, s] = exp(sum[e](q[b, l, e] * k[b, s, e]) / sqrt(float(E)) - lse[b, l])
        common[b, l] = sum[c](y.grad[b, l, c] * y[b, l, c])
        pull[b, l, s] = (sum[c](y.grad[b, l, c] * v[b, s, c]) - common[b, l]) * share[b, l, s] / sqrt(float(E))
        v.grad[b, s, c] = sum[l](share[b, l, s] * y.grad[b, l, c])
        q.grad[b, l, e] = sum[s](pull[b, l, s] * k[b, s, e])
        k.grad[b, s, e] = sum[l](pull[b, l, s] * q[b, l, e])
    check q[{0}, {1}, {3}], k[{0}, {2}, {3}], v[{0}, {2}, {4}]
"""
BANDED = cases_of(load_ops([read_source(Path(__file__).with_name("structures.op"))])["scores"])


def attention(*sizes):
    return cases_of(op_of(ATTENTION.format(*sizes)))[0]


def chains_by(choice, target):
    return lambda task: (
        choice if is_chained(task.stores) else schedules.default_choice(task, replace(target, features=()))
    )


def default_of(module, target):
    return lambda task: (module.space(task, target) or schedules.options(task, target)[0]).default


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("precision", "staged", "pieces", "steps"), [("bf16", 0, 1, 32), ("tf32", 1, 2, 16), ("fp32", 1, 2, 16)]
)
def test_its_layouts_on_emulated_warps(device, monkeypatch, precision, staged, pieces, steps):
    if (device.target.vendor, device.target.kind) != ("intel", "cpu"):
        pytest.skip("needs sub-groups of 32")
    emulate(monkeypatch)
    target = replace(target_like(device, "gpu"), features=("mma", "wgmma"), on_cpu=False)
    choice = Choice.of("chain_mma", {"group": 64, "steps": steps, "staged": staged, "pieces": pieces})
    case, floor = attention(2, 37, 41, 13, 22), ROUNDING[precision]
    hold_to_interpreter(case, device, target, chains_by(choice, target), precision=precision, floor=floor)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("number", "precision", "changes"),
    [(0, "tf32", {"group": 256, "steps": 16, "stages": 3}), (0, "fp32", {"steps": 16}), (2, "bf16", {"branch": 1})],
    ids=["two parts", "three parts", "copied whole"],
)
def test_its_layouts_on_emulated_warpgroups(device, monkeypatch, number, precision, changes):
    if (device.target.vendor, device.target.kind) != ("intel", "cpu"):
        pytest.skip("needs sub-groups of 32")
    emulate(monkeypatch)
    target = replace(target_like(device, "gpu"), features=("mma", "wgmma", "large_local"), on_cpu=False)
    choice = Choice.of("chain_wgmma", {"group": 128, "steps": 32, "stages": 2} | changes)
    hold_to_interpreter(
        BANDED[number], device, target, chains_by(choice, target), precision=precision, floor=ROUNDING[precision]
    )


@pytest.mark.gpu
@pytest.mark.parametrize("precision", ROUNDING)
@pytest.mark.parametrize("widths", [(64, 64), (120, 128), (256, 200)], ids=str)
def test_its_defaults(device, precision, widths):
    target = proven_target(device)
    if "wgmma" not in target.features:
        pytest.skip("needs wgmma")
    used = hold_to_interpreter(
        attention(16, 270, 300, *widths), device, target, None, "special", precision, ROUNDING[precision]
    )
    assert any(schedule.startswith(("chain_mma", "chain_wgmma")) for schedule in used)


@pytest.mark.gpu
@pytest.mark.parametrize("length", [256, 4096])
def test_its_float32_error_is_no_larger_than_that_of_multiply_adds(device, length):
    target = proven_target(device)
    if "wgmma" not in target.features:
        pytest.skip("needs wgmma")
    draw, shapes = np.random.default_rng(0), [(2, 256, 64), (2, length, 64), (2, length, 64)]
    q, k, v = hosts = [draw.standard_normal(shape, np.float32) for shape in shapes]
    weights = np.exp(q.astype(float) @ k.transpose(0, 2, 1) / 8)
    exact, errors = weights / weights.sum(-1, keepdims=True) @ v, []
    stage = stages(attention(2, 256, length, 64, 64).instance())[0]
    for module in (warps, warpgroups, lanes):
        blocks = {array.name: device.allocate(array.nbytes) for array in stage.arrays}
        for name, host in zip("qkv", hosts, strict=True):
            device.upload(blocks[name], host)
        device.load(compile_job(stage.job("special"), target, default_of(module, target))).run(list(blocks.values()))
        device.download(blocks["y"], found := np.empty_like(q))
        errors.append(np.linalg.norm(found - exact) / np.linalg.norm(exact))
    print(f"attention over {length}: {errors[0]:.2e} and {errors[1]:.2e} against {errors[2]:.2e}")
    assert max(errors[:2]) <= errors[2]


@pytest.mark.parametrize("precision", ROUNDING)
@pytest.mark.parametrize("width", [32, 80, 128, 256])
def test_wide_heads_stay_on_tensor_cores(precision, width):
    jobs = [stage.job("special") for stage in stages(attention(32, 512, 512, width, width).instance())]
    jobs = [replace(job, steps=tuple(replace(step, precision=precision) for step in job.steps)) for job in jobs]
    chains = [task for job in jobs for task in prepare(job, HOPPER).tasks if is_chained(task.stores)]
    too_wide = {("fp32", 128): 2, ("fp32", 256): 3, ("tf32", 256): 3, ("bf16", 256): 1}.get((precision, width), 0)
    expected = ["chain_wgmma"] * (3 - too_wide) + ["chain_mma"] * too_wide
    assert [schedules.default_choice(task, HOPPER).schedule for task in chains] == expected
