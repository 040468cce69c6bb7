"""Finds the arrays that are compared with their own elements, as in `x == x.max()` and the gradient of a maximum.

Such a test needs the same bits on both sides. A value that is made twice may round differently, since a multiplication
fuses with an addition in one place and not in another, so the passes make these arrays only once.
"""

from __future__ import annotations

from collections.abc import Mapping

from opgen.compiler.ir.nodes import Array, Call, Cast, Expr, Load, Reduce, Select
from opgen.compiler.ir.statements import Check, Program, Scan, Scatter
from opgen.compiler.passes.indexing import all_nodes

_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")


def matched(program: Program) -> frozenset[Array]:
    """The arrays that are rounded where they are written, and whose elements reach both sides of a comparison."""
    holds: dict[Array, frozenset[Array]] = {}
    found: set[Array] = set()
    for statement in program:
        for node in all_nodes([statement]):
            if isinstance(node, Call) and node.name in _COMPARISONS and node.args[0] is not node.args[1]:
                found |= _sources(node.args[0], holds) & _sources(node.args[1], holds)
        if not isinstance(statement, Check):
            adds = (
                isinstance(statement, Scatter) or isinstance(statement, Scan) and statement.reducer in ("sum", "prod")
            )
            own = {statement.target} if adds or _rounds(statement.value) else set()
            holds[statement.target] = _sources(statement.value, holds).union(own, holds.get(statement.target, ()))
    return frozenset(found)


def _choices(value: Expr) -> list[Expr]:
    """The parts of which a float is one, but for its sign and its type."""
    parts, found = [value], []
    for part in parts:
        match part:
            case _ if part.dtype.kind != "float":
                continue
            case Select(_, then, otherwise):
                inner: tuple[Expr, ...] = (then, otherwise)
            case Call("neg" | "abs" | "max" | "min") | Reduce("max" | "min") | Cast():
                inner = part.children
            case _:
                found.append(part)
                continue
        parts += [each for each in inner if each not in parts]
    return found


def _rounds(value: Expr) -> bool:
    return any(choice.children and not isinstance(choice, Load) for choice in _choices(value))


def _sources(value: Expr, holds: Mapping[Array, frozenset[Array]]) -> frozenset[Array]:
    loads = (choice for choice in _choices(value) if isinstance(choice, Load))
    return frozenset[Array]().union(*(holds.get(load.array, ()) for load in loads))
