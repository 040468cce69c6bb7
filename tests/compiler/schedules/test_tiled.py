"""Products in plain OpenCL C, on GPUs with little local memory or none."""

import re
from dataclasses import replace

import pytest
from support.schedules import case_and_task, hold_to_interpreter, target_like

from opgen.compiler import schedules
from opgen.driver.simulated import PROFILES

LAYOUTS = {
    "rows by rows": ("a[M, K], b[N, K]", "a[m, k] * b[n, k]", "a[{m}, {k}], b[{n}, {k}]"),
    "rows by columns": ("a[M, K], b[K, N]", "a[m, k] * b[k, n]", "a[{m}, {k}], b[{k}, {n}]"),
    "columns by columns": ("a[K, M], b[K, N]", "a[k, m] * b[k, n]", "a[{k}, {m}], b[{k}, {n}]"),
}


def product(layout, m, n, k):
    inputs, term, shapes = LAYOUTS[layout]
    return f"op f({inputs}) -> y[M, N]:\n    y[m, n] = sum[k]({term})\n    check {shapes.format(m=m, n=n, k=k)}\n"


def default_kernels(text, target):
    return schedules.lower_default(case_and_task(text, target)[1], target)[1]


@pytest.mark.parametrize("sizes", [(36, 40, 24), (70, 38, 22), (67, 35, 21)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_operands_read_in_place(device, layout, sizes):
    target = target_like(device, "mali")
    used = hold_to_interpreter(case_and_task(product(layout, *sizes), target)[0], device, target)
    assert any("direct=1" in schedule for schedule in used)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_step_in_place_reads_eight_vectors(layout):
    (kernel,) = default_kernels(product(layout, 32, 256, 128), replace(PROFILES["mali-bifrost"], compute_units=1))
    assert kernel.body.count("*(__global const float4*)") == 8 and not re.search(r"\ba\d\[", kernel.body)


@pytest.mark.parametrize(("layout", "count"), {"rows by rows": 2, "rows by columns": 1}.items())
def test_many_rows_read_a_copy_whose_columns_are_neighbours(layout, count):
    assert len(default_kernels(product(layout, 512, 512, 512), PROFILES["mali-bifrost"])) == count


@pytest.mark.parametrize("sizes", [(1024, 1024, 1024), (4096, 10, 512), (10, 4096, 512)])
def test_mali_gets_groups_that_heavy_kernels_may_have(sizes):
    (kernel, *_) = default_kernels(product("rows by columns", *sizes), PROFILES["mali-midgard"])
    assert kernel.schedule.startswith("tiled") and kernel.group_size <= 64


@pytest.mark.parametrize("sizes", [(4096, 2048, 2048), (512, 512, 512), (9216, 20, 1250)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_two_groups_fit_in_a_unit_of_64_kib(layout, sizes):
    (kernel, *_) = default_kernels(product(layout, *sizes), PROFILES["amd"])
    assert 0 < sum(local.bytes for local in kernel.locals) <= 2**15


@pytest.mark.parametrize("profile", ["adreno", "mali-midgard"])
def test_no_fused_multiply_add_is_demanded(profile):
    kernels = default_kernels(product("rows by rows", 512, 512, 512), PROFILES[profile])
    assert not any("fma(" in kernel.body for kernel in kernels)
