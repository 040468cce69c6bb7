from math import inf

import pytest
from support.against_torch import assert_same, floats, given, ints, table
from support.calls import Calls, expression, quick

from opgen import runtime as rt
from opgen.errors import OpgenError
from opgen.runtime.nn import functional

F = Calls("nn.functional")
SCORES = floats(7, 3, 5, low=-3, high=0)
PADDED, JOINED = given([[1, 1, 2, 4], [3, 2, -1, 99], [0, 0, 0, 0]]), given([1, 1, 2, 4, 3, 2], "int32")
FRAMES, LENGTHS = given([7, 4, 5]), given([4, 2, 0])


@table(
    *quick(F.ctc_loss(SCORES, PADDED, FRAMES, LENGTHS), F.ctc_loss(SCORES, JOINED, FRAMES, LENGTHS, reduction="none")),
    F.ctc_loss(SCORES, JOINED, (7, 4, 5), [4, 2, 0], reduction="sum"),
    F.ctc_loss(SCORES, ints(3, 2, high=4), FRAMES, given([2, 1, 2]), blank=4),
    *(
        F.ctc_loss(SCORES, PADDED, given(frames), LENGTHS, reduction="none", zero_infinity=zero)
        for frames in ([4, 2, 1], [5, 0, 0])
        for zero in (False, True)
    ),
    F.ctc_loss(floats(2, 3, 5), PADDED, (2, 2, 2), (4, 2, 0), zero_infinity=True),
    F.ctc_loss(SCORES, ints(3, 0, high=5), FRAMES, given([0, 0, 0])),
    F.ctc_loss(floats(7, 5), given([1, 2, 2]), given(6), given(3), reduction="none"),
    F.ctc_loss(floats(1, 1, 3), given([[2]]), (1,), (1,)),
    F.ctc_loss(given([[[0.0, -inf]], [[-inf, 0.0]]], grad=False), given([[1]]), (2,), (1,)),
    expression(
        "lib.nn.CTCLoss()(x.log_softmax(2), y, (211, 150), (37, 20))",
        floats(211, 2, 11, low=-9, high=9, dtype="float64"),
        ints(2, 37, low=1, high=11),
    ),
)
def test_against_torch(case):
    case.check()


@pytest.mark.parametrize("joined", [False, True])
def test_a_captured_step_follows_its_lengths(joined):
    logits, targets = rt.randn(7, 2, 5, requires_grad=True), rt.tensor([[1, 1, 2], [4, 3, 2]])

    def step(lengths):
        loss = functional.ctc_loss(logits.log_softmax(2), targets[0] if joined else targets, (7, 5), lengths)
        return loss.detach(), *rt.autograd.grad(loss, [logits])

    captured = rt.capture(step)
    for lengths in ([2, 1], [0, 3], [3, 0]):
        assert_same(captured(rt.tensor(lengths)), step(rt.tensor(lengths)))


@pytest.mark.parametrize(
    ("targets", "frames", "lengths", "options", "words"),
    [
        ([[1, 28]], [4], [2], {}, "28"),
        ([[1, 2]], [5], [2], {}, "input_lengths must fit"),
        ([[1, 2]], [4], [3], {}, "target_lengths must fit"),
        ([1, 2], [4], [-1], {}, "target_lengths must"),
        ([1, 2], [4], [1], {}, "add up"),
        ([[1, 2]], [4, 4], [2], {}, "input_lengths has 2 values"),
        ([[1], [2]], [4], [1], {}, "batch of 1"),
        ([[1, 2]], [4], [2], {"blank": 3}, "blank 3"),
        ([[1, 2]], [4], [2], {"reduction": "total"}, "'total'"),
    ],
)
def test_bad_arguments(targets, frames, lengths, options, words):
    with pytest.raises(OpgenError, match=words):
        functional.ctc_loss(rt.zeros(4, 1, 3), rt.tensor(targets), frames, lengths, **options).item()
