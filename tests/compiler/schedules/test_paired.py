"""Products and attention on a CPU that multiplies bfloat16 values two at a time."""

from dataclasses import replace
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support.pairs import pairing_target
from support.schedules import case_and_task, hold_to_interpreter, random_points

from opgen import runtime as rt
from opgen.compiler import schedules
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.cases import cases_of
from opgen.compiler.target import Target
from opgen.compiler.task import Unfit
from opgen.tuner.features import fullest_target

OPS = load_ops([read_source(Path(__file__).with_name("structures.op"))])
NAMES = ("product", "normalised_product", "batched_product", "window", "grouped_window", "matrix_chain", "scores")
CASES = [pytest.param(case, id=f"{name}{n}") for name in NAMES for n, case in enumerate(cases_of(OPS[name]))]
PAIRING = Target(vector_width=16, compute_units=2, features=("dot_pairs",))
PRODUCT = (
    "op f(x[M, K], w[K, N]) -> y[M, N]:\n    y[m, n] = sum[k](x[m, k] * w[k, n])\n    check x[70, 90], w[90, 80]\n"
)


@pytest.fixture
def pairing(device, monkeypatch):
    return pairing_target(device, monkeypatch)


def narrow_product(x, weight):
    with rt.precision("bf16"):
        return x @ weight


def rounded(array):
    return array.astype(ml_dtypes.bfloat16).astype(np.float64)


@pytest.mark.sweep
@pytest.mark.parametrize(("style", "seed"), [("special", 0), ("special", 1), ("general", 2)])
@pytest.mark.parametrize("case", CASES)
def test_random_points(device, pairing, case, style, seed):
    choose = random_points(pairing, case, seed, ("packed", "chain"))
    hold_to_interpreter(case, device, pairing, choose, style, precision="bf16", floor=2e-2)


@pytest.mark.parametrize("depth", [7, 64, 131, 1101])
@pytest.mark.parametrize("turn_right", [False, True])
@pytest.mark.parametrize("turn_left", [False, True])
def test_operands_are_rounded_to_nearest_and_a_nan_stays_in_its_row_and_column(pairing, turn_left, turn_right, depth):
    draws = np.random.default_rng(depth)
    left, right = draws.standard_normal((203, depth), np.float32), draws.standard_normal((depth, 190), np.float32)
    # These follow the end of an odd run in memory.
    left[5, 0] = right[0, 9] = np.nan
    x = rt.tensor(left.T.copy()).T if turn_left else rt.tensor(left)
    w = rt.tensor(right.T.copy()).T if turn_right else rt.tensor(right)
    found = rt.capture(narrow_product)(x, w).numpy()
    np.testing.assert_allclose(found, rounded(left) @ rounded(right), rtol=1e-4, atol=1e-4)


def test_float32_stays_whole_after_a_narrow_product():
    left = np.random.default_rng(0).standard_normal((203, 190), np.float32)
    x = rt.tensor(left)
    narrow_product(x, x.T)
    np.testing.assert_allclose((x @ x.T).numpy(), left.astype(float) @ left.T, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize(
    ("precision", "features", "pairs"),
    [("bf16", ("dot_pairs",), True), ("tf32", ("dot_pairs",), False), ("bf16", (), False)],
)
def test_pairs_need_both_the_precision_and_the_instructions(precision, features, pairs):
    target = replace(PAIRING, features=features)
    task = replace(case_and_task(PRODUCT, target)[1], precision=precision)
    choice, (kernel,) = schedules.lower_default(task, target)
    assert ("og_dot_pairs" in kernel.body) == pairs
    if not pairs:
        with pytest.raises(Unfit):
            schedules.lower(task, target, choice.changed(pairs=1))


def test_amds_processors_with_avx_512_pass_the_trial(device):
    """The other tests would only turn to the emulation."""
    own = device.target
    if device.profile or (own.kind, own.vector_width) != ("cpu", 16) or "AMD" not in own.name:
        pytest.skip("needs Zen 4 or later")
    assert fullest_target(device).features == ("dot_pairs",)
