"""Statements as text in the op language, with every range and size written out."""

from __future__ import annotations

import re
from collections.abc import Sequence

from opgen.compiler.ir import affine, make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import TRUE, Affine, Call, Cast, Const, Expr, Index, Load, Reduce, Scalar, Select
from opgen.compiler.ir.statements import Assign, Check, Program, Scan, Scatter, Statement, Write

_CHOICE, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(10)
_INFIX = {
    **{"or": ("or", _OR), "and": ("and", _AND), "add": ("+", _SUM), "sub": ("-", _SUM), "pow": ("**", _POWER)},
    **{"mul": ("*", _PRODUCT), "div": ("/", _PRODUCT), "floordiv": ("//", _PRODUCT), "mod": ("%", _PRODUCT)},
    **{"lt": ("<", _COMPARISON), "le": ("<=", _COMPARISON), "gt": (">", _COMPARISON), "ge": (">=", _COMPARISON)},
    **{"eq": ("==", _COMPARISON), "ne": ("!=", _COMPARISON)},
}
# Text repeats what the graph shares, so it can grow exponentially.
_LONGEST = 20_000


def format_program(program: Program) -> str:
    return "\n".join(map(format_statement, program))


def format_statement(statement: Statement) -> str:
    if isinstance(statement, Check):
        return f"# Raises unless {format_expr(statement.holds)}"
    value, target = statement.value, statement.target
    if isinstance(statement, Scatter):
        placed = frozenset[Index]().union(*(index.free for index in statement.at))
        value = make.reduce("sum", [index for index in statement.indices if index not in placed], value)
        value = make.select(make.in_range(statement.at, target.shape), value, make.const(0, value.dtype))
        at = [f"{_Text().of(index, _SUM)} < {size}" for index, size in zip(statement.at, target.shape, strict=True)]
        return f"{_name(target.name)}[{', '.join(at)}] += {format_expr(value)}"
    text = format_expr(value)
    if isinstance(statement, Scan):
        options = ", reverse = true" * statement.reverse + ", exclusive = true" * statement.exclusive
        name = statement.reducer if statement.reducer == "argsort" else f"cum{statement.reducer}"
        text = f"{name}[{_name(statement.along.name)}]({text}{options})"
    where = statement.where if isinstance(statement, Assign) else TRUE
    return f"{_left_side(statement)} = {text}" + ("" if where is TRUE else f"  # only where {format_expr(where)}")


def format_expr(expr: Expr) -> str:
    return _Text().of(expr, _CHOICE)


def _name(name: str) -> str:
    stem, suffix = (name[:-5], ".grad") if name.endswith(".grad") else (name, "")
    return re.sub(r"\W", "_", stem) + suffix


def _ranges(indices: Sequence[Index]) -> str:
    return ", ".join(f"{_name(index.name)} < {index.extent}" for index in indices)


def _left_side(statement: Write) -> str:
    at, unbound = [], {index for index in statement.indices if index.extent != 1}
    for position in statement.at:
        digits = [term for term in affine.split(position)[0] if isinstance(term, Index) and term in unbound]
        if digits and affine.flatten(digits, [digit.extent for digit in digits]) is position:
            at.append(_ranges(digits) if len(digits) == 1 else f"({_ranges(digits)})")
            unbound.difference_update(digits)
        else:
            at.append(format_expr(position))
    return f"{_name(statement.target.name)}[{', '.join(at)}]"


class _Text:
    def __init__(self) -> None:
        self._done: dict[Expr, tuple[str, int]] = {}

    def of(self, expr: Expr, binding: int) -> str:
        """The text, in brackets if it binds less tightly than `binding`."""
        if expr not in self._done:
            text, level = self._spell(expr)
            self._done[expr] = (text, level) if len(text) <= _LONGEST else ("...", _ATOM)
        text, level = self._done[expr]
        return text if level >= binding else f"({text})"

    def _list(self, exprs: Sequence[Expr]) -> str:
        return ", ".join(self.of(expr, _CHOICE) for expr in exprs)

    def _spell(self, expr: Expr) -> tuple[str, int]:
        match expr:
            case Const(value):
                text = repr(value).lower()
                return text, _SIGN if text.startswith("-") else _ATOM
            case Index(_, 1):
                return "0", _ATOM
            case Scalar(name) if name.isdecimal():  # A launch argument, which would read as a number.
                return f"_scalar{name}", _ATOM
            case Index(name) | Scalar(name):
                return _name(name), _ATOM
            case Affine(terms, constant):
                parts = [
                    (factor, f"{abs(factor)} * " * (abs(factor) != 1) + self.of(term, _SIGN)) for term, factor in terms
                ]
                parts += [(constant, str(abs(constant)))] * bool(constant)
                text = " ".join(f"{'-' if sign < 0 else '+'} {part}" for sign, part in parts)
                return text[2:] if text[0] == "+" else f"-{text[2:]}", _SUM
            case Load(array, at, guard):
                text = f"{_name(array.name)}[{self._list(at)}]"
                if make.in_range(at, array.shape) is not TRUE:
                    text = f"({text} ?? 0)"
                return (text, _ATOM) if guard is TRUE else (f"{text} if {self.of(guard, _OR)} else 0", _CHOICE)
            case Select(condition, then, otherwise):
                return f"{self.of(then, _OR)} if {self.of(condition, _OR)} else {self.of(otherwise, _CHOICE)}", _CHOICE
            case Cast(value, to):
                return f"{to}({self.of(value, _CHOICE)})", _ATOM
            case Reduce(reducer, indices, body):
                fold = {"max": "any", "min": "all"}[reducer] if expr.dtype is DType.bool else reducer
                return f"{fold}[{_ranges(indices)}]({self.of(body, _CHOICE)})", _ATOM
            case Call("neg", (value,)):
                return f"-{self.of(value, _POWER)}", _SIGN
            case Call("not", (value,)):
                return f"not {self.of(value, _NOT)}", _NOT
            case Call(name, (left, right)) if name in _INFIX:
                symbol, level = _INFIX[name]
                return (
                    f"{self.of(left, level + (level in (_COMPARISON, _POWER)))} {symbol} {self.of(right, level + 1)}",
                    level,
                )
            case Call(name, args):
                return f"{name}({self._list(args)})", _ATOM
        return repr(expr), _ATOM
