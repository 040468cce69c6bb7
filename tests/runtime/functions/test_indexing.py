from random import Random

import pytest
from support.against_torch import bools, compare, floats, given, ints, table
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import ArgumentTypeError, OutOfRangeError, ShapeError

lib = Calls()
X, ROWS = floats(3, 5, 7), given([2, 0, 2, -1])


@table(
    *quick(
        expression("x[y]", X, ROWS),
        expression("x[y, :, z]", X, ROWS, ints(2, 1, high=7)),
        expression("x[y]", X, bools(3, 5)),
        expression("x = x * 1; x[:, [4, 0]] = y; x", X, floats(2, 7)),
        expression("x = x * 1; x[x > 0] = 0; x", X),
        lib.gather(X, 1, ints(2, 11, 7, high=5)),
        lib.scatter_add(X, 1, ints(3, 11, 7, high=5), floats(3, 11, 7)),
    ),
    expression("x[:, y, z]", X, ROWS, ints(4, high=7)),
    expression("x[1, :, y], x[:, 1, y], x[..., y], x[None, y, 1::2]", X, ROWS),
    expression("x[y, :, z], x[:, y, z], x[y]", X, given(1), ROWS),
    expression("x[[0, 2], [1, 1]], x[range(3), :, (0, 1, 2)], x[[]]", X),
    expression("x[:, y], x[[True, False, True]], x[True], x[False]", X, bools(5, 7)),
    expression("x[y, :, [1, 6]]", X, given([True, False, True])),
    expression("x[x > 9]", X),
    expression("x = x * 1; x[1, ::2] = y; x[0] = 3; x", X, floats(1, 7)),
    expression("x = x * 1; x[y, :, [1, -1]] = z; x", X, given([-1, 0]), floats(2, 5)),
    expression("x = x * 1; x[y] = z; x", floats(3, 2), given([True, False, True]), floats(2, 2)),
    expression("x = x * 1; x[:, y] = 1.5; x[[2, 0]] += 1; x", X, ROWS),
    expression("x[[1, 1, 0]] = y; x", ints(3, high=9), given([5, 6, 7])),
    expression("x[1000:] = x[:-1000].clone(); x", ints(100000, high=999)),
    lib.index_select(X, 2, ints(11, high=7, dtype="int32")),
    lib.index_select(X, 0, ints(0, high=3)),
    lib.index_add(X, 1, ints(11, high=5), floats(3, 11, 7), alpha=2),
    lib.index_copy(X, 1, given([3, 0]), floats(3, 2, 7)),
    lib.index_fill(X, 1, given([-1, 2, 2]), 0.5),
    lib.take_along_dim(X, ints(1, 2, 7, high=5), dim=1),
    lib.scatter(floats(3, 5), 1, given([[4, 0], [1, 2]]), floats(2, 2)),
    lib.scatter(floats(3, 5), 1, ints(3, 4, high=5), 2.5),
    expression("lib.zeros(4, 3).scatter_(1, x, 1)", ints(4, 1, high=3)),
    lib.nonzero(ints(3, 5, 2, high=2)),
    lib.nonzero(given([0, 0])),
    lib.where(bools(3, 5)),
    lib.masked_select(X, bools(7)),
    lib.bincount(ints(37, high=5), minlength=7),
    lib.repeat_interleave(X, 2, dim=1),
    lib.repeat_interleave(X, given([2, 0, 3]), dim=0),
)
def test_against_torch(case):
    case.check()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda x: x[[0, 17]], OutOfRangeError, "17"),
        (lambda x: x[[0, -9]], OutOfRangeError, "-9"),
        (lambda x: x[[0], [4]], OutOfRangeError, "4"),
        (lambda x: x[[0], [0], [0]], OutOfRangeError, "too many"),
        (lambda x: x[[True, False, True]], OutOfRangeError, "mask of shape"),
        (lambda x: x[x], ArgumentTypeError, "integers or bools"),
        (lambda x: x.gather(1, rt.tensor([[28]])), OutOfRangeError, "28"),
        (lambda x: x.gather(1, rt.tensor([0])), ShapeError, "does not fit"),
        (lambda x: x.scatter(1, rt.tensor([[3], [0]]), 1.0), OutOfRangeError, "3"),
    ],
)
def test_bad_indices(call, error, words):
    with pytest.raises(error, match=words):
        call(rt.ones(2, 3)).numpy()


@pytest.mark.sweep
def test_random_keys():
    torch = pytest.importorskip("torch")
    random = Random(0)
    parts = [
        slice(None),
        slice(1, None),
        slice(None, None, 2),
        1,
        -1,
        None,
        True,
        [0, -1],
        [[1], [0]],
        [True, False, True],
    ]
    for _ in range(40):
        key = [random.choice(parts) for _ in range(random.randint(1, 3))]
        key.insert(random.randint(0, len(key)), ...)

        def read_and_write(lib, x, key=tuple(key)):
            written = x.clone()
            written[key] = 5
            return x[key], written

        try:
            read_and_write(torch, torch.zeros(3, 3, 3, 3))
        except IndexError:
            with pytest.raises((IndexError, ShapeError)):
                read_and_write(rt, rt.zeros(3, 3, 3, 3))
        else:
            compare(read_and_write, floats(3, 3, 3, 3))
