"""Statements and programs. A statement runs once for every point of its `indices`; ops leave no trace but `origin`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeGuard

from opgen.compiler.ir.nodes import TRUE, Array, Expr, Index, Reducer


@dataclass(frozen=True)
class Origin:
    """Where a statement came from, for errors and profiles."""

    op: str
    line: int = 0
    backward: bool = False
    step: int = 0
    fused: tuple[str, ...] = ()

    @property
    def ops(self) -> tuple[str, ...]:
        """The ops that were fused into the statement, and its own."""
        return (*self.fused, f"{self.op}.grad" if self.backward else self.op)


@dataclass(frozen=True)
class Assign:
    """`target[at] = value` wherever `where` holds. No two points write one element.

    From the language, `at` covers the whole target, each entry being an index or a split axis such as `g * C + c`.
    `value` may read `target` only at `at`.
    """

    target: Array
    indices: tuple[Index, ...]
    at: tuple[Expr, ...]
    value: Expr
    origin: Origin
    where: Expr = TRUE


@dataclass(frozen=True)
class Scatter:
    """`target = 0`, then `target[at] += value` for every point. Points that fall outside the target are dropped.

    Points that differ in one of the `owners` are known to write different elements.
    """

    target: Array
    indices: tuple[Index, ...]
    at: tuple[Expr, ...]
    value: Expr
    origin: Origin
    owners: tuple[Index, ...] = ()


@dataclass(frozen=True)
class Scan:
    """`target[at]` is `value` folded along one index: up to and with this point, or without it if `exclusive`.

    With "argsort" it is the step that takes this place when the line's values are sorted, downwards if `reverse`.
    """

    target: Array
    indices: tuple[Index, ...]
    at: tuple[Expr, ...]
    value: Expr
    origin: Origin
    reducer: Literal["sum", "prod", "max", "min", "argsort"]
    along: Index
    reverse: bool = False
    exclusive: bool = False

    @property
    def fold(self) -> Reducer:
        assert self.reducer != "argsort"
        return self.reducer


@dataclass(frozen=True)
class Recurrence:
    """An assignment whose `value` may read `target` at earlier steps of `along` (later ones if `reverse`).

    Points that differ in one of the `owners` are known not to read each other's results.
    """

    target: Array
    indices: tuple[Index, ...]
    at: tuple[Expr, ...]
    value: Expr
    origin: Origin
    along: Index
    reverse: bool = False
    owners: tuple[Index, ...] = ()


@dataclass(frozen=True)
class Check:
    """Raises if `holds` is false at some point. `message` has one `{}`, for the integer `value` at that point."""

    indices: tuple[Index, ...]
    holds: Expr
    value: Expr
    message: str
    origin: Origin


Write = Assign | Scatter | Scan | Recurrence
Statement = Write | Check
Program = tuple[Statement, ...]


def is_sort(statement: Statement) -> TypeGuard[Scan]:
    return isinstance(statement, Scan) and statement.reducer == "argsort"


def expressions(statement: Statement) -> tuple[Expr, ...]:
    """Every expression at the top of a statement."""
    if isinstance(statement, Check):
        return (statement.holds, statement.value)
    if isinstance(statement, Assign):
        return (*statement.at, statement.value, statement.where)
    return (*statement.at, statement.value)


def reads(statement: Statement) -> frozenset[Array]:
    return frozenset[Array]().union(*(expr.arrays for expr in expressions(statement)))
