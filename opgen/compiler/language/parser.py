"""From text to the syntax tree."""

from __future__ import annotations

import contextlib
import inspect
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedCharacters, UnexpectedInput, UnexpectedToken
from lark.indenter import DedentError, Indenter

from opgen import storage
from opgen.compiler.language import syntax as s
from opgen.compiler.language.source import Place, Source, SourceError, mistake

MAX_DEPTH = 100
TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep. Move a part into a temporary."
_OPERATORS = {
    **{"+": "add", "-": "sub", "*": "mul", "/": "div", "//": "floordiv", "%": "mod", "**": "pow"},
    **{"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "==": "eq", "!=": "ne", "and": "and", "or": "or"},
}
_DESCRIPTIONS = {
    "_NL": "the end of the line",
    "_INDENT": "an indented block",
    "_DEDENT": "the end of the block",
    "$END": "the end of the file",
    "NAME": "a name",
    "NUMBER": "a number",
    "WORD": "a quoted word",
    "DOC": "a docstring",
}
_INSTEAD = {"^": " A power is '**'.", "&": " Write 'and'.", "!": " Write 'not'.", "@": " Write a sum[k](...)."}
_TOP_LEVEL = re.compile(r'"""[\s\S]*?"""|#.*|^(?P<start>op|def)\b', re.MULTILINE)


class _Blocks(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["LPAR", "LSQB"]
    CLOSE_PAREN_types = ["RPAR", "RSQB"]
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4

    def handle_NL(self, token: Token) -> Iterator[Token]:
        try:
            yield from super().handle_NL(token)
        except DedentError:
            misaligned = Token("_MISALIGNED", "", line=token.end_line, column=1)
            raise UnexpectedToken(misaligned, set()) from None  # type: ignore[no-untyped-call]


@cache
def _lark() -> Lark:
    grammar = (files("opgen.grammar") / "op.lark").read_text(encoding="utf-8")
    # Making the tables takes longer than building an op. Lark makes them again if the file is stale or damaged.
    tables = storage.cache_folder() / f"parser-{sys.implementation.cache_tag}.lark"
    with contextlib.suppress(OSError):
        tables.parent.mkdir(parents=True, exist_ok=True)
    return Lark(grammar, parser="lalr", postlex=_Blocks(), propagate_positions=True, cache=str(tables))


def pieces(source: Source) -> Iterator[Source]:
    """The text of each definition by itself, so that a mistake in one does not hide those in the next."""
    starts = [0, *(match.start() for match in _TOP_LEVEL.finditer(source.text) if match["start"]), len(source.text)]
    for start, end in zip(starts, starts[1:], strict=False):
        # Comments at the margin after a definition introduce the next one.
        lines = source.text[start:end].split("\n")
        while lines and (not lines[-1] or lines[-1].startswith("#")):
            lines.pop()
        if lines:
            yield Source(source.name, "\n".join(lines) + "\n", source.first_line + source.text.count("\n", 0, start))


def parse(source: Source) -> tuple[list[s.Definition | s.Helper], list[tuple[Place, str]]]:
    """The definitions that parse, and a mistake for each that does not."""
    found: list[s.Definition | s.Helper] = []
    mistakes: list[tuple[Place, str]] = []
    for piece in pieces(source):
        try:
            found += _Builder(piece).build(_lark().parse(piece.text), 0)
        except UnexpectedInput as error:
            mistakes.append(_explain(error, piece))
        except SourceError as error:
            mistakes += error.mistakes
    return found, mistakes


def _explain(error: UnexpectedInput, source: Source) -> tuple[Place, str]:
    place = Place(source, max(error.line or 1, 1), max(error.column or 1, 1))
    if isinstance(error, UnexpectedCharacters):
        return place, f"The character {error.char!r} has no meaning here.{_INSTEAD.get(error.char, '')}"
    assert isinstance(error, UnexpectedToken)
    token = error.token
    if token.type == "_MISALIGNED":
        return place, "This line's indentation matches no enclosing block."
    if token.type == "_INDENT":
        return Place(source, token.end_line or place.line, 1), "This line is indented, but no block starts here."
    expected = sorted({_describe(name) for name in error.accepts or error.expected})
    got = _DESCRIPTIONS[token.type] if token.type[0] in "_$" and token.type in _DESCRIPTIONS else f"'{token}'"
    hint = f" Expected {' or '.join(expected)}." if 0 < len(expected) <= 5 else ""
    if source.text.count("(") + source.text.count("[") > source.text.count(")") + source.text.count("]"):
        hint += " A bracket before this is not closed."
    return place, f"Did not expect {got} here.{hint}"


def _describe(terminal: str) -> str:
    if terminal in _DESCRIPTIONS:
        return _DESCRIPTIONS[terminal]
    pattern = _lark().get_terminal(terminal).pattern
    return f"'{pattern.value}'" if pattern.type == "str" else "an operator"


def _of(items: list[Any], kind: Any) -> tuple[Any, ...]:
    return tuple(item for item in items if isinstance(item, kind))


def _tokens(items: list[Any], kind: str) -> list[str]:
    return [str(item) for item in items if isinstance(item, Token) and item.type == kind]


class _Builder:
    """Makes a node of each rule of the grammar."""

    def __init__(self, source: Source) -> None:
        self.source = source

    def build(self, tree: Tree[Token] | Token, depth: int) -> Any:
        if isinstance(tree, Token):
            return tree
        place = Place(self.source, getattr(tree.meta, "line", 1), getattr(tree.meta, "column", 1))
        if depth > MAX_DEPTH:
            raise mistake(place, TOO_DEEP)
        items = [self.build(child, depth + 1) for child in tree.children if child is not None]
        for step in (self._expression, self._declaration, self._statement):
            if (node := step(str(tree.data), place, items)) is not None:
                return node
        return items

    def _expression(self, rule: str, place: Place, items: list[Any]) -> Any:
        match rule, items:
            case "number", [text]:
                if text.isdigit() and (len(text) > 19 or int(text) >= 2**63):
                    raise mistake(place, "This integer does not fit in 64 bits.")
                return s.Constant(place, int(text) if text.isdigit() else float(text))
            case "word", [text]:
                return s.Constant(place, str(text)[1:-1])
            case "name", [name]:
                return s.Name(place, str(name))
            case "read", [name, *subscripts]:
                return s.Read(place, str(name), tuple(subscripts))
            case "apply", [name, *args]:
                return s.Apply(place, str(name), tuple(args))
            case "fold", [read, body, *options]:
                binders = [s.as_binder(subscript) for subscript in read.subscripts]
                if None in binders or isinstance(body, s.Keyword) or len(_of(options, s.Keyword)) != len(options):
                    raise mistake(place, f"Write this as {read.name}[k](value), or {read.name}[k < n](value).")
                return s.Fold(place, read.name, _of(binders, s.Binder), body, tuple(options))
            case "keyword" | "given_value", [name, value]:
                return s.Keyword(place, str(name), value)
            case "binary", [left, operator, right]:
                return s.Operator(place, _OPERATORS[operator], (left, right))
            case "unary", [operator, value]:
                return value if operator == "+" else s.Operator(place, "neg" if operator == "-" else "not", (value,))
            case "comparison", [left, operator, right, *rest]:
                test = s.Operator(place, _OPERATORS[operator], (left, right))
                return s.Operator(place, "and", (test, self._expression(rule, place, [right, *rest]))) if rest else test
            case "conditional", _:
                return s.Conditional(place, *items)
            case "fallback", _:
                return s.Fallback(place, *items)
            case "splice", [pack]:
                return s.Splice(place, pack)
            case "spliced_group", [pack]:
                return s.Group(place, (s.Splice(place, pack),))
            case "group" | "array", _:
                return s.Group(place, tuple(items))
            case "ranged_pack", [index, _, extent]:
                if not isinstance(index, s.Name):
                    return s.Operator(place, "lt", (s.Splice(place, index), extent))
                return s.Binder(place, index.name, True, extent)
            case "lower" | "upper", [value]:
                return s.Keyword(place, rule, value)
            case "slice", _:
                ends = {end.name: end.value for end in items}
                return s.Slice(place, ends.get("lower"), ends.get("upper"))
        return None

    def _declaration(self, rule: str, place: Place, items: list[Any]) -> Any:
        names = _tokens(items, "NAME")
        match rule:
            case "broadcast" | "varying":
                return s.Marked(place, "~" if rule == "broadcast" else "*", items[-1])
            case "tensor":
                flags = (bool(_tokens(items, kind)) for kind in ("INOUT", "STAR", "OPTIONAL"))
                return s.TensorParameter(place, names[0], _of(items, s.Term), [*names, "float"][1], *flags)
            case "scalar":
                kind, default = items[1], items[2] if len(items) > 2 else None
                words = tuple(word[1:-1] for word in _tokens(kind, "WORD"))
                name, of, *_ = [*(_tokens(kind, "NAME") or ["word"]), None]
                pack, optional = bool(_tokens(kind, "ELLIPSIS")), bool(_tokens(kind, "OPTIONAL"))
                return s.ScalarParameter(place, names[0], str(name), pack, optional, of, words, default)
            case "doc":
                return s.Constant(place, inspect.cleandoc(items[0][3:-3]))
            case "helper":
                return s.Helper(place, names[0], tuple(names[1:]), _of(items, s.Let), items[-1], self.source)
            case "op":
                return s.Definition(
                    place,
                    names[0],
                    _of(items, s.TensorParameter | s.ScalarParameter),
                    tuple(output for outputs in _of(items, list) for output in outputs),
                    "".join(doc.value for doc in _of(items, s.Constant)),
                    _of(items, s.Let),
                    _of(items, s.Assignment | s.Require | s.Branch),
                    _of(items, s.Grad),
                    _of(items, s.CheckLine),
                    self.source,
                )
        return None

    def _statement(self, rule: str, place: Place, items: list[Any]) -> Any:
        match rule, items:
            case "let" | "local", [name, *_, value]:
                return s.Let(place, str(name), value.pack if isinstance(value, s.Splice) else value)
            case "require", [condition, *message]:
                return s.Require(place, condition, message[0][1:-1] if message else "")
            case "assign", [target, operator, value]:
                return s.Assignment(place, target, value, operator == "+=")
            case "branch", [condition, then, *rest]:
                otherwise = rest[0] if rest and isinstance(rest[0], list) else rest
                return s.Branch(place, condition, tuple(then), tuple(otherwise))
            case "grad", [*surrogate, body]:
                return s.Grad(place, tuple(body), bool(surrogate))
            case "check", _:
                return s.CheckLine(place, tuple(items))
            case "given_tensor", [name, *rest]:
                spans = [item for item in rest if isinstance(item, list)]
                dtype = next(iter(_tokens(rest, "NAME")), None)
                return s.GivenTensor(place, str(name), _of(rest, s.Term), dtype, tuple(spans[0]) if spans else ())
        return None
