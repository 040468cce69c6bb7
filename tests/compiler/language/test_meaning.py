"""What each form computes, against NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support.op_text import op_of, prepare, run, tensor

from opgen.compiler.ir.statements import Check
from opgen.compiler.language import instantiate
from opgen.errors import ArgumentError, ArgumentTypeError, OutOfRangeError, ShapeError

X = np.random.default_rng(0).standard_normal((3, 4, 5))
V = np.array([3.0, -1.0, 4.0, 1.0, -5.0])


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("-x[i] ** 2", -(V**2)),
        ("2 ** -x[i]", 2**-V),
        ("x[i] // 2 + x[i] % 3", V // 2 + V % 3),
        ("(i - 2) // 2 + (i - 2) % 3 + i / 2", (np.arange(5) - 2) // 2 + (np.arange(5) - 2) % 3 + np.arange(5) / 2),
        ("1 + x[i + 1] ?? 7 * 2", 1 + np.append(V[1:], 7) * 2),
        ("x[i - 1] ?? x[i + 1] ?? -1", np.append(V[1], V[:-1])),
        ("1 if -2 < x[i] <= 3 else 0", (V > -2) & (V <= 3)),
        ("x[i + 1] if i + 1 < N and x[i + 1] > 0 else 9", [9, 4, 1, 9, 9]),
        ("x[2 * i - 3] if 1 < i and i != 4 else 0", [0, 0, -1, 1, 0]),
        ("x[i * i] if i < 3 else 0", [3, -1, -5, 0, 0]),
        ("cumsum[i](x[i], exclusive = true)", np.cumsum(V) - V),
        ("cumprod[i](x[i], reverse = true)", np.cumprod(V[::-1])[::-1]),
        ("argsort[i](x[i])", np.argsort(V)),
        ("x[argsort[i](abs(x[i]), reverse = true)]", V[np.argsort(-abs(V), stable=True)]),
        ("argsort[i](x[i] > 0) + 10 * argsort[i](7)", np.argsort(V > 0, stable=True) + 10 * np.arange(5)),
        ("cummin[i](x[i])", np.minimum.accumulate(V)),
        ("sum[k < i + 1](x[k]) + mean[k < N - i](x[i + k])", np.cumsum(V) + [V[at:].mean() for at in range(5)]),
        ("x[i] / sum[i](x[i])", V / V.sum()),
        ("(x[i - 1] * x[i + 1]) ?? 9", [9, 12, -1, -20, 9]),
        ("(x[i] if i < 4 else x[i + 1]) ?? 9", [3, -1, 4, 1, 9]),
        ("x[int(x[i + 1])] ?? 9", [9, -5, -1, 9, 9]),
        ("x[i] + (y[i - 1] ?? 0)", np.cumsum(V)),
        ("x[argmax[k](abs(x[k]))] + mean[k](x[k])", -5 + V.mean()),
        ("any[k](x[k] > x[i]) and not all[k](x[k] >= x[i])", [1, 1, 0, 1, 0]),
        ("int(x[i] / 2) + float16(0.1)", np.trunc(V / 2) + float(np.float16(0.1))),
        ("int(x[i] * 1e19)", np.sign(V) * 2.0**63),
        ("int(1e19) if i < 2 else int(-1e19)", np.array([1, 1, -1, -1, -1]) * 2.0**63),
        ("max(x[i], 0, i) + ceil(N / 2)", np.maximum(np.maximum(V, 0), np.arange(5)) + 3),
    ],
)
def test_expressions(formula, expected):
    assert_allclose(run(f"op f(x[N]) -> y[N]:\n  y[i] = {formula}", x=V)["y"], np.asarray(expected, float))


@pytest.mark.parametrize("dim", [0, 1, 2, -1, -3])
def test_an_axis_argument_places_a_size(dim):
    text = "op f(x[A..., N, B...], dim: axis of N) -> y[A..., B...]:\n  y[a..., b...] = max[n](x[a..., n, b...])"
    assert_array_equal(run(text, x=X, dim=dim)["y"], X.max(dim))


@pytest.mark.parametrize("dim", [None, 1, (0, -1), ()])
def test_axes_are_a_pack_of_bools(dim):
    text = """
        op f(x[S...], dim: axes of S) -> y[(1 if dim else S)...]:
            y[i...] = sum[k... < (S if dim else 1)...](x[(i + k)...])"""
    assert_allclose(run(text, x=X, dim=dim)["y"], X.sum(dim, keepdims=True))


def test_one_size_repeats_across_a_pack_of_indices():
    text = """
        op f(x[N, I...], w: int... = 2) -> y[N, (I // w)...]:
            y[n, o...] = sum[k... < w...](x[n, (o * w + k)...] ?? 0)"""
    assert_allclose(run(text, x=X)["y"], X[..., :4].reshape(3, 2, 2, 2, 2).sum((2, 4)))


def test_a_size_is_solved_for_its_unknown():
    text = "op f(x[2 * H + 1]) -> y[H]:\n  y[h] = x[2 * h + 1]"
    assert_array_equal(run(text, x=V)["y"], V[1::2])
    with pytest.raises(ShapeError, match=r"must have shape \(3,\)"):
        run(text, x=V[:4])


def test_two_axis_arguments():
    text = """
        op f(x[A..., M, B..., N, C...], first: axis of M, second: axis of N) -> y[A..., N, B..., M, C...]:
            y[a..., n, b..., m, c...] = x[a..., m, b..., n, c...]"""
    assert_array_equal(run(text, x=X, first=0, second=-1)["y"], X.swapaxes(0, 2))


def test_a_factor_out_of_range_does_not_spill_into_its_neighbour():
    text = "op f(x[(2, C)]) -> y[(2, C)]:\n  y[(g, c)] = x[(g, c + 1)] ?? 0"
    assert_array_equal(run(text, x=np.arange(1.0, 7))["y"], [2, 3, 0, 5, 6, 0])


def test_ranges_are_found_through_helpers():
    text = """
        def at(v, k):
            twice = 2 * v[k]
            return twice
        op f(x[N]) -> y[]:
            y[] = sum[k](at(x, k))"""
    assert run(text, x=V)["y"] == 2 * V.sum()


def test_a_scatter_temporary_has_its_size_on_the_left():
    text = "op f(x[N], at[N]: int) -> y[3]:\n  t[at[n] < 3] += x[n]\n  y[j] = t[j]"
    assert_array_equal(run(text, x=V, at=np.array([2, 0, 2, 2, 0]))["y"], [-6, 0, 8])


def test_inout_statements_see_whole_tensors():
    text = "op f(inout x[N], at[N]: int):\n  x[i] = x[N - 1 - i]\n  x[at[i]] += x[i]"
    assert_array_equal(run(text, x=V, at=np.zeros(5, int))["x"], [-5 + V.sum(), 1, 4, -1, 3])


def test_a_data_index_raises_unless_a_condition_or_a_substitute_covers_it():
    at = np.array([0, 9, -1])
    with pytest.raises(OutOfRangeError, match="f: index 9 is out of range for axis 0 of x"):
        run("op f(x[N], at[M]: int) -> y[M]:\n  y[m] = x[at[m]]", x=V, at=at)
    for read in ("x[at[m]] ?? 2", "x[at[m]] if at[m] != 9 and at[m] != -1 else 2"):
        assert_array_equal(run(f"op f(x[N], at[M]: int) -> y[M]:\n  y[m] = {read}", x=V, at=at)["y"], [3, 2, 2])


def test_an_argmax_is_known_to_be_in_range_and_stored_narrowly():
    instance, *_ = prepare("op f(x[N]) -> y[]:\n  at[] = argmax[k](x[k])\n  y[] = x[at[]]", x=V)
    assert not any(isinstance(statement, Check) for statement in instance.forward)
    assert (instance.forward[0].target.dtype.name, instance.forward[0].target.limit) == ("uint8", 5)


def test_random_numbers_have_their_distribution_and_are_independent():
    text = "op f(n: int) -> (a[n], b[n], c[n]):\n  a[i] = uniform()\n  b[i] = uniform()\n  c[i] = normal()"
    a, b, c = map(run(text, n=40_000).get, "abc")
    assert a.min() >= 0 and a.max() < 1
    assert_allclose([a.mean(), a.var(), c.mean(), c.var()], [0.5, 1 / 12, 0, 1], atol=0.02)
    assert np.abs(np.corrcoef([a, b, c, np.roll(a, 1)]) - np.eye(4)).max() < 0.02


def test_a_requirement_on_a_float_is_checked_when_the_op_runs():
    text = 'op f(x[N], p: float) -> y[N]:\n  require p > 0, "p must be positive"\n  y[i] = x[i] * p'
    assert_array_equal(run(text, x=V, p=2.0)["y"], 2 * V)
    with pytest.raises(OutOfRangeError, match="p must be positive"):
        run(text, x=V, p=-2.0)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        (tensor(2, dtype="float16"), tensor(2, dtype="bfloat16"), "float32"),
        (tensor(2, dtype="float16"), tensor(dtype="float64"), "float16"),
        (tensor(2, dtype="uint8"), 3, "uint8"),
        (tensor(2, dtype="int32"), 0.5, "float32"),
        (tensor(2, dtype="int64"), tensor(dtype="float16"), "float16"),
        (tensor(2, dtype="bool"), 1, "int64"),
    ],
)
def test_generic_types_promote_as_in_pytorch(a, b, expected):
    op = op_of("op f(a[~S...]: T, b[~S...]: T) -> (y[S...]: T):\n  y[i...] = a[i...] + b[i...]")
    assert instantiate(op, {"a": a, "b": b}).outputs[0].dtype.name == expected


CALLED = """
    op f(x[A..., N, (G, C)], w[N]?, groups: int = 1, mode: "sum" | "mean" = "sum", dim: axes of A = none) -> y[N - 2]:
        require groups < 9
        let G = groups
        y[n < N - 2] = (w[n] ?? 0)"""


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (
            {"x": tensor(3, 4), "w": tensor(5)},
            ShapeError,
            r"w has shape \(5,\), but must .* \(3,\) \(here N = 3 from x",
        ),
        ({"x": tensor(3)}, ShapeError, "at least 2 axes"),
        ({"x": tensor(3, 4), "groups": 3}, ShapeError, "4 must be a multiple of 3"),
        ({"x": tensor(3, 9), "groups": 9}, ShapeError, r"groups < 9 must hold. \(Here groups = 9"),
        ({"x": tensor(1, 4)}, ShapeError, r"y would have shape \(-1,\)"),
        ({"x": tensor(3, 4, dtype="int64")}, ArgumentTypeError, "x must hold floats, but is int64"),
        ({"x": tensor(3, 4), "groups": 1.5}, ArgumentTypeError, "groups must be an integer"),
        ({"x": "text"}, ArgumentTypeError, "x must be a tensor"),
        ({}, ArgumentTypeError, "x is not given"),
        ({"x": tensor(3, 4), "group": 1}, ArgumentTypeError, "Did you mean 'groups'"),
        ({"x": tensor(3, 4), "mode": "meen"}, ArgumentError, "Did you mean 'mean'"),
        ({"x": tensor(2, 3, 4), "dim": 1}, OutOfRangeError, r"range \[-1, 0\]"),
    ],
)
def test_a_bad_call_names_its_cause_and_shows_the_signature(arguments, error, message):
    with pytest.raises(error, match=message) as raised:
        instantiate(op_of(CALLED), arguments)
    assert "f(x[A..., N, (G, C)], w[N]?" in str(raised.value)
