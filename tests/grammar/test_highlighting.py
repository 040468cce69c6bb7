"""Both highlighters know every character and every keyword of the language."""

import json
import re
from importlib.resources import files

from pygments.lexers import get_lexer_for_filename
from pygments.token import Keyword, Text

from opgen.compiler.language.files import library_folder, op_files
from opgen.compiler.language.folds import REDUCTIONS
from opgen.compiler.language.ranges import SCANS

LIBRARY = "".join(path.read_text(encoding="utf-8") for path in op_files(library_folder()))
GRAMMAR = files("opgen.grammar")
WORDS = {*re.findall(r'"([a-z]{2,})"', (GRAMMAR / "op.lark").read_text()), *REDUCTIONS, *SCANS}


def test_pygments_finds_the_lexer_and_leaves_nothing_unknown():
    tokens = list(get_lexer_for_filename("a.op").get_tokens(LIBRARY))
    assert "".join(text for _, text in tokens) == LIBRARY
    assert not [text for kind, text in tokens if kind is Text]
    assert {"op", "let", "grad", "check", "inout"} <= {text for kind, text in tokens if kind is Keyword}


def test_the_textmate_grammar_covers_the_library():
    rules = json.loads((GRAMMAR / "op.tmLanguage.json").read_text())["patterns"]
    either = "|".join(rule.get("match") or rf"{rule['begin']}[\s\S]*?{rule['end']}" for rule in rules)
    assert not re.sub(either, "", LIBRARY, flags=re.MULTILINE).strip()


def test_every_keyword_is_in_both():
    for name in ("lexer.py", "op.tmLanguage.json"):
        assert set(re.findall(r"\w+", (GRAMMAR / name).read_text())) >= WORDS
