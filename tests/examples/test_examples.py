"""Each example, at a small size."""

import re
import runpy
import sys
from pathlib import Path

import pytest
from support.data_files import write_idx_folder, write_picture_folders

from opgen import runtime as rt
from opgen.runtime.data.sources import load_images

EXAMPLES = Path(__file__).parents[2] / "examples"
pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(name, *arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        output = capsys.readouterr().out
        return [float(loss) for loss in re.findall(r"  loss (\S+)", output)], output

    return run


def test_custom_op(run):
    losses, _ = run("custom_op.py", "--steps", 300)
    assert losses[-1] < 0.05 * losses[0]


@pytest.mark.sweep
def test_fine_tune(run, tmp_path):
    pytest.importorskip("PIL")
    rt.manual_seed(0)
    rt.save(rt.models.resnet18().state_dict(), tmp_path / "start")
    losses, _ = run("fine_tune.py", write_picture_folders(tmp_path / "pictures"), "start", "--size", 40, "--epochs", 6)
    assert losses[-1] < 0.5 * losses[0] and rt.load("fine_tuned.safetensors")["fc.bias"].shape == (2,)


@pytest.mark.sweep
def test_char_gpt(run, tmp_path):
    (tmp_path / "text").write_text("the quick brown fox. " * 50)
    losses, output = run("char_gpt.py", "text", "--steps", 300, "--context", 8, "--width", 32, "--layers", 1)
    assert losses[-1] < 0.5 and "the quick brown fox. " in output


@pytest.mark.sweep
def test_quantised_student(run, tmp_path):
    sample = load_images("sample")
    write_idx_folder(
        tmp_path, *((s.images[:n, 0], s.labels[:n]) for s, n in ((sample.train, 1280), (sample.test, 256)))
    )
    _, output = run("quantised_student.py")
    assert float(re.search(r"student  test accuracy ([\d.]+)%", output)[1]) > 55
