"""How the map schedule deals out points whose sizes suit no vector."""

import pytest
from support.schedules import case_and_task, hold_to_interpreter, target_like

from opgen.compiler import schedules
from opgen.compiler.schedules.loops import Nest

SCALED = "op f(x[M, N], s[M]) -> y[M, N]:\n    y[m, n] = x[m, n] * s[m] + n\n    check x[523, 503], s[523]"
FILTER = "op f(x[R, C, F]) -> y[F, C, R]:\n    y[f, c, r] = x[r, c, f]\n    check x[9, 20, 40]"
BLUR = """
op f(x[C, H, W], w[C, R, S]) -> y[C, H, W]:
    y[c, p, q] = sum[r, s]((x[c, p + r - R // 2, q + s - S // 2] ?? 0) * w[c, r, s])
    check x[3, {0}, {1}], w[3, {2}, {2}]
"""


def test_a_gpu_runs_a_long_odd_loop_in_whole_vectors(device):
    target = target_like(device, "gpu")
    case, task = case_and_task(SCALED, target)
    choice, (kernel,) = schedules.lower_default(task, target)
    assert choice["width"] == 4 and kernel.groups == -(-523 * 503 // (4 * kernel.group_size))
    hold_to_interpreter(case, device, target)


def test_joining_short_loops_does_not_hide_a_transpose(device):
    target = target_like(device, "gpu")
    case, task = case_and_task(FILTER, target)
    nest = Nest.of(task)
    nest.join_short(4)
    assert [loop.extent for loop in nest.loops] == [40, 180]
    assert nest.crossing(nest.loops[-1], divided=True) is nest.loops[0]
    hold_to_interpreter(case, device, target)


@pytest.mark.parametrize("kind", ["avx2", "neon"])
@pytest.mark.parametrize("sizes", [(5, 19, 3), (150, 147, 11)], ids=["small", "wide window"])
def test_a_cpu_reads_an_images_edges_in_masked_vectors(device, sizes, kind):
    target = target_like(device, kind)
    case, task = case_and_task(BLUR.format(*sizes), target)
    assert any("og_masked" in kernel.body for kernel in schedules.lower_default(task, target)[1])
    hold_to_interpreter(case, device, target)
