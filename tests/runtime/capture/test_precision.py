"""A product that is asked for in float32 stays so, whatever the rest of its step may round."""

from dataclasses import replace

import pytest

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.passes.chains import is_chained
from opgen.compiler.passes.structure import has_product
from opgen.compiler.pipeline import prepare
from opgen.driver.simulated import PROFILES

TENSOR_CORES = replace(PROFILES["large-gpu"], features=("mma",))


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
