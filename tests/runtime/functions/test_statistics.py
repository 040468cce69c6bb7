import math

import pytest
from support.against_torch import floats, given, ints, table
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import ArgumentError, OutOfRangeError, UnsupportedError

lib = Calls()
X, HOLES = floats(3, 5, 7), given([[1.0, math.nan, 4.0], [2.0, 3.0, 9.0]], grad=False)


@table(
    *quick(lib.dist(floats(5), floats(5), 3)),
    lib.aminmax(floats(3, 5, grad=False), dim=1, keepdim=True),
    lib.nansum(HOLES),
    lib.nanmean(HOLES, 1),
    lib.quantile(X, 0.3),
    lib.quantile(X, given([0.0, 0.4, 1.0], grad=False), dim=-2, keepdim=True),
    lib.quantile(HOLES, 0.25, dim=1),
    lib.isin(ints(3, 5, high=9), given([1, 4]), invert=True),
    lib.argwhere(ints(3, 5, high=2)),
    lib.logspace(-1, 2, 4),
    expression("lib.logspace(0, 6, 7, dtype=lib.int64)"),
    lib.var_mean(X, 1, unbiased=False),
    lib.std_mean(X, 1, False, True),
    lib.var_mean(X, False),
    lib.nan_to_num(HOLES, None),
    expression("lib.linalg.norm(x), lib.linalg.norm(x, 1, axis=1), lib.linalg.vector_norm(x, 3, (0, 2))", X),
)
def test_against_torch(case):
    case.check()


def test_a_matrix_norm_is_not_taken_for_a_vectors():
    with pytest.raises(UnsupportedError, match="matrix norm"):
        rt.linalg.norm(rt.empty(3, 3), 2)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda x: x.quantile(rt.tensor([-0.5])).tolist(), OutOfRangeError),
        (lambda x: x.diff(-1), ArgumentError),
        (lambda x: rt.tensordot(x, x, -1), ArgumentError),
    ],
    ids=["quantile", "diff", "tensordot"],
)
def test_a_negative_share_or_count_is_refused(call, error):
    with pytest.raises(error):
        call(rt.tensor([1.0, 2.0, 3.0]))
