"""What several passes need to know about loops and subscripts."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Array, Expr, Index, Load, Reduce, Scalar, reductions_in
from opgen.compiler.ir.statements import (
    Assign,
    Check,
    Origin,
    Program,
    Recurrence,
    Scan,
    Scatter,
    Statement,
    expressions,
    reads,
)

AnyStatement = TypeVar("AnyStatement", bound=Statement)


def points(indices: Iterable[Index]) -> int:
    return math.prod(index.extent for index in indices)


def by_name(indices: Iterable[Index]) -> tuple[Index, ...]:
    return tuple(sorted(indices, key=lambda index: (index.name, index.extent)))


def all_nodes(statements: Iterable[Statement]) -> list[Expr]:
    return list(walk.nodes(*(expr for statement in statements for expr in expressions(statement))))


def reductions(statements: Iterable[Statement]) -> list[Reduce]:
    """Every distinct reduction, inner ones first."""
    return list(reductions_in(*(expr for statement in statements for expr in expressions(statement))))


def all_indices(statements: Sequence[Statement]) -> list[Index]:
    """The statements' own indices, then those of their reductions."""
    own = [index for statement in statements for index in statement.indices]
    return list(dict.fromkeys(own + [index for node in reductions(statements) for index in node.indices]))


def readers_and_writers(program: Program) -> tuple[dict[Array, list[int]], dict[Array, list[int]]]:
    """For any array, the positions of the statements that read it and of those that write it, in order."""
    readers: dict[Array, list[int]] = defaultdict(list)
    writers: dict[Array, list[int]] = defaultdict(list)
    for position, statement in enumerate(program):
        for array in reads(statement):
            readers[array].append(position)
        if not isinstance(statement, Check):
            writers[statement.target].append(position)
    return readers, writers


def operand_count(roots: Iterable[Expr]) -> int:
    """How many kernel arguments the expressions need."""
    found = list(walk.nodes(*roots))
    return len({node.array for node in found if isinstance(node, Load)}) + sum(isinstance(n, Scalar) for n in found)


def factor(position: Expr, index: Index) -> int | None:
    """How far `position` moves for a step of `index`, or None where that is not constant."""
    terms, _ = affine.split(position)
    if any(index in term.free and term is not index for term in terms):
        return None
    return terms.get(index, 0)


def digits(position: Expr, value: Expr) -> dict[Index, Expr] | None:
    """The indices for which `position` equals `value`, if `position` is a sum that no two points share."""
    if isinstance(position, Index):
        return {position: value}
    terms, constant = affine.split(position)
    steps = sorted(((t, f) for t, f in terms.items() if isinstance(t, Index)), key=lambda pair: abs(pair[1]))
    span = 0
    for index, step in steps:
        if abs(step) <= span:
            return None
        span += abs(step) * (index.extent - 1)
    if len(steps) != len(terms):
        return None
    rest = value - constant - sum(step * (index.extent - 1) for index, step in steps if step < 0)
    solved: dict[Index, Expr] = {}
    for index, step in reversed(steps):
        digit, rest = rest // abs(step), rest % abs(step)
        solved[index] = digit if step > 0 else index.extent - 1 - digit
    return solved


def inverse(at: Sequence[Expr], coordinates: Sequence[Expr]) -> dict[Index, Expr] | None:
    """The indices for which `at` equals `coordinates`, given that there are some."""
    solved: dict[Index, Expr] = {}
    for position, value in zip(at, coordinates, strict=True):
        found = digits(position, value)
        if found is None or not solved.keys().isdisjoint(found):
            return None
        solved |= found
    return solved


def covers(statement: Statement) -> bool:
    """Whether an assignment writes every element of its target, at positions that can be inverted."""
    if not isinstance(statement, Assign) or statement.where is not TRUE:
        return False
    return points(statement.indices) == statement.target.size and inverse(statement.at, statement.at) is not None


def guarded(value: Expr, guard: Expr) -> Expr:
    """`value` where `guard` holds and zero elsewhere, where it reads nothing that may be out of range."""
    if guard is TRUE:
        return value

    def restrict(node: Expr) -> Expr:
        if not isinstance(node, Load) or make.in_range(node.at, node.array.shape) is TRUE:
            return node
        return make.load(node.array, node.at, make.all_of([guard, node.guard]))

    inner = walk.rewriter(restrict)(value)
    if isinstance(inner, Load):
        return make.load(inner.array, inner.at, make.all_of([guard, inner.guard]))
    return make.select(guard, inner, make.const(0, value.dtype))


def reindex(statement: AnyStatement, values: Mapping[Index, Expr]) -> AnyStatement:
    """Replaces indices wherever they occur, bound ones too. A loop becomes loops over its value's indices."""

    def loops(indices: Iterable[Index]) -> tuple[Index, ...]:
        found: list[Index] = []
        for index in indices:
            terms, _ = affine.split(values.get(index, index))
            found += [inner for term in terms for inner in by_name(term.free)]
        return tuple(dict.fromkeys(found))

    def rule(node: Expr) -> Expr | None:
        if isinstance(node, Reduce):
            return make.reduce(node.reducer, loops(node.indices), visit(node.body))
        return values.get(node) if isinstance(node, Index) else None

    visit = walk.replacer(rule)
    fields: dict[str, Any] = {"indices": loops(statement.indices)}
    if isinstance(statement, Scatter | Recurrence):
        fields["owners"] = loops(statement.owners)
    if isinstance(statement, Scan | Recurrence):
        fields["along"] = values.get(statement.along, statement.along)
    return replace(walk.map_expressions(statement, visit), **fields)


def unshadowed(statements: Sequence[AnyStatement]) -> list[AnyStatement]:
    """The statements with no loop inside another that has its index. Kernels and chains count on that."""
    own = {index for statement in statements for index in statement.indices}

    def clashes(node: Reduce) -> bool:
        inner = (index for each in reductions_in(node.body) for index in each.indices)
        return not own.union(inner).isdisjoint(node.indices)

    def rule(node: Expr) -> Expr:
        if not isinstance(node, Reduce) or not clashes(node):
            return node
        taken = {index.name for index in all_indices(statements)}
        taken |= {index.name for each in reductions_in(node) for index in each.indices}
        bound = [walk.fresh(index.name, index.extent, taken) for index in node.indices]
        return make.reduce(node.reducer, bound, walk.substitute(node.body, dict(zip(node.indices, bound, strict=True))))

    if not any(map(clashes, reductions(statements))):
        return list(statements)
    change = walk.rewriter(rule)
    return [walk.map_expressions(statement, change) for statement in statements]


class Names:
    """Hands out arrays and indices whose names are new in a program."""

    def __init__(self, prefix: str) -> None:
        self.prefix, self.count = prefix, 0

    def fresh(self) -> str:
        self.count += 1
        return f"{self.prefix}{self.count}"

    def index(self, extent: int) -> Index:
        return Index(self.fresh(), extent)

    def temporary(self, value: Expr, indices: Sequence[Index], origin: Origin) -> tuple[Assign, Expr]:
        """A statement that stores `value` over `indices`, and the read that stands for it."""
        low, high = affine.interval(value) if value.dtype.kind == "int" else affine.ANY
        limit = high + 1 if low >= 0 and high < 2**31 else None
        target = Array(self.fresh(), value.dtype, tuple(index.extent for index in indices), limit)
        return Assign(target, tuple(indices), tuple(indices), value, origin), make.load(target, indices)
