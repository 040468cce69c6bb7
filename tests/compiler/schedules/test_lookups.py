"""A CPU's reads at places that come from data, and the casts that make such places."""

import pytest
from support.schedules import case_and_task, hold_to_interpreter, target_like

from opgen.compiler import schedules

KINDS = ["own", "avx2", "neon"]
# A place that is 2 ** 32 away has the low bits of a real one.
LOOKUP = """
op f(x[C, W]: T, at[N]: int, far[N]: int) -> (y[C, N]: T):
    y[c, n] = x[c, at[n] + far[n] * 2 ** 32] ?? x[c, 1]
    check x[3, 11]: {0}, at[67]: int64 in (-3, 14), far[67]: int64 in (-1, 2)
"""
WHOLE = "op f(x[N]) -> (y[N]: int):\n    y[n] = int({0}(x[n]))\n    check x = [{1}]"
EDGES = ["2147483520.0", "2147483648.0", "-2147483904.0", "5e12", "1e19", "-1e19", "inf", "-inf"]
WARP = """
op f(x[C, W], at[N]) -> y[C, N]:
    y[c, n] = sum[r < 2](x[c, int(floor(at[n])) + r] ?? 0)
    check x[{0}, 50], at[{1}] in (-3, 53)
"""


def lowered(text, device, kind):
    target = target_like(device, kind)
    if target.kind != "cpu":
        pytest.skip("needs a CPU")
    if "float64" in text and not target.fp64:
        pytest.skip("needs float64")
    case, task = case_and_task(text, target)
    hold_to_interpreter(case, device, target)
    choice, (kernel,) = schedules.lower_default(task, target)
    return choice, kernel.body


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("dtype", ["float32", "float64", "bfloat16", "int64", "int32", "uint8", "bool"])
def test_places_outside_an_array_give_the_default_without_a_branch(device, dtype, kind):
    values = f"{dtype} in (1, 99)" if "int" in dtype else dtype
    assert ".s0 ?" not in lowered(LOOKUP.format(values), device, kind)[1]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_one_large_value_in_a_vector_is_cast_exactly_or_saturates(device, dtype, kind):
    small = [f"{(-1) ** power * 3.9**power:.2f}" for power in range(15)]
    values = [value for last in ["-0.5", *EDGES] for value in (*small, last)]
    body = lowered(WHOLE.format(dtype, ", ".join(values)), device, kind)[1]
    assert ("og_whole" in body) != device.target.on_mesa


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("channels", [8, 7])
def test_channels_share_the_places_that_they_read(device, channels, kind):
    assert lowered(WARP.format(channels, 10007), device, kind)[0]["copies"] == 4
