"""Kernels that take sizes as arguments serve several sizes each, and give the eager values."""

from dataclasses import replace

import pytest
from support.captures import captured_like_eager, leaves
from support.schedules import target_like

from opgen.compiler.pipeline import compile_job
from opgen.runtime.capture import jobs as capture_jobs
from opgen.runtime.nn import functional as F


def attention(length):
    return lambda *given: F.scaled_dot_product_attention(*given, is_causal=True), leaves(*[(1, 3, length, 32)] * 3)


def convolution(side):
    return lambda x, weight: F.conv2d(x, weight, padding=1), leaves((3, 3, side, side), (16, 3, 3, 3))


def side_by_side(count):
    return lambda x, y: x.sin().sum(1)[:3] + y.exp().amax(0)[:3], leaves((count, 300), (5, 7 * count))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("make", "sizes", "kind", "schedule", "uses"),
    [
        (attention, range(321, 384, 6), "avx2", "chain", 4),
        (convolution, range(65, 100, 2), "avx2", "packed", 2),
        (side_by_side, range(301, 380, 8), "avx2", "batch", 2),
        (side_by_side, range(301, 380, 8), "gpu", "batch", 2),
    ],
)
def test_a_run_of_sizes_mostly_reuses_its_kernels(device, make, sizes, kind, schedule, uses):
    names = []
    for size in sizes:
        job = replace(captured_like_eager(*make(size)), style="general")
        launches = compile_job(job, target_like(device, kind)).launches
        names += [launch.name for launch in launches if launch.schedule.startswith(schedule)]
    assert 0 < len(set(names)) <= len(names) // uses


@pytest.mark.parametrize(
    ("make", "sizes"), [(attention, (70, 128, 161)), (convolution, (9, 24, 37)), (side_by_side, (64, 301))]
)
def test_they_give_the_eager_values(make, sizes, monkeypatch):
    monkeypatch.setattr(capture_jobs, "_MOST_SPECIAL_SHAPES", 0)
    for size in sizes:
        assert captured_like_eager(*make(size)).style == "general"
