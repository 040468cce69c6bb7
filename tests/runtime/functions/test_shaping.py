import pytest
from support.against_torch import floats, ints, table
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError

lib = Calls()
X = floats(3, 5, 7)


@table(
    *quick(
        expression("lib.cat([x, y, x], 1)", floats(2, 3, 5), floats(2, 4, 5)),
        expression("lib.stack([x, y], -1)", floats(3, 5), floats(3, 5)),
        expression("x.split(3, 2)[::2]", X),
        expression("x.repeat(2, 1, 3)", floats(3, 5)),
        lib.tril(X, diagonal=1),
    ),
    expression("lib.cat([x, y])", floats(2, 3), ints(4, 3, high=9)),
    expression("lib.cat([x, y, z], 1)", floats(2, 3), floats(0), floats(2, 0)),
    expression("lib.stack(list(x))", floats(37, 3)),
    expression("lib.stack([x, y]), lib.hstack([x, y]), lib.vstack([x, y])", floats(5), floats(5)),
    lib.split(X, [1, 0, 4], dim=1),
    lib.chunk(X, 3, dim=-1),
    lib.unbind(X),
    expression("x.split(split_size=2, dim=1)", X),
    expression("x.tensor_split(3, 2), x.tensor_split([1, 9], 1), x.swapaxes(0, 1).ravel()", X),
    expression("[lib.rot90(x, k, (2, 0)) for k in range(-1, 3)]", X),
    expression("x.unfold(1, 2, 2), x.unfold(-1, 7, 3), y.unfold(0, 3, 1)", X, ints(6, high=9)),
    expression("x.unsqueeze_(1).transpose_(0, 2).squeeze_().t_()", ints(3, 5, high=9)),
    expression("x.clone().fill_diagonal_(2), lib.triu_indices(3, 4, 1), lib.tril_indices(4, 2)", floats(3, 5)),
    expression("lib.nn.utils.rnn.pad_sequence([x, y], padding_value=-1)", floats(2, 3), floats(4, 3)),
    expression("lib.nn.utils.rnn.pad_sequence([x, y], True, padding_side='left')", floats(2), floats(4)),
    expression("lib.nn.MaxUnpool2d(2)(*F.max_pool2d(x, 2, return_indices=True), output_size=(5, 7))", X),
    expression("F.max_unpool1d(*F.max_pool1d(x, 3, 3, 1, return_indices=True), 3, 3, 1)", X),
    lib.tile(X, (2, 1)),
    lib.flip(X, (0, 2)),
    lib.roll(X, (1, -9), (0, 2)),
    lib.roll(X, 4),
    lib.triu(X, diagonal=-1),
    lib.diagonal(X, offset=-1, dim1=2, dim2=0),
    lib.diag(floats(5), diagonal=-2),
    lib.diag(floats(5, 3), diagonal=1),
    lib.meshgrid(floats(3), floats(5), indexing="xy"),
    lib.broadcast_tensors(floats(3, 1), floats(5)),
    expression("lib.flatten(lib.permute(x, (2, 0, 1)), 1), lib.reshape(lib.transpose(x, 0, 1), (-1,))", X),
)
def test_against_torch(case):
    case.check()


@table(
    *quick(
        lib.matmul(floats(2, 1, 5, 7), floats(3, 7, 2)),
        lib.einsum("bhld,bhsd->bhls", floats(2, 3, 5, 7), floats(2, 3, 4, 7)),
    ),
    *(lib.matmul(floats(*a), floats(*b)) for a, b in [((7,), (7,)), ((7,), (2, 7, 3)), ((2, 5, 7), (7,))]),
    lib.matmul(floats(2, 5, 7), floats(7, 3)),
    lib.matmul(floats(67, 131), floats(131, 37)),
    lib.matmul(floats(5, 0), floats(0, 3)),
    lib.matmul(ints(5, 7, high=9), ints(7, 3, high=9)),
    lib.bmm(floats(2, 5, 7, dtype="float64"), floats(2, 7, 3, dtype="float64")),
    lib.outer(floats(5), floats(3)),
    lib.addmm(floats(3), floats(5, 7), floats(7, 3), beta=0.5, alpha=2),
    lib.tensordot(X, floats(5, 7, 2)),
    lib.tensordot(X, floats(7, 2, 3), ([2, 0], [0, 2])),
    lib.trace(floats(5, 5)),
    lib.einsum("kj, ji", floats(5, 7), floats(7, 3)),
    lib.einsum("...ij,...jk->...ki", floats(2, 1, 5, 7), floats(3, 7, 2)),
    lib.einsum("iij->j", floats(3, 3, 5)),
    lib.einsum("ij->", ints(3, 5, high=99, dtype="uint8")),
    lib.einsum("ij->ji", floats(3, 5)),
    lib.einsum("i,j->ij", floats(3), floats(5)),
    lib.einsum("ab,cd->c", floats(2, 3), floats(5, 7)),
    lib.einsum("bi,nij,bj->bn", floats(2, 3), floats(5, 3, 7), floats(2, 7)),
)
def test_products(case):
    case.check()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda x: rt.cat([]), ArgumentError, "at least one"),
        (lambda x: rt.cat(x), ArgumentTypeError, "list or tuple"),
        (lambda x: rt.cat([x, x.t()]), ShapeError, "cat"),
        (lambda x: rt.stack([x, x.t()]), ShapeError, r"\(2, 3\) and \(3, 2\)"),
        (lambda x: x.split([1, 2]), ShapeError, "axis of 2"),
        (lambda x: x @ x, ShapeError, "cannot be multiplied"),
        (lambda x: rt.bmm(x, x.t()), ShapeError, "ranks"),
        (lambda x: rt.einsum("ij,jk", x), ArgumentError, "2 operands"),
        (lambda x: rt.einsum("ij->k", x), ArgumentError, "'k'"),
        (lambda x: rt.einsum("ijk", x), ShapeError, "rank 2"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call(rt.ones(2, 3))
