from math import inf, nan

import pytest
from support.against_torch import assert_same, floats, given, ints, table, ties
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import OpgenError
from opgen.runtime.nn import functional

F = Calls("nn.functional")
MODES = ("sum", "mean", "max")
TABLE, ROWS = floats(5, 3), given([[1, 1, 1], [0, 1, 4], [2, 2, 3]])
IDS, OFFSETS = given([1, 1, 0, 4, 1, 2, 2, 3]), given([0, 0, 2, 5, 5, 8])


@table(
    *quick(
        F.embedding_bag(ROWS, TABLE, padding_idx=1),
        *(F.embedding_bag(IDS, TABLE, OFFSETS, mode=mode, padding_idx=-4) for mode in MODES),
    ),
    *(F.embedding_bag(ROWS, TABLE, mode=mode, padding_idx=row) for mode in MODES for row in (None, 1)),
    *(F.embedding_bag(IDS, TABLE, OFFSETS, mode=mode, include_last_offset=True) for mode in MODES),
    *(F.embedding_bag(ints(0, high=5), TABLE, given([0, 0]), mode=mode) for mode in MODES),
    *(
        F.embedding_bag(ints(1031, high=67, dtype="int32"), floats(67, 37), given([0, 3, 700], "int32"), mode=mode)
        for mode in MODES
    ),
    F.embedding_bag(ROWS, TABLE, mode="sum", per_sample_weights=floats(3, 3), padding_idx=1),
    F.embedding_bag(IDS, TABLE, OFFSETS, mode="sum", per_sample_weights=floats(8), padding_idx=1),
    F.embedding_bag(IDS, ties(5, 7), OFFSETS, mode="max"),
    F.embedding_bag(ROWS, ties(5, 7), mode="max"),
    *(
        F.embedding_bag(ints(400, high=300), table, given([0, 63, 64, 64, 128, 129, 330]), mode="max")
        for table in (floats(300, 5), ties(300, 5))
    ),
    F.embedding_bag(IDS, floats(5, 3, dtype="float64"), OFFSETS),
    F.embedding_bag(IDS, floats(5, 3, dtype="bfloat16"), OFFSETS),
    F.embedding_bag(ints(0, 3, high=5), TABLE),
    F.embedding_bag(given([[0, 1]]), given([[nan], [-inf]], grad=False), mode="max", padding_idx=0),
    F.embedding_bag(given([0, 1]), given([[nan], [2.0]]), given([0]), padding_idx=0),
    expression("lib.nn.EmbeddingBag.from_pretrained(y, mode='max', padding_idx=0)(x)", ROWS, floats(5, 3, grad=False)),
)
def test_against_torch(case):
    case.check()


def test_ids_from_the_last_offset_on_are_left_out():
    """PyTorch's gradient reads unwritten memory here, so it is no reference."""
    weight = rt.tensor([[1.0], [10.0], [100.0]], requires_grad=True)
    ids, offsets = rt.tensor([0, 1, 1, 2]), rt.tensor([0, 2, 3])
    y = functional.embedding_bag(ids, weight, offsets, mode="sum", include_last_offset=True)
    y.sum().backward()
    assert (y.tolist(), weight.grad.tolist()) == ([[11], [10]], [[1], [2], [0]])


@pytest.mark.parametrize("mode", MODES)
def test_a_captured_step_follows_its_offsets(mode):
    weight, ids = rt.randn(5, 3, requires_grad=True), rt.tensor([1, 1, 0, 4, 1, 2, 2, 3])

    def step(offsets):
        y = functional.embedding_bag(ids, weight, offsets, mode=mode, padding_idx=0)
        return y.detach(), *rt.autograd.grad(y.square().sum(), [weight])

    captured = rt.capture(step)
    for offsets in ([0, 2, 5], [0, 0, 7], [0, 8, 8]):
        assert_same(captured(rt.tensor(offsets)), step(rt.tensor(offsets)))
    with pytest.raises(OpgenError, match="offsets must rise"):
        captured(rt.tensor([0, 5, 2]))[0].numpy()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("bad", [28, -1])
def test_a_bad_id_is_named(mode, bad):
    for ids, offsets in (([[0, bad]], None), ([0, bad], rt.tensor([0])), ([0, bad], rt.tensor([0, 1]))):
        with pytest.raises(IndexError, match=str(bad)):
            functional.embedding_bag(rt.tensor(ids), rt.ones(5, 3), offsets, mode=mode).numpy()


@pytest.mark.parametrize(
    ("shape", "offsets", "options", "words"),
    [
        ((4,), None, {}, "1 axis with offsets"),
        ((2, 2), [0], {}, "2 without"),
        ((4,), [1, 2], {}, "offsets must rise"),
        ((4,), [0, 5], {}, "offsets must rise"),
        ((4,), [], {"include_last_offset": True}, "at least one offset"),
        ((2, 2), None, {"mode": "min"}, "mode"),
        ((2, 2), None, {"sparse": True}, "sparse"),
        ((2, 2), None, {"padding_idx": 5}, "padding_idx 5"),
        ((2, 2), None, {"per_sample_weights": 1.0}, "per_sample_weights"),
    ],
)
def test_bad_arguments(shape, offsets, options, words):
    offsets = None if offsets is None else rt.tensor(offsets, dtype=rt.int64)
    with pytest.raises(OpgenError, match=words):
        functional.embedding_bag(rt.zeros(shape, dtype=rt.int64), rt.ones(5, 3), offsets, **options).numpy()
