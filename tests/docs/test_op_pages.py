"""The manual's pages about ops say what the product does."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from opgen.checking.run import check_op
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.language import Source, load_ops
from opgen.compiler.language.folds import REDUCTIONS
from opgen.compiler.language.functions import FUNCTIONS
from opgen.compiler.language.parser import _OPERATORS
from opgen.compiler.language.ranges import SCANS

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def test_every_op_in_the_language_reference_passes():
    ops = load_ops(Source.of("language.md", text) for _, text in blocks("language.md"))
    assert len(ops) > 10
    assert not [failure for op in ops.values() for failure in check_op(op).failures]


def test_the_language_reference_names_every_function():
    named = set(re.findall(r"`(\w+)[`(]", (DOCS / "language.md").read_text(encoding="utf-8")))
    assert {*BUILTINS, *FUNCTIONS, *REDUCTIONS, *SCANS} - {*_OPERATORS.values(), "neg"} <= named


def test_the_define_example_runs():
    ((_, code),) = blocks("building.md")
    exec(code, names := {})
    assert "outer" in repr(names["ops"])


def test_the_tutorial_does_what_it_says(tmp_path):
    """A block that starts with a path is that file. Each line under a command starts a line of its output."""
    for kind, text in blocks("tutorial.md"):
        if kind != "console":
            (tmp_path / text.split("\n")[0].removeprefix("# ")).write_text(text, encoding="utf-8")
            continue
        for command, *expected in (part.splitlines() for part in text.split("$ ")[1:]):
            program, *arguments = shlex.split(command)
            start = [sys.executable] if program == "python" else [sys.executable, "-m", program]
            result = subprocess.run([*start, *arguments], cwd=tmp_path, capture_output=True, text=True)
            output = "\n" + result.stdout.replace("\\", "/")
            assert all(f"\n{line}" in output for line in expected), output + result.stderr
            assert result.returncode == ("FAILED" in output), result.stderr
