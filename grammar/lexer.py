"""A Pygments lexer for op files, under the name `opgen`."""

from __future__ import annotations

from collections.abc import Callable

from pygments.lexer import RegexLexer, bygroups, words
from pygments.token import Comment, Keyword, Name, Number, Operator, Punctuation, String, Text, Whitespace

__all__ = ["OpLexer"]

_groups: Callable[..., object] = bygroups
_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_STATEMENTS = ("let", "require", "check", "surrogate", "grad", "return")
_TYPES = (
    "int",
    "float",
    "bool",
    "wide",
    "type",
    "uint8",
    "int32",
    "int64",
    "float16",
    "bfloat16",
    "float32",
    "float64",
)
_FOLDS = (
    "sum",
    "prod",
    "max",
    "min",
    "argmax",
    "argmin",
    "mean",
    "any",
    "all",
    "cumsum",
    "cumprod",
    "cummax",
    "cummin",
    "argsort",
)


class OpLexer(RegexLexer):
    name = "opgen"
    aliases = ["opgen", "op"]
    filenames = ["*.op"]
    tokens = {
        "root": [
            (r"#.*", Comment.Single),
            (r'"""[\s\S]*?"""', String.Doc),
            (r""""[^"\n]*"|'[^'\n]*'""", String),
            (rf"^(op|def)([ \t]+)({_NAME})", _groups(Keyword, Whitespace, Name.Function)),
            (rf"^([ \t]+)({'|'.join(_STATEMENTS)})\b(?!\[)", _groups(Whitespace, Keyword)),
            (r"[ \t]+|\s", Whitespace),
            (words(("if", "elif", "else", "inout", "in", "of"), suffix=r"\b"), Keyword),
            (words(("and", "or", "not"), suffix=r"\b"), Operator.Word),
            (words(("true", "false", "none", "inf", "nan", "pi"), suffix=r"\b"), Keyword.Constant),
            (words(_TYPES, suffix=r"\b"), Keyword.Type),
            (r"ax[ie]s(?=\s+of\b)", Keyword.Type),
            (words(_FOLDS, suffix=r"(?=\[)"), Name.Builtin),
            (rf"{_NAME}(?=\()", Name.Function),
            (r"\.grad\b", Name.Attribute),
            (r"[A-Z][A-Za-z0-9_]*", Name.Constant),
            (_NAME, Name),
            (r"([0-9]+(\.(?!\.)[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?", Number),
            (r"\.\.\.|->|[-+*/%<>=!?~|]", Operator),
            (r"[][(),:]", Punctuation),
            (r".", Text),
        ]
    }
