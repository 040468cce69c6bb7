from math import erf, inf, nan

import numpy as np
import pytest
from support.against_torch import bools, floats, given, ints, table, ties
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError

lib = Calls()
WIDE, POSITIVE = floats(3, 7, low=-5, high=5), floats(3, 7, low=0.2, high=3)
EDGES = given([0.0, -0.0, 0.5, 1.5, 2.5, -2.5, inf, -inf, nan], grad=False)
WHOLE, DIVISORS = ints(3, 4, low=-9, high=9), given([3, -2, 5, -7])
EVERYWHERE = (
    "neg abs sign floor ceil trunc round exp exp2 expm1 sin cos atan sinh cosh tanh asinh erf erfc sigmoid square"
)


@table(
    *quick(
        expression("(x + y) * x - y / 3", floats(3, 1, 7), floats(5, 1)),
        expression("2 - 3 / x, 2**x", POSITIVE),
        expression("x**2, x**1, x**0", given([-3.0, 0.0, 2.0])),
        expression("x // y, x % y, x / y", WHOLE, DIVISORS),
        expression("x * 2, x * 2.5, x > 1.5", ints(5, high=9, dtype="int32")),
        lib.maximum(ties(3, 7), ties(7)),
        lib.clamp(ties(3, 7), 0, 0.5),
        lib.where(bools(3, 7), floats(7), 0.5),
        lib.sigmoid(given([-200.0, 0.0, 100.0])),
        lib.exp(floats(0, 3)),
    ),
    *(getattr(lib, name)(WIDE) for name in EVERYWHERE.split()),
    *(getattr(lib, name)(POSITIVE) for name in ("sqrt", "rsqrt", "reciprocal", "log", "log2", "log10", "log1p")),
    *(getattr(lib, name)(floats(3, 7, low=-0.9, high=0.9)) for name in ("tan", "asin", "acos", "atanh")),
    lib.acosh(floats(7, low=1.1, high=4)),
    *(getattr(lib, name)(EDGES) for name in ("sign", "round", "isnan", "isinf", "isfinite", "relu", "nan_to_num")),
    *(getattr(lib, name)(ties(3, 7), ties(7)) for name in ("eq", "ne", "lt", "le", "gt", "ge", "minimum")),
    *(getattr(lib, f"logical_{name}")(bools(3, 7), ints(7, high=3)) for name in ("and", "or", "xor")),
    expression("x & y, x | y, x ^ y, ~x", WHOLE, DIVISORS),
    expression("x & y, x + y, x * y, ~x", bools(11), bools(11)),
    expression("x + y, x * 3, ~x", ints(11, high=256, dtype="uint8"), ints(11, high=256, dtype="uint8")),
    lib.add(floats(3, 7), floats(7), alpha=0.3),
    lib.sub(floats(), floats(5, dtype="float64")),
    lib.mul(floats(5), floats(dtype="float64", grad=False)),
    lib.div(floats(3, 4, dtype="float16"), DIVISORS),
    lib.add(floats(5, dtype="bfloat16"), floats(5, dtype="float16")),
    lib.div(WHOLE, DIVISORS, rounding_mode="trunc"),
    lib.div(floats(3, 7, low=-5, high=5, grad=False), 0.7, rounding_mode="floor"),
    lib.fmod(WIDE, floats(7, low=-2, high=-0.5)),
    lib.fmod(WHOLE, DIVISORS),
    lib.remainder(WIDE, floats(7, low=-2, high=-0.5)),
    lib.pow(POSITIVE, floats(7, low=-2, high=2)),
    expression("x**0.5, x**-0.5, x**3.0, x**-1, x**1.7", POSITIVE),
    expression("x**2, x**5, x**2.0", WHOLE),
    lib.sqrt(ints(5, high=9)),
    lib.atan2(WIDE, floats(7)),
    lib.lerp(floats(3, 7), floats(7), floats(3, 1, low=0)),
    lib.lerp(floats(7), floats(7), 0.8),
    lib.addcmul(floats(7), floats(7), floats(7), value=0.3),
    lib.addcdiv(floats(7), floats(7), POSITIVE, value=0.3),
    lib.logaddexp(floats(3, 7, low=-99, high=99), floats(7)),
    lib.logaddexp(EDGES, EDGES),
    lib.xlogy(given([0.0, 0.0, 2.0], grad=False), given([0.0, nan, 3.0], grad=False)),
    lib.xlogy(WIDE, POSITIVE),
    lib.logit(floats(11, low=0), eps=0.2),
    lib.frac(WIDE),
    lib.mul(input=WIDE, other=2),
    expression("x.masked_fill(x > 0, lib.finfo(x.dtype).min), lib.iinfo(lib.int32).max", floats(7, dtype="bfloat16")),
    lib.round(WIDE, decimals=1),
    lib.clamp(floats(3, 7), min=floats(7)),
    lib.clamp(WHOLE, max=2),
    lib.clamp(EDGES, -1, 1),
    lib.maximum(given([1.0, nan, 2.0], grad=False), given([nan, 1.0, 3.0], grad=False)),
    lib.masked_fill(floats(3, 7), bools(7), -inf),
    lib.masked_fill(WHOLE, bools(4), 3),
    lib.where(bools(7), 1, 0),
    lib.isclose(EDGES, given([1e-9, 0, 0.6, 1.5, inf, -2.5, inf, inf, nan], grad=False)),
    expression("x * 0.1 + 1 / 3", floats(5, dtype="float64")),
    expression("x.tanh() * 2", floats(3, 7, dtype="bfloat16")),
)
def test_against_torch(case):
    case.check()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda x: x + rt.ones(4), ShapeError, "add"),
        (lambda x: x & 1, ArgumentTypeError, "not floats"),
        (lambda x: -(x > 0), ArgumentTypeError, "logical_not"),
        (lambda x: x.long() ** -1, ArgumentError, "negative power"),
        (lambda x: x.clamp(), ArgumentError, "min, max"),
        (lambda x: x.div(2, rounding_mode="up"), ArgumentError, "'up'"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call(rt.ones(3))


def test_erf_in_vectors_is_within_four_ulp_and_keeps_its_edges():
    edges = [0.0, -0.0, 1e-30, 1e30, -1e30, inf, -inf, nan]
    x = np.concatenate([np.linspace(-6, 6, 2**16 - len(edges)), edges]).astype(np.float32)
    found, wanted = rt.erf(rt.tensor(x)).numpy(), np.array([erf(value) for value in x], np.float32)
    np.testing.assert_array_max_ulp(found[:-1], wanted[:-1], 4)
    assert np.isnan(found[-1]) and np.signbit(found[-7]) and found[-5:-1].tolist() == [1, -1, 1, -1]


@pytest.mark.parametrize("name", ["tanh", "expm1"])
def test_tanh_and_expm1_in_vectors_are_within_five_ulp_and_keep_their_edges(name):
    edges = [0.0, 88.72, 88.73, 1e30, inf, nan]
    half = np.concatenate([np.geomspace(1e-30, 88, 2**14), np.linspace(0, 21, 2**14 - len(edges)), edges])
    x = np.concatenate([half, -half]).astype(np.float32)
    with np.errstate(over="ignore"):
        wanted = getattr(np, name)(x.astype(np.float64)).astype(np.float32)
    found, finite = getattr(rt, name)(rt.tensor(x)).numpy(), np.isfinite(wanted)
    # OpenCL allows a driver's own tanh as many.
    np.testing.assert_array_max_ulp(found[finite], wanted[finite], 5)
    np.testing.assert_array_equal(found[~finite], wanted[~finite])
    assert (np.signbit(found) == np.signbit(x))[~np.isnan(x)].all()
    assert found[-3:-1].tolist() == [-1, -1] and (name != "tanh" or np.nanmax(abs(found)) == 1)
