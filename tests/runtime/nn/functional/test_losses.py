from math import inf, nan

import pytest
from support.against_torch import bools, compare, floats, given, ints, table
from support.calls import Calls, quick

from opgen import runtime as rt
from opgen.errors import ArgumentError, OpgenError, OutOfRangeError
from opgen.runtime.nn import functional

F = Calls("nn.functional")
X, LABELS, WEIGHT = floats(11, 7, low=-4, high=4), ints(11, high=7), floats(7, low=0.5, high=2, grad=False)
CHANCES, SIGNS = floats(11, 7, low=0.05, high=0.95), given([1.0, -1, -1, 1, 1, -1, 1], grad=False)


@table(
    *quick(
        F.cross_entropy(X, LABELS),
        F.cross_entropy(X, LABELS, WEIGHT, ignore_index=3, label_smoothing=0.2),
        F.cross_entropy(given([[0.0, -200.0]]), given([1])),
        F.cross_entropy(given([[nan, 0.0]], grad=False), given([1])),
        F.mse_loss(X, floats(11, 7)),
    ),
    F.cross_entropy(given([[0.0, -inf], [1.0, 2.0]]), given([0, -100])),
    F.cross_entropy(floats(3, 7, 5), ints(3, 5, high=7), WEIGHT, reduction="none"),
    F.cross_entropy(floats(7), given(2), reduction="sum"),
    F.cross_entropy(floats(0, 7), ints(0, high=7)),
    F.cross_entropy(floats(2, 3), given([-100, -100])),
    F.cross_entropy(X, CHANCES, WEIGHT, label_smoothing=0.1),
    F.cross_entropy(floats(67, 1031, dtype="float64"), ints(67, high=1031)),
    *(F.nll_loss(X, LABELS, WEIGHT, ignore_index=3, reduction=how) for how in ("mean", "sum", "none")),
    F.l1_loss(X, floats(11, 7), reduction="sum"),
    F.huber_loss(X, floats(11, 7), delta=2.0, reduction="none"),
    F.smooth_l1_loss(X, floats(11, 7), beta=2.0),
    F.smooth_l1_loss(X, floats(11, 7), beta=0.0),
    F.binary_cross_entropy(CHANCES, CHANCES, WEIGHT),
    F.binary_cross_entropy(given([0.0, 1.0, 0.0, 1.0]), given([0.0, 0.0, 1.0, 1.0], grad=False), reduction="none"),
    F.binary_cross_entropy_with_logits(X, CHANCES, WEIGHT, pos_weight=WEIGHT),
    F.binary_cross_entropy_with_logits(given([-200.0, 0.0, 200.0]), given([1.0, 0.3, 0.0])),
    F.kl_div(X, CHANCES, reduction="batchmean"),
    F.kl_div(X, floats(11, 7), reduction="sum", log_target=True),
    F.kl_div(floats(2), given([0.0, 1.0], grad=False), reduction="sum"),
    F.hinge_embedding_loss(floats(7), SIGNS, margin=0.3),
    F.margin_ranking_loss(floats(7), floats(7), SIGNS, margin=0.3),
    F.multi_margin_loss(X, LABELS),
    F.multi_margin_loss(X, LABELS, p=2, margin=0.5, weight=WEIGHT, reduction="none"),
    F.cosine_embedding_loss(floats(7, 3), floats(7, 3), SIGNS, margin=0.1),
    F.triplet_margin_loss(X, X, X, swap=True),
)
def test_against_torch(case):
    case.check()


@pytest.mark.sweep
def test_contrastive_loss():
    def run(lib, a, b, similar):
        if lib is rt:
            return functional.contrastive_loss(a, b, similar, 1.5)
        distance = (a - b).norm(dim=1)
        return 0.5 * lib.where(similar, distance, (1.5 - distance).relu()).square().mean()

    compare(run, floats(11, 3), floats(11, 3), bools(11))


@pytest.mark.sweep
def test_distillation_loss():
    def run(lib, student, teacher):
        if lib is rt:
            return functional.distillation_loss(student, teacher, 3.0)
        soft = (student / 3).log_softmax(1), (teacher / 3).softmax(1)
        return 9 * lib.nn.functional.kl_div(*soft, reduction="batchmean")

    compare(run, X, X)


def test_distillation_loss_ignores_a_large_offset():
    student, teacher = rt.tensor([[1.0, 4, 2]]), rt.tensor([[3.0, 0, 1]])
    plain, moved = (functional.distillation_loss(student + by, teacher - by, 3.0).item() for by in (0, 2**22))
    assert moved == pytest.approx(plain, rel=1e-5)


@pytest.mark.parametrize("label", [10, 28, -1])
@pytest.mark.parametrize("loss", [functional.cross_entropy, functional.nll_loss])
def test_a_bad_label_is_named(loss, label):
    with pytest.raises(OutOfRangeError, match=f"{label}"):
        loss(rt.zeros(2, 10), rt.tensor([3, label])).item()


def test_logits_are_not_taken_for_probabilities():
    with pytest.raises(OpgenError, match="logits"):
        functional.binary_cross_entropy(rt.tensor([0.5, 3.0]), rt.ones(2)).item()


def test_an_unknown_reduction_is_refused():
    with pytest.raises(ArgumentError, match="'total'"):
        functional.mse_loss(rt.zeros(3), rt.zeros(3), reduction="total")


def test_a_target_of_another_shape_warns():
    with pytest.warns(UserWarning, match="broadcast"):
        functional.mse_loss(rt.zeros(3, 1), rt.zeros(3))
