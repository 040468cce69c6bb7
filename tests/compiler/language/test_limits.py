"""Op files past the stated limits get a message, not a hang or a traceback."""

import pytest

from opgen import OpgenError
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.cases import cases_of

HEAD = "op f(x[N]) -> y[N]:\n    y[i] = "
CHECK = "\n    check x[3]\n"
DOUBLING = "def h0(a):\n    return sin(a)\n" + "".join(
    f"def h{n}(a):\n    return h{n - 1}(h{n - 1}(a))\n" for n in range(1, 40)
)
CHAIN = "def g0(a):\n    return a\n" + "".join(f"def g{n}(a):\n    return g{n - 1}(a)\n" for n in range(1, 300))
BEYOND = {
    "size": (HEAD + "x[i]" + CHECK + "# padding\n" * 110_000, "1 MiB"),
    "brackets": (HEAD + "abs(" * 5000 + "x[i]" + ")" * 5000 + CHECK, "nest"),
    "operators": (HEAD + "-" * 5000 + "x[i]" + CHECK, "nest"),
    "terms": (HEAD + " + ".join(["x[i]"] * 20_000) + CHECK, "nest"),
    "helpers": (DOUBLING + HEAD + "h39(x[i])" + CHECK, "nest"),
    "calls": (DOUBLING.replace("sin(a)", "a") + HEAD + "h30(x[i])" + CHECK, "20,000"),
    "chain": (CHAIN + HEAD + "g299(x[i])" + CHECK, "nest"),
    "rank": ("op f(x[S...]) -> y[S...]:\n    y[i...] = x[i...]\n    check x[" + "1, " * 40 + "1]\n", "32"),
    "elements": ("op f(x[N]) -> y[N, 2 ** 40, 2 ** 40]:\n    y[i, j, k] = x[i]" + CHECK, "no memory can hold"),
    "digits": (HEAD + "x[i] * " + "9" * 5000 + CHECK, "does not fit"),
}


@pytest.mark.parametrize("name", BEYOND)
def test_a_file_past_a_limit_is_refused_with_the_limit(tmp_path, name):
    text, words = BEYOND[name]
    (path := tmp_path / "huge.op").write_text(text)
    with pytest.raises(OpgenError, match="huge.op") as refusal:
        for case in cases_of(load_ops([read_source(path)])["f"]):
            case.instance()
    assert words in str(refusal.value)
