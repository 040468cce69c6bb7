import math
import pickle

import numpy as np
import pytest
import safetensors.numpy

from opgen import runtime as rt
from opgen.errors import ArgumentTypeError, FormatError, MissingFileError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "state.safetensors"


def test_nests_of_plain_values_come_back_the_same(path):
    state = {"a": {0: [1, 2.5, None], "0": (True, "é")}, "best": math.inf, "tensor": {}, "big": 2**70}
    rt.save(state, path)
    assert rt.load(path) == state


@pytest.mark.parametrize("dtype", list(rt.DType), ids=str)
@pytest.mark.parametrize("shape", [(), (0, 2), (2, 3)], ids=str)
def test_every_type_and_layout(path, dtype, shape):
    array = np.arange(math.prod(shape)).reshape(shape).astype(dtype.numpy)
    rt.save(rt.tensor(array).t(), path)
    loaded = rt.load(path)
    assert (loaded.dtype, loaded.shape, loaded.numpy().tobytes()) == (dtype, array.T.shape, array.T.tobytes())


def test_tied_weights_stay_tied_and_clashing_paths_apart(path):
    weight = rt.tensor([1.0, 2.0])
    rt.save({"a": {"b": weight}, "a.b": rt.tensor([3.0]), "c": weight.detach()}, path)
    state = rt.load(path)
    assert state["c"] is state["a"]["b"] and (state["c"].tolist(), state["a.b"].tolist()) == ([1, 2], [3])


def test_files_pass_to_and_from_pytorch(path):
    torch, theirs = pytest.importorskip("torch"), pytest.importorskip("safetensors.torch")
    ours, twin = (lib.nn.Sequential(*[lib.nn.Linear(3, 3)] * 2, lib.nn.BatchNorm1d(3)) for lib in (rt, torch))
    rt.save(ours.state_dict(), path)
    twin.load_state_dict(theirs.load_file(path))
    assert twin[1].weight.tolist() == ours[1].weight.tolist()
    theirs.save_file({"x": torch.tensor([1.5], dtype=torch.bfloat16)}, path)
    assert rt.load(path)["x"].tolist() == [1.5]


def test_a_failed_save_leaves_the_old_file(path):
    rt.save(1, path)
    with pytest.raises(ArgumentTypeError, match=r"model is a ReLU.*state_dict"):
        rt.save({"model": rt.nn.ReLU()}, path)
    assert rt.load(path) == 1 and list(path.parent.iterdir()) == [path]


def _with_metadata(**metadata):
    return safetensors.numpy.save({"x": np.zeros(9)}, {f"opgen.{key}": value for key, value in metadata.items()})


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "damaged"),
        (_with_metadata()[:-3], "damaged"),
        (b"PK\x03\x04" + bytes(40), "safetensors.torch.save_file"),
        (pickle.dumps({"a": 1}), "unpickles nothing"),
        (b"version https://git-lfs.github.com/spec/v1", "LFS"),
        (_with_metadata(version="2"), "format 2"),
        (_with_metadata(structure='{"tensor": "y"}'), "damaged description"),
    ],
    ids=["empty", "cut", "zip", "pickle", "pointer", "newer", "structure"],
)
def test_bad_files_are_named(path, content, words):
    with pytest.raises(MissingFileError):
        rt.load(path)
    path.write_bytes(content)
    with pytest.raises(FormatError, match=words) as raised:
        rt.load(path)
    assert str(path) in str(raised.value)
