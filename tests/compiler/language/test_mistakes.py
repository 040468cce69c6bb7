"""Mistakes are located, and say the way out. Files work as editors save them."""

import pytest
from support.op_text import op_of

from opgen.compiler.language import Source, SourceError, load_ops, read_source
from opgen.errors import FormatError
from opgen.package.contents import verify

HEAD = "op f(x[N], w[M]) -> y[N]:\n"


def mistakes(text):
    with pytest.raises(SourceError) as raised:
        verify(op_of(text))
    return raised.value.mistakes


@pytest.mark.parametrize(
    ("line", "at", "message"),
    [
        ("y[i] = x[j]", "j]", "'j' is not defined here. An index is bound"),
        ("y[i] = sum[k](x[i])", "k]", "'k' is never used"),
        ("y[i] = argsort[i](x[i], exclusive = true)", "exclusive", "argsort has no option 'exclusive'"),
        ("y[i] = z[i]", "z[", "'z' is not defined here. A tensor is a parameter"),
        ("y[i] = x[i, i]", "x[", "x has rank 1, with shape (3,), but is given 2 subscripts. Give one for each axis"),
        ("y[n] = x[n] + w[n]", "n]", "as in n < size."),
        ("y[i, j] = x[i]", "i, j", "y, which has rank 1"),
        ("y[i] = x[i] + w[i]", "i]", "runs over 3 in y, but over 5 in w"),
        ("y[i] = x[i + 1]", "i + 1", "can be 3, but axis 0 of x has size 3. Add '?? value'"),
        ("y[i] = x[i - 2] if i > 0 else 0", "i - 2", "can be -1"),
        ("y[i] = sigmoyd(x[i])", "sigmoyd", "Did you mean 'sigmoid'?"),
        ("y[i] = summ[k](w[k])", "summ", "Did you mean 'sum'?"),
        ("y[i] = exp(x[i], 2)", "exp", "exp takes 1 argument"),
        ("y[i] = sum[k](w[k + 1] ?? 0)", "k](", "range of 'k' is unknown"),
        ("y[i] = x[i / 2]", "i / 2", "must be an integer"),
        ("y[i] = x + 1", "x + 1", "the tensor x, which needs subscripts"),
        ("y[i] = y[i] + 1", "y[i] =", "only a recurrence may"),
        ("y[2 * i] = x[i]", "2 * i", "Use '+='"),
        ("y[2 * i] += x[i]", "2 * i", "can be 4"),
        ("y[i] = x[i] $ 2", "$", "has no meaning"),
        ("y[i] = x[i] +* 2", "*", "Did not expect '*'"),
        ("y[i] = 1 // (N - 3)", "1 //", "divides an integer by zero"),
    ],
)
def test_a_mistake_has_a_caret_and_a_way_out(line, at, message):
    ((place, text),) = mistakes(f"{HEAD}    {line}\n    check x[3], w[5]")
    assert message in text
    assert place.line == 2 and f"    {line}"[place.column - 1 :].startswith(at)
    assert place.point(text).split("\n")[-1] == " " * (3 + place.column) + "^"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("op lambda(x[N]) -> y[N]:\n  y[i] = x[i]", "keyword in Python"),
        ("op f(x[N], lambda: float) -> y[N]:\n  y[i] = x[i]", "Try 'lambda_'"),
        ("op f(x[N]) -> y[N]:\n  y[i] = 1\n  y[i] = 2", "assigned once"),
        ("op f(x[N]) -> y[N]:\n  t[i] = x[i]", "never assigned"),
        ("op f(x[N]) -> y[K]:\n  y[i] = 1", "'K' is not defined"),
        ("op f(x[N]: flaot) -> y[N]:\n  y[i] = 1", "Did you mean 'float'"),
        ("op f(x[N], n: int = 0.5) -> y[N]:\n  y[i] = 1", "n must be an integer"),
        ("op f(x[N]) -> y[K]:\n  let K = K + 1\n  y[i] = 1\n  check x[2]", "in terms of itself"),
        ("op f(x[N]: int) -> y[N]:\n  y[i] = 1\n  check x[2]", "needs a range"),
        ("op f(x[N], b[N]?) -> y[N]:\n  y[i] = b[i]\n  check x[2]", "b is optional"),
        ("op f(x[N], p: float) -> y[N]:\n  if p > 0:\n    y[i] = 1\n  check x[2], p = 1", "only known when the kernel"),
        ("def g(a):\n  return g(a)\nop f(x[N]) -> y[N]:\n  y[i] = g(x[i])", "calls itself"),
        ("op f(x[N]) -> y[N]:\n  y[i] = 1\nop f(x[N]) -> y[N]:\n  y[i] = 2", "already defined, at test.op:1"),
        ("op f(x[N]) -> y[N]:\n    t[i] = x[i]\n  y[i] = 2", "indentation"),
    ],
)
def test_mistakes_in_declarations(text, message):
    assert message in mistakes(text)[0][1]


def test_all_mistakes_come_at_once_without_those_that_follow_from_others():
    found = mistakes(f"{HEAD}  a[i < N] = x[i + 1]\n  b[i] = w[i, i]\n  y[i] = a[i]\n  check x[3], w[5]")
    assert [place.line for place, _ in found] == [2, 3]
    found = mistakes(f"op g(x[N]) ->:\n  y[i] = 1\n{HEAD}  y[i] = xx[i] + tann(w[0])")
    assert [place.file_line for place, _ in found] == [1, 4, 4]


PLAIN = 'op f(x[N]) -> y[N]:  # é 漢字\n    """Größe."""\n\n  # Comment\n    y[i] = x[i]\n    check x[3]\n'


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("cp1252", errors="replace"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", " \t\n").encode(),
        PLAIN.replace("    ", "\t").encode(),
        PLAIN.rstrip().encode(),
        (PLAIN + "    # The end").encode(),
        ("\n  \n  # Indented\n" + PLAIN).encode(),
    ],
    ids=range(9),
)
def test_files_as_editors_save_them(tmp_path, content):
    (path := tmp_path / "mes opérations.op").write_bytes(content)
    op = load_ops([read_source(path)])["f"]
    assert op.definition.doc == "Größe." and len(verify(op)) == 1


def test_a_binary_file_is_refused_by_name(tmp_path):
    (path := tmp_path / "image.op").write_bytes(b"\x89PNG\0\0")
    with pytest.raises(FormatError, match="image.op is not a text file"):
        read_source(path)


def test_a_user_op_can_call_a_library_helper_and_carries_it_along():
    op = op_of("op f(x[N]) -> y[N]:\n  y[i] = log1p_exp(x[i])")
    assert "def log1p_exp" in op.text and list(load_ops([Source.of("copy", op.text)])["f"].helpers) == ["log1p_exp"]
