import json

import pytest
from typer.testing import CliRunner

from opgen.cli import app

SCRIPT = """
import sys
from opgen import runtime as rt
x = rt.tensor([[1.0, 2.0]])
for _ in range(int(sys.argv[1])):
    x.tanh()
x + x
"""


def profile(*arguments):
    return CliRunner().invoke(app, ["profile", *map(str, arguments)])


def kernels(trace):
    return [event for event in json.loads(trace.read_text())["traceEvents"] if event["ph"] == "X"]


def test_a_script_gets_a_table_and_a_trace(tmp_path):
    (tmp_path / "work.py").write_text(SCRIPT)
    result = profile(tmp_path / "work.py", "--trace", tmp_path / "trace.json", "--", 3)
    assert result.exit_code == 0, result.output
    assert all(text in result.output for text in ("GFLOP/s", "GB/s", "tanh", "4 launches", "Peak memory"))
    events = kernels(tmp_path / "trace.json")
    assert [event["name"] for event in events] == ["tanh"] * 3 + ["add"]
    assert events[0]["ts"] == 0 < events[-1]["ts"] and sum(event["dur"] for event in events) > 0


@pytest.mark.sweep
def test_lenets_step_takes_at_most_30_launches(tmp_path):
    result = profile("lenet", "--steps", 2, "--trace", tmp_path / "trace.json")
    assert result.exit_code == 0 and "conv" in result.output, result.output
    assert 0 < len(kernels(tmp_path / "trace.json")) <= 2 * 30


@pytest.mark.parametrize(
    "arguments, text",
    [(["nonsense"], "lenet"), (["lenet", "--trace", "no/such/folder.json"], "folder"), (["x.py", "--eager"], "models")],
)
def test_bad_arguments_get_a_message(arguments, text):
    result = profile(*arguments)
    assert result.exit_code == 1 and text in result.output


def profile_ending(tmp_path, monkeypatch, ending):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "work.py").write_text(f"{SCRIPT}{ending}\n")
    return profile("work.py", "--", 3)


def test_the_trace_goes_where_the_command_was_run(tmp_path, monkeypatch):
    result = profile_ending(tmp_path, monkeypatch, "import os; os.mkdir('run'); os.chdir('run')")
    assert result.exit_code == 0 and len(kernels(tmp_path / "opgen-trace.json")) == 4
    assert not list((tmp_path / "run").iterdir())


def test_a_script_that_resets_the_peak_does_not_hide_it(tmp_path, monkeypatch, device):
    size = device.pool.in_use + 2**26
    ending = f"rt.empty({size // 4}); rt.cuda.reset_peak_memory_stats(); assert rt.cuda.max_memory_allocated() < {size}"
    plain, resetting = (profile_ending(tmp_path, monkeypatch, each) for each in (ending.partition(";")[0], ending))
    peaks = [result.output.partition("Peak memory: ")[2].splitlines()[0] for result in (plain, resetting)]
    assert resetting.exit_code == 0 and peaks[0] == peaks[1]


@pytest.mark.parametrize(
    "ending, code, kind",
    [
        ("sys.exit(3)", 3, SystemExit),
        ("1 / 0", 1, ZeroDivisionError),
        ("raise KeyboardInterrupt", 130, SystemExit),
        ("x @ x", 1, SystemExit),
    ],
)
def test_a_script_that_fails_is_reported_and_still_fails(ending, code, kind, tmp_path, monkeypatch):
    result = profile_ending(tmp_path, monkeypatch, ending)
    assert (result.exit_code, type(result.exception)) == (code, kind)
    assert "did not finish" in result.output and "4 launches" in result.output
    assert [event["name"] for event in kernels(tmp_path / "opgen-trace.json")] == ["tanh"] * 3 + ["add"]
