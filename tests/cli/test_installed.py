"""opgen as a user has it: from a wheel, in a folder of their own."""

import os
import shutil
import site
import subprocess
import sys
from pathlib import Path

import pytest
from support.data_files import write_idx_folder

from opgen.runtime.data.sources import load_images

pytestmark = pytest.mark.sweep

ROOT = Path(__file__).parents[2]
SOFTPLUS = """\
op softplus(x[S...], beta: float = 1.0) -> y[S...]:
    y[i...] = max(x[i...], 0) + log1p(exp(-abs(beta * x[i...]))) / beta
    grad:
        x.grad[i...] = y.grad[i...] * sigmoid(beta * x[i...])
    check x[3, 7] in (-5, 5), beta = 2
"""
FIT = """\
from generated import softplus
from opgen import runtime as rt

x = rt.zeros(3, requires_grad=True)
optimizer = rt.optim.SGD([x], lr=0.5)
for _ in range(60):
    optimizer.zero_grad()
    (softplus(x, beta=2.0) - 3).square().sum().backward()
    optimizer.step()
print(softplus(x, beta=2.0).mean().item())
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder that holds the content of a wheel, built from a copy of the source."""
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    for name in ("opgen", "grammar", "ops", "generated", "runtime"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "devices"))
    for name in ("pyproject.toml", "LICENSE", "README.md"):
        shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", target, source], check=True)
    return target


@pytest.fixture
def python(installed, tmp_path, device):
    """Runs Python in an empty folder. Without `site`, an editable install cannot stand in for what the wheel lacks."""
    libraries = [path for path in sys.path if "site-packages" in path and os.path.isdir(path)]
    path = os.pathsep.join([str(installed), *site.getsitepackages(), *libraries])

    def run(*arguments, status=0, **variables):
        environment = os.environ | {"PYTHONPATH": path} | variables
        command = [sys.executable, "-S", *map(str, arguments)]
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout + result.stderr

    return run


def test_the_wheel_holds_one_package_and_trains_on_its_sample(python, installed):
    assert {path.name for path in installed.iterdir() if path.suffix != ".dist-info"} == {"opgen", "bin"}
    assert str(installed) in python("-c", "import opgen.runtime; print(opgen.runtime.__file__)")
    last = python("-m", "opgen", "train", "lenet", "--data", "sample").splitlines()[-1]
    assert float(last.removeprefix("Test accuracy: ").rstrip("%")) > 55


def test_an_op_of_the_users_trains_and_a_wrong_gradient_is_named(python, tmp_path):
    (file := tmp_path / "ops" / "softplus.op").parent.mkdir()
    file.write_text(SOFTPLUS)
    python("-m", "opgen", "build")
    assert "1 of 1 passed" in python("-m", "opgen", "check")
    assert float(python("-c", FIT)) == pytest.approx(3, abs=1e-3)
    file.write_text(SOFTPLUS.replace("sigmoid(beta * ", "sigmoid("))
    output = python("-m", "opgen", "check", status=1)
    assert "FAILED softplus" in output and "The worst is x.grad[" in output


def test_a_bundle_trains_with_no_generator_and_an_empty_cache(python, tmp_path):
    # The test batches start at every alignment that kernels tell apart, and each split ends in a short batch.
    sample = load_images("sample").train
    (data := tmp_path / "data").mkdir()
    write_idx_folder(data, *((sample.images[:count, 0], sample.labels[:count]) for count in (200, 2300)))
    train = ["-m", "opgen", "train", "lenet", "--data", data, "--epochs", 2, "--checkpoint", "saved"]
    bare = {"OPGEN_GENERATOR": "off", "OPGEN_CACHE": str(tmp_path / "empty cache")}
    assert "opgen build --tune" in python(*train, status=1, **bare)
    python("-m", "opgen", "build", "--tune", "lenet", "--data", data)
    accuracy = python(*train, **bare).splitlines()[-1]
    assert accuracy.startswith("Test accuracy") and accuracy in python("-m", "opgen", "eval", "saved", **bare)
