"""Visiting and rewriting expressions. Shared nodes are visited once, so the cost follows the graph, not the tree."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from opgen.compiler.ir import affine, make
from opgen.compiler.ir.nodes import Affine, Call, Cast, Const, Expr, Index, Load, Reduce, Select
from opgen.compiler.ir.statements import Assign, Check, Statement

_Statement = TypeVar("_Statement", bound=Statement)


def nodes(*roots: Expr) -> Iterator[Expr]:
    """Every distinct node, children first, in a repeatable order."""
    seen: set[Expr] = set()
    parents: list[Expr] = []
    stack = [iter(roots)]
    while stack:
        for node in stack[-1]:
            if node not in seen:
                seen.add(node)
                if children := node.children:
                    parents.append(node)
                    stack.append(iter(children))
                    break
                yield node
        else:
            stack.pop()
            if parents:
                yield parents.pop()


def loads(*roots: Expr) -> list[Load]:
    return [node for node in nodes(*roots) if isinstance(node, Load)]


def rebuild(node: Expr, children: Sequence[Expr]) -> Expr:
    """The node over new children, simplified."""
    if tuple(children) == node.children:
        return node
    match node:
        case Affine(terms, constant):
            return affine.combine(zip(children, (factor for _, factor in terms), strict=True), constant)
        case Load(array):
            return make.load(array, children[:-1], children[-1])
        case Call() | Cast() if all(isinstance(child, Const) for child in children):
            # The kernel would have worked this out, so it must round and overflow as it would there.
            given = [make.rounded(child) for child in children]
            folded = make.call(node.name, *given) if isinstance(node, Call) else make.cast(given[0], node.to)
            return make.rounded(folded)
        case Call(name):
            return make.call(name, *children)
        case Select():
            return make.select(*children)
        case Cast(_, to):
            return make.cast(children[0], to)
        case Reduce(reducer, indices):
            return make.reduce(reducer, indices, children[0])
    return node


def rewriter(rule: Callable[[Expr], Expr]) -> Callable[[Expr], Expr]:
    """A function that applies `rule` to every node from the leaves up, and remembers its results."""
    done: dict[Expr, Expr] = {}
    results: set[Expr] = set()

    def visit(node: Expr) -> Expr:
        if node not in done:
            rebuilt = rebuild(node, [visit(child) for child in node.children])
            # A node can simplify to one of its parts, which has been through the rule already.
            done[node] = rebuilt if rebuilt is not node and rebuilt in results else rule(rebuilt)
            results.add(done[node])
        return done[node]

    return visit


def replacer(rule: Callable[[Expr], Expr | None]) -> Callable[[Expr], Expr]:
    """A function that replaces the outermost nodes for which `rule` gives a result."""
    done: dict[Expr, Expr] = {}

    def visit(node: Expr) -> Expr:
        if node not in done:
            done[node] = rule(node) or rebuild(node, [visit(child) for child in node.children])
        return done[node]

    return visit


def substitute(expr: Expr, values: Mapping[Index, Expr]) -> Expr:
    """Replaces free indices all at once. A reduction's own indices are renamed if they would capture one."""
    return substituter(values)(expr)


def substituter(values: Mapping[Index, Expr]) -> Callable[[Expr], Expr]:
    """`substitute` for several expressions that share nodes."""
    changed = {index: value for index, value in values.items() if index is not value}
    done: dict[Expr, Expr] = dict(changed.items())

    def visit(node: Expr) -> Expr:
        if node.free.isdisjoint(changed):
            return node
        if node not in done:
            done[node] = enter(node) if isinstance(node, Reduce) else rebuild(node, list(map(visit, node.children)))
        return done[node]

    def enter(node: Reduce) -> Expr:
        inner = {index: changed[index] for index in node.free if index in changed}
        taken = {index.name for value in inner.values() for index in value.free}
        names = taken | {index.name for index in (*node.free, *node.indices)}
        bound = [fresh(index.name, index.extent, names) if index.name in taken else index for index in node.indices]
        return make.reduce(
            node.reducer, bound, substitute(node.body, inner | dict(zip(node.indices, bound, strict=True)))
        )

    return visit


def fresh(stem: str, extent: int, taken: set[str]) -> Index:
    """An index whose name is not in `taken`, to which the name is added."""
    name, count = stem, 0
    while name in taken:
        count += 1
        name = f"{stem}_{count}"
    taken.add(name)
    return Index(name, extent)


def map_expressions(statement: _Statement, change: Callable[[Expr], Expr]) -> _Statement:
    """The statement with `change` applied to each expression at its top."""
    fields: dict[str, Any] = {"value": change(statement.value)}
    if isinstance(statement, Check):
        fields["holds"] = change(statement.holds)
    else:
        fields["at"] = tuple(map(change, statement.at))
    if isinstance(statement, Assign):
        fields["where"] = change(statement.where)
    return replace(statement, **fields)
