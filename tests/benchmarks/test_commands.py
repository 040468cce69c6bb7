"""The benchmarks run and report what they should. Their times mean nothing on a test machine."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.sweep


def rows_of(script, tmp_path, *arguments):
    path, script = tmp_path / "rows.json", Path(__file__).parents[2] / "benchmarks" / script
    options = ["--rounds", "1", "--budget", "0", "--precision", "fp32", "--json", path]
    subprocess.run([sys.executable, script, *arguments, *options], check=True)
    return json.loads(path.read_text())["rows"]


def test_steps(tmp_path):
    (row,) = rows_of("steps.py", tmp_path, "mlp", "--batch", "8", "--kernels")
    assert row["losses"] == pytest.approx(row["torch_losses"], rel=1e-4)
    assert row["launches"] == sum(kernel["count"] for kernel in row["kernels"])
    assert row["ratio"] == row["seconds"][row["best_mode"]] / row["seconds"]["opgen"]
    assert min(row["peak_bytes"], row["torch_peak_bytes"]) > 2 * 4 * 2048**2


def test_kernels(tmp_path):
    rows = rows_of("kernels.py", tmp_path, "matmul 512", "lenet.*20>50", "row sum")
    assert [row["group"] for row in rows] == ["product"] + ["convolution"] * 3 + ["memory"] * 2
    assert all(row["ratio"] > 0 and row["ceiling_share"] > 0 for row in rows)


def test_overhead(tmp_path):
    assert any(row["seconds"].keys() == {"opgen", "PyTorch"} for row in rows_of("overhead.py", tmp_path))
