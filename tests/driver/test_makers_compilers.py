"""GPU kernels under Intel's and AMD's own compilers. They are built, and not run."""

from dataclasses import replace

import pytest
from support.captures import job_and_result, leaves

from benchmarks.compilers import MODELS, BuildError
from opgen import runtime as rt
from opgen.compiler import schedules
from opgen.compiler.pipeline import compile_job
from opgen.doctor.cases import one_of_each
from opgen.runtime.nn import functional as F

pytestmark = pytest.mark.sweep
HEAVY = {
    "linear": (F.linear, [(2048, 512), (1024, 512)]),
    "attention": (lambda *qkv: F.scaled_dot_product_attention(*qkv, is_causal=True), [(4, 6, 256, 64)] * 3),
    "depthwise": (lambda x, w: F.conv2d(x, w, padding=1, groups=96), [(16, 96, 28, 28), (96, 1, 3, 3)]),
}


@pytest.fixture(params=MODELS)
def model(request):
    if not MODELS[request.param].has_compiler:
        pytest.skip(f"needs the compiler for {request.param}")
    return MODELS[request.param]


def gradients_job(name):
    function, shapes = HEAVY[name]
    given = leaves(*shapes)
    return job_and_result(lambda: rt.autograd.grad(function(*given).square().sum(), given))[0]


def text_of(*plans):
    return "\n".join(dict.fromkeys(launch.source for plan in plans for launch in plan.launches))


@pytest.mark.parametrize("style", ["special", "portable"])
def test_every_family_builds_within_the_registers(model, style):
    plans = [compile_job(replace(probe.job, style=style), model.target) for probe in one_of_each().values()]
    assert model.spilled_bytes(text_of(*plans)) == 0


@pytest.mark.parametrize("name", HEAVY)
def test_heavy_kernels_stay_within_the_registers(model, name):
    assert model.spilled_bytes(text_of(compile_job(gradients_job(name), model.target))) == 0


def test_a_tile_that_is_too_large_shows(model):
    def choose(task):
        default = schedules.default_choice(task, model.target)
        return default.changed(rows=128, columns=128, height=16, width=16) if default.schedule == "tiled" else default

    assert model.spilled_bytes(text_of(compile_job(gradients_job("linear"), model.target, choose))) > 0


def test_a_refusal_shows(model):
    with pytest.raises(BuildError, match="undeclared"):
        model.spilled_bytes("__kernel void k(__global int *x) { x[0] = y; }")
