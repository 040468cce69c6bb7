"""Mixed precision in a captured step: what it may round, and what stays in float32."""

from dataclasses import replace

import numpy as np
import pytest
from support.pairs import pairing_target

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.passes.chains import is_chained
from opgen.compiler.passes.structure import has_product
from opgen.compiler.pipeline import prepare
from opgen.driver.simulated import PROFILES
from opgen.runtime import models, nn

TENSOR_CORES = replace(PROFILES["large-gpu"], features=("mma",))
NETWORKS = {
    "transformer": lambda: (models.GPT(50, 70, 64, 2, 1), rt.arange(280).reshape(4, 70) % 50),
    "convolutions": lambda: (
        nn.Sequential(nn.Conv2d(3, 24, 3), nn.BatchNorm2d(24), nn.GELU(), nn.Conv2d(24, 40, 3, 2), nn.Tanh()),
        rt.randn(4, 3, 23, 23),
    ),
}


def product_tasks(step, *shapes):
    with tuner.watching() as jobs:
        rt.capture(step)(*(rt.ones(shape) for shape in shapes))
    job = max(jobs, key=lambda job: len(job.steps))
    return [work.task for work in prepare(job, TENSOR_CORES).works if has_product(work.task.stores)]


def test_a_rounded_product_does_not_stand_for_the_same_one_in_float32():
    def step(x, weight):
        with rt.precision("bf16"):
            rough = x @ weight
        return (rough - x @ weight).abs().max()

    assert [task.precision for task in product_tasks(step, (32, 24), (24, 40))] == ["bf16", "fp32"]


def test_a_float32_product_does_not_read_a_copy_that_was_narrowed_for_another():
    def step(x, experts, router):
        with rt.precision("bf16"):
            rough = x @ experts
        return rough, x @ router

    rough, exact = product_tasks(step, (128, 128), (128, 128), (128, 16))
    assert DType.bfloat16 in {array.dtype for array in rough.arrays}
    assert {array.dtype for array in exact.arrays} == {DType.float32}


def test_a_float32_total_does_not_read_a_stack_that_was_narrowed_for_another():
    def step(x, first, second):
        with rt.precision("bf16"):
            rough = sum(x[turn] @ first[turn] for turn in range(6))
        return rough, sum(x[turn] @ second[turn] for turn in range(6))

    tasks = product_tasks(step, *[(6, 64, 64)] * 3)
    assert {task.precision for task in tasks for array in task.arrays if array.dtype is DType.bfloat16} == {"bf16"}


@pytest.mark.parametrize(
    ("scores", "mixing", "finest"), [("fp32", "bf16", "fp32"), ("bf16", "tf32", "tf32"), ("bf16", "bf16", "bf16")]
)
def test_attention_keeps_to_the_finer_precision_of_its_products(scores, mixing, finest):
    def step(query, key, value):
        with rt.precision(scores):
            matrix = query @ key.mT
        with rt.precision("bf16"):
            weights = matrix.softmax(-1)
        with rt.precision(mixing):
            return weights @ value

    (task,) = product_tasks(step, *[(2, 64, 16)] * 3)
    assert is_chained(task.stores)
    assert task.precision == finest


@pytest.mark.parametrize("name", NETWORKS)
def test_a_cpu_that_multiplies_pairs_trains_on_narrow_activations(name, device, monkeypatch):
    pairing_target(device, monkeypatch)
    rt.manual_seed(0)
    model, inputs = NETWORKS[name]()

    def gradients(precision):
        with rt.precision(precision):
            found = rt.autograd.grad(model(inputs).sin().square().sum(), list(model.parameters()))
        return rt.cat([each.flatten() for each in found])

    expected = gradients("fp32").numpy()
    with device.profiling() as records:
        found = rt.capture(gradients)("bf16").numpy()
    assert 1e-4 < np.linalg.norm(found - expected) / np.linalg.norm(expected) < 1e-2
    products = [launch for launch, *_ in records if launch.name.startswith(("packed", "chain"))]
    assert products and all("pairs=1" in launch.schedule for launch in products)
    assert any("const ushort" in launch.source for launch in products)
