import pytest
from support.against_torch import assert_same

from opgen import runtime as rt

torch = pytest.importorskip("torch")


def _averaged(lib):
    model, batches = lib.nn.BatchNorm1d(2), lib.tensor([[[1.0, 2.0], [3.0, 7.0]], [[0.0, 5.0], [4.0, 1.0]]])
    average = lib.optim.swa_utils.AveragedModel(model)
    for values in batches.flatten(0, 1):
        lib.nn.utils.vector_to_parameters(values.repeat(2), model.parameters())
        average.update_parameters(model)
    lib.optim.swa_utils.update_bn(batches, average)
    return average.state_dict()


@pytest.mark.sweep
def test_the_equal_average_and_its_statistics_are_pytorchs():
    ours, theirs = _averaged(rt), _averaged(torch)
    assert list(ours) == list(theirs)
    assert_same(list(ours.values()), list(theirs.values()))
