"""The benchmarks run and report what they should. Their times mean nothing on a test machine."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.compilers import MODELS

pytestmark = pytest.mark.sweep
FOLDER = Path(__file__).parents[2] / "benchmarks"


def rows_of(script, tmp_path, *arguments):
    path, script = tmp_path / "rows.json", FOLDER / script
    options = ["--rounds", "1", "--budget", "0", "--precision", "fp32", "--json", path]
    subprocess.run([sys.executable, script, *arguments, *options], check=True)
    return json.loads(path.read_text())["rows"]


def test_steps(tmp_path):
    (row,) = rows_of("steps.py", tmp_path, "mlp", "--batch", "8", "--kernels")
    assert row["losses"] == pytest.approx(row["torch_losses"], rel=1e-4)
    assert row["launches"] == sum(kernel["count"] for kernel in row["kernels"])
    assert row["ratio"] == row["seconds"][row["best_mode"]] / row["seconds"]["opgen"]
    assert min(row["peak_bytes"], row["torch_peak_bytes"]) > 2 * 4 * 2048**2


@pytest.mark.parametrize("name", ["lstm", "unet"])
def test_steps_of_other_networks(name, tmp_path):
    (row,) = rows_of("steps.py", tmp_path, name, "--batch", "2", "--keep-gradients")
    assert row["losses"] == pytest.approx(row["torch_losses"], rel=1e-4)


def test_kernels(tmp_path):
    rows = rows_of("kernels.py", tmp_path, "matmul 512", "lenet.*20>50", "row sum")
    assert [row["group"] for row in rows] == ["product"] + ["convolution"] * 3 + ["memory"] * 2
    assert all(row["ratio"] > 0 and row["ceiling_share"] > 0 for row in rows)


def test_own_ops(tmp_path):
    assert [row["name"] for row in rows_of("own_ops.py", tmp_path)] == ["product", "convolution"]


def test_new_ops(tmp_path):
    rows = rows_of("new_ops.py", tmp_path, "low_rank", "city_distances", "modulated_conv")
    assert len(rows) == 3 and all(row["ratio"] > 0 and row["difference"] < 1e-4 for row in rows)


def test_start():
    command = [sys.executable, FOLDER / "start.py", "mnist_v2", "--rounds", "1"]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["empty", "warm", "with"]


def test_overhead():
    output = subprocess.run([sys.executable, FOLDER / "overhead.py"], check=True, capture_output=True, text=True).stdout
    launches = {line[:28].strip(): int(line.split()[-3]) for line in output.splitlines()[2:]}
    assert (launches["x + x"], launches["x.view(64)"]) == (1, 0)


def test_spills():
    if not MODELS["iris-xe"].has_compiler:
        pytest.skip("needs Intel's compiler")
    command = [sys.executable, FOLDER / "spills.py", "mlp", "--batch", "256", "--gpus", "iris-xe"]
    words = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert words[:4] == ["mlp", "iris-xe", "0", "of"] and int(words[4]) > 5
