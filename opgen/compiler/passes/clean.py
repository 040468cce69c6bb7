"""Removes statements that repeat an earlier one, and those whose result nobody reads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Array, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Check, Origin, Program, Statement, expressions, reads
from opgen.compiler.passes.indexing import all_indices, covers, reindex


def drop_dead(program: Program, external: Collection[Array]) -> Program:
    needed, kept = set(external), []
    for statement in reversed(program):
        if isinstance(statement, Check) or statement.target in needed:
            needed |= reads(statement)
            kept.append(statement)
    return tuple(reversed(kept))


def drop_repeats(program: Program, external: Collection[Array], precision: Callable[[Origin], object]) -> Program:
    writes = Counter(statement.target for statement in program if not isinstance(statement, Check))
    versions: Counter[Array] = Counter()
    first: dict[object, Statement] = {}
    same: dict[Array, Array] = {}
    kept = []
    for statement in program:
        if not reads(statement).isdisjoint(same):
            statement = _reading(statement, same)
        private = isinstance(statement, Assign) and statement.target not in external and writes[statement.target] == 1
        if isinstance(statement, Check) or private and covers(statement):
            earlier = first.setdefault((_meaning(statement, versions), precision(statement.origin)), statement)
            if earlier is not statement:
                if isinstance(statement, Assign) and isinstance(earlier, Assign):
                    same[statement.target] = earlier.target
                continue
        if not isinstance(statement, Check):
            versions[statement.target] += 1
        kept.append(statement)
    return tuple(kept)


def _meaning(statement: Statement, versions: Mapping[Array, int]) -> object:
    numbered = {index: Index(str(number), index.extent) for number, index in enumerate(all_indices([statement]))}
    result = (statement.target.dtype, statement.target.shape) if isinstance(statement, Assign) else None
    state = frozenset((array, versions[array]) for array in reads(statement))
    # A gradient that computes something again does so to save memory, so the two directions stay apart.
    return expressions(reindex(statement, numbered)), result, state, statement.origin.backward


def _reading(statement: Statement, same: Mapping[Array, Array]) -> Statement:
    def rule(node: Expr) -> Expr:
        if isinstance(node, Load) and node.array in same:
            return make.load(same[node.array], node.at, node.guard)
        return node

    return walk.map_expressions(statement, walk.rewriter(rule))
