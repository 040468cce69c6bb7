"""The loop of writing an op, in an empty folder: new, check, build, show, watch and pytest."""

import queue
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from typer.testing import CliRunner

from opgen.cli import app

WRONG = "    grad:\n        x.grad[i...] = y.grad[i...]\n"


def opgen(*arguments, code=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


@pytest.fixture
def swish(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opgen("new", "swish")
    return Path("ops/swish.op")


def test_a_new_op_passes_and_builds_and_a_wrong_gradient_fails(swish):
    assert "1 of 1 passed" in opgen("check")
    assert "out of date" in opgen("build", "--check", code=1) and not Path("generated").exists()
    opgen("build")
    assert "up to date" in opgen("build", "--check")
    swish.write_text(swish.read_text() + WRONG)
    output = opgen("check", "--no-kernels", code=1)
    assert "FAILED swish" in output and "The worst is x.grad[" in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["new", "swish"], "exists already"),
        (["new", "class"], "keyword in Python"),
        (["new", "../up"], "cannot name an op"),
        (["check", "nowhere"], "nowhere does not exist"),
        (["check", "--op", "swich"], "Did you mean 'swish'"),
        (["show", "swich"], "Did you mean 'swish'"),
        (["show", "swish", "z[3]"], "has no parameter 'z'"),
        (["show", "conv", "x[1, 2], w[3]"], "must have at least 2 axes.\n"),
        (["build", "--check", "--watch"], "only one"),
    ],
)
def test_bad_commands_say_why(swish, arguments, message):
    assert message in opgen(*arguments, code=1)


@pytest.mark.parametrize("command", ["build", "check"])
def test_the_mistakes_of_every_op_come_at_once_and_in_order(swish, command):
    values = ["x[i + 1]", "z[i]", "x[i] ^ 2", "x[i, i]"]
    ops = [f"op f{at}(x[N]) -> y[N]:\n    y[i] = {value}\n    check x[3]\n" for at, value in enumerate(values)]
    swish.write_text("".join(ops))
    assert re.findall(r"swish\.op:(\d+):\d+: error", opgen(command, code=1)) == ["2", "5", "8", "11"]


def test_show_prints_the_gradient_the_schedule_and_the_kernels(swish):
    output = opgen("show", "swish", "x[64, 96], beta = 2", "--passes")
    for part in ("x.grad[i0 < 64, i1 < 96] =", "Schedule", "Why: ", "__kernel", "After the pass"):
        assert part in output
    assert "_buffer" not in output and "sigmoid(beta * x[" in output.partition("Kernel 1 of")[2].splitlines()[1]
    assert "op relu(" in opgen("show", "relu", "--no-kernels")


def test_pytest_collects_op_files(swish):
    Path("ops/bad.op").write_text(swish.read_text().replace("swish", "bad") + WRONG)
    result = subprocess.run([sys.executable, "-m", "pytest", "ops"], capture_output=True, text=True)
    assert "1 failed, 1 passed" in result.stdout and "FAILED ops/bad.op::bad" in result.stdout


@pytest.mark.sweep
def test_watch_builds_and_checks_on_each_save_and_outlives_a_mistake(swish):
    command = [sys.executable, "-m", "opgen", "build", "--watch"]
    lines, good = queue.Queue(), swish.read_text()

    def wait_for(text):
        while text not in lines.get(timeout=120):
            pass

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        threading.Thread(target=lambda: [lines.put(line) for line in process.stdout], daemon=True).start()
        try:
            wait_for("1 of 1 passed")
            swish.write_text(good.replace("sigmoid", "sigmoyd"))
            wait_for("Did you mean 'sigmoid'")
            swish.write_text(good + WRONG)
            wait_for("0 of 1 passed")
        finally:
            process.terminate()
