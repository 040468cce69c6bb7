"""The estimate of how much of an array is not zero."""

import pytest
from support.op_text import op_of

from opgen.compiler.language.cases import cases_of
from opgen.compiler.passes.zeros import densities


def shares_in(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    (case,) = cases_of(op_of(f"op f(x[N, M], g[N, M]) -> y[N, M]:\n{body}    check x[4, 8], g[4, 8]\n"))
    return {array.name: share for array, share in densities(case.instance().forward).items()}


@pytest.mark.parametrize(
    ("value", "share"),
    [
        ("max(x[n, m], 0)", 0.5),
        ("max(0, x[n, m]) ** 2", 0.5),
        ("min(max(x[n, m], 0), 6) * g[n, m]", 0.5),
        ("0 if x[n, m] <= 0 or x[n, m] >= 6 else g[n, m]", 0.5),
        ("g[n, m] if x[n, m] > 0 and g[n, m] > 0 else 0", 0.5),
        ("g[n, m] if uniform() >= 0.75 else 0", 0.25),
        ("g[n, m] if uniform() >= 0.1 else 0", None),
        ("x[n, m] if x[n, m] > 0 else x[n, m] / 8", None),
        ("g[n, m] if abs(x[n, m]) < 1 else 0", None),
        ("max(x[n, m] + 3, 0) * x[n, m]", None),
        ("max(x[n, m] + g[n, m], 0)", None),
        ("g[n, m] if 0 < x[n, m] + g[0, m] else 0", 0.5),
        ("max(x[n, m], 0) + g[n, m]", None),
        ("exp(max(x[n, m], 0))", None),
        ("max[k < 3](max(x[n, m + k] ?? 0, 0))", None),
    ],
)
def test_one_statement(value, share):
    assert shares_in(f"y[n, m] = {value}").get("y") == share


def test_zeros_pass_through_stored_arrays():
    lines = "kept[n < N, m < M] = x[n, m] > 0", "y[n, m] = g[n, m] if kept[n, m] else 0"
    assert shares_in(*lines) == {"kept": 0.5, "y": 0.5}


def test_a_winner_is_one_of_its_window_and_is_seldom_zero():
    winner = "best[n < N] = argmax[m](x[n, m])"
    assert shares_in(winner, "y[n, m] = g[n, m] if m == best[n] else 0") == {"y": 0.12}
    assert "y" not in shares_in(winner, "cut[n < N, m < M] = max(x[n, m], 0)", "y[n, m] = cut[n, best[n]] ?? 0")
