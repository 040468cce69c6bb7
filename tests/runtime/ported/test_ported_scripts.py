"""The scripts beside this file are PyTorch's. Each must also run with only its imports changed, as the manual says."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest

from opgen.runtime.data.sources import load_images

pytest.importorskip("torch")
pytestmark = pytest.mark.sweep

IMPORTS = {
    r"^import torch$": "import opgen.runtime as torch",
    r"^from torch\.utils\.data ": "from opgen.runtime.data ",
    r"^(from|import) torch\b": r"\1 opgen.runtime",
}


@pytest.fixture(params=["torch", "opgen"])
def run(request, monkeypatch, capsys):
    def run(name, *arguments):
        path = Path(__file__).with_name(name)
        source = path.read_text()
        for old, new in IMPORTS.items() if request.param == "opgen" else ():
            source = re.sub(old, new, source, flags=re.MULTILINE)
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        names = {"__name__": "__main__"}
        exec(compile(source, path, "exec"), names)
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
