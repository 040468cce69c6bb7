"""The scripts beside this file are PyTorch's. Each must also run with only its imports changed, as the manual says."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest

from opgen import runtime as rt
from opgen.runtime.data.sources import load_images

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.sweep

NUMBER = r"-?\d+\.?\d*(?:e-?\d+)?"


def _source(name, library):
    source = Path(__file__).with_name(name).read_text()
    if library == "torch":
        return source
    source = re.sub(r"^import torch$", "import opgen.runtime as torch", source, flags=re.MULTILINE)
    return re.sub(r"^(from|import) torch\b", r"\1 opgen.runtime", source, flags=re.MULTILINE)


@pytest.fixture(params=["torch", "opgen"])
def run(request, monkeypatch, capsys):
    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        names = {"__name__": "__main__"}
        exec(compile(_source(name, request.param), name, "exec"), names)
        assert names["nn"].__name__.startswith(request.param)
        return capsys.readouterr().out

    return run


def numbers(name, output):
    return [float(number) for number in re.findall(rf"{name} (\S+)", output)]


def test_a_classifier_and_a_fine_tune_of_it(run, tmp_path):
    sample, pictures, weights = load_images("sample").train, tmp_path / "pictures.npz", tmp_path / "weights"
    np.savez(pictures, images=sample.images[:1500], labels=sample.labels[:1500])
    assert numbers("accuracy", run("digits.py", pictures, weights))[-1] > 0.65
    output = run("fine_tune.py", pictures, weights)
    assert numbers("accuracy", output)[-1] > 0.95
    assert output.startswith("['fc.weight', 'fc.bias']") and output.endswith("<All keys matched successfully>\n")


def test_a_gpt_loop(run):
    output = run("tiny_gpt.py")
    assert numbers("loss", output)[-1] < 0.6 and output.endswith("that is the qu\n")


def _same_weights(lib, names):
    """The libraries draw different numbers from a seed, so the script's modules get theirs from NumPy."""
    random = np.random.default_rng(1)
    for module in [value for value in names.values() if isinstance(value, lib.nn.Module)]:
        for name, tensor in module.state_dict().items():
            if tensor.is_floating_point() and "running" not in name:
                tensor.copy_(lib.tensor(random.uniform(-0.5, 0.5, tuple(tensor.shape))))


def _printed(name, lib, capsys, capture=False):
    source = _source(name, "torch" if lib is torch else "opgen")
    source = re.sub(r"^(?=optimizer\w* = )", "same_weights(torch, globals())\n", source, count=1, flags=re.MULTILINE)
    names = {"__name__": "__main__", "same_weights": _same_weights}
    try:
        exec(compile(source.replace("def step(", "@torch.capture\n" * capture + "def step("), name, "exec"), names)
    finally:
        lib.set_default_dtype(lib.float32)
    return [float(number) for number in re.findall(NUMBER, capsys.readouterr().out)], names["step"]


@pytest.mark.parametrize("capture", [False, True], ids=["eager", "captured"])
@pytest.mark.parametrize("name", ["unet.py", "gan.py", "vit.py", "seq2seq.py", "actor_critic.py"])
def test_a_script_prints_what_it_prints_under_pytorch(name, capture, capsys, device):
    in_float64 = name == "actor_critic.py"
    if in_float64 and not device.target.fp64:
        pytest.skip("needs float64")
    expected, _ = _printed(name, torch, capsys)
    found, step = _printed(name, rt, capsys, capture)
    assert len(expected) > 8
    np.testing.assert_allclose(found, expected, rtol=0, atol=1e-8 if in_float64 else 1e-4)
    if capture:
        assert step.replayed > step.recorded
