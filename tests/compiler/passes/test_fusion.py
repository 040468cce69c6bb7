"""What becomes one kernel, what stays apart, and what is not computed at all."""

from dataclasses import replace

import pytest
from support.jobs import Steps, buffers_of

from opgen.compiler.pipeline import prepare
from opgen.driver.simulated import PROFILES

GPU = PROFILES["large-gpu"]
CPU = replace(GPU, kind="cpu", vendor="", features=(), compute_units=4, vector_width=8, local_is_global=True)
pytestmark = pytest.mark.parametrize("target", [CPU, GPU], ids=["cpu", "gpu"])


def test_a_chain_of_maps_is_one_launch_with_no_scratch(target):
    steps = Steps()
    x = y = steps.input(64, 48)
    for name in ("exp", "relu", "flip", "exp"):
        y = steps.call(name, y)
    plan = steps.plan(target, y)
    assert [buffers_of(launch) for launch in plan.launches] == [{x, y}] and plan.scratch == ()


def test_a_product_takes_in_the_maps_after_it(target):
    steps = Steps()
    a, b, bias = (steps.input(128, 128) for _ in range(3))
    y = steps.call("relu", steps.call("add", steps.call("product", a, b), bias))
    assert [set(ops) for ops in steps.kernels(target, y)] == [{"product", "add", "relu"}]


def test_a_reduction_joins_the_maps_over_its_rows(target):
    steps = Steps()
    y = steps.call("exp", steps.call("centre", steps.call("relu", steps.input(512, 256))))
    assert len(steps.kernels(target, y)) == 1


def test_a_product_is_not_computed_inside_another(target):
    steps = Steps()
    a = steps.input(128, 128)
    y = steps.call("product", steps.call("product", a, a), a)
    assert steps.kernels(target, y) == [("product",), ("product",)]


def test_a_result_that_nobody_reads_is_not_computed(target):
    steps = Steps()
    x, unused = steps.input(64, 64), steps.input(64, 64)
    steps.call("exp", steps.call("product", x, unused))
    y = steps.call("relu", x)
    (launch,) = steps.plan(target, y).launches
    assert launch.ops == ("relu",) and buffers_of(launch) == {x, y}


@pytest.mark.parametrize(("changed_between", "products"), [(False, 1), (True, 2)])
def test_a_repeat_is_dropped_unless_its_input_has_changed(target, changed_between, products):
    steps = Steps()
    a, b = steps.input(128, 128), steps.input(128, 128)
    first = steps.call("product", a, b)
    if changed_between:
        steps.call("update", a, b)
    y = steps.call("add", first, steps.call("product", a, b))
    flops = sum(work.task.flops for work in prepare(steps.job(y), target).works)
    assert round(flops / (2 * 128**3)) == products


def test_a_write_does_not_join_a_kernel_that_reads_other_elements_of_its_target(target):
    steps = Steps()
    p = steps.input(64, 64)
    steps.call("update", p, steps.call("flip", p))
    assert steps.kernels(target) == [("flip",), ("update",)]


@pytest.mark.parametrize("argument_bytes", [256, 1024])
def test_fusion_stops_at_the_argument_limit(target, argument_bytes):
    steps = Steps()
    total, *terms = inputs = [steps.input(16, 16) for _ in range(150)]
    for term in terms:
        total = steps.call("add", total, term)
    launches = steps.plan(replace(target, argument_bytes=argument_bytes), total).launches
    assert all(8 * len(launch.operands) <= argument_bytes for launch in launches)
    assert set().union(*map(buffers_of, launches)) == {*inputs, total} and len(launches) < len(terms) / 4
