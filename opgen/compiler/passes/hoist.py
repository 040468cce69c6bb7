"""Gives a statement of its own to each reduction that would be repeated, and to parts that need too many arguments."""

from __future__ import annotations

from collections.abc import Sequence

from opgen.compiler.ir import walk
from opgen.compiler.ir.nodes import Expr, Index, Reduce
from opgen.compiler.ir.statements import Assign, Program, Recurrence, Statement, expressions
from opgen.compiler.passes.indexing import Names, all_indices, operand_count, points
from opgen.compiler.passes.structure import contraction

# A reduction this short is cheaper to repeat within another than to store.
_SHORT = 4


def hoist(program: Program, names: Names, operand_limit: int) -> Program:
    result: list[Statement] = []
    for statement in program:
        _hoist_reductions(_hoist_operands(statement, names, operand_limit, result), names, result)
    return tuple(result)


def _order(node: Expr, statement: Statement) -> Sequence[Index]:
    return [index for index in all_indices([statement]) if index in node.free]


def _hoist_reductions(statement: Statement, names: Names, result: list[Statement]) -> None:
    """Afterwards reductions stand side by side in assignments, and a contraction stands alone."""
    kept: list[Reduce] = []

    def stored(node: Expr) -> Expr | None:
        if not isinstance(node, Reduce):
            return None if node.reduces else node
        if isinstance(statement, Recurrence) and statement.target in node.arrays or points(node.indices) <= _SHORT:
            return None
        producer, read = names.temporary(node, _order(node, statement), statement.origin)
        _hoist_reductions(producer, names, result)
        return read

    def top(node: Expr) -> Expr | None:
        if not isinstance(node, Reduce):
            return None if node.reduces else node
        # An index that the value does not depend on would repeat the reduction.
        repeated = not isinstance(statement, Assign) or node.free != set(statement.indices)
        if repeated or any(contraction(other) for other in (*kept, node)) and kept:
            return stored(node)
        kept.append(node)
        return walk.rebuild(node, [inner(node.body)])

    inner = walk.replacer(stored)
    result.append(walk.map_expressions(statement, walk.replacer(top)))


def _hoist_operands(statement: Statement, names: Names, limit: int, result: list[Statement]) -> Statement:
    if operand_count(expressions(statement)) <= limit:
        return statement

    def rule(node: Expr) -> Expr:
        own = isinstance(statement, Recurrence) and statement.target in node.arrays
        if own or operand_count([node]) <= limit // 3:
            return node
        producer, read = names.temporary(node, _order(node, statement), statement.origin)
        _hoist_reductions(producer, names, result)
        return read

    return walk.map_expressions(statement, walk.rewriter(rule))
