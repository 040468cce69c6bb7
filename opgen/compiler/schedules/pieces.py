"""Cuts long reductions into pieces: one stage folds each piece into scratch, and another folds the pieces."""

from __future__ import annotations

from collections.abc import Sequence

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import TRUE, Expr, Index, Reduce, Reducer
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import Names, points, reductions
from opgen.compiler.passes.split import reading_within
from opgen.compiler.schedules.loops import has_rows
from opgen.compiler.task import Task

Stage = tuple[list[Statement], Sequence[Index]]


def can_cut(task: Task) -> bool:
    found = reductions(task.stores)
    return not has_rows(task) and all(not node.body.reduces and node.indices == found[0].indices for node in found)


def masked(body: Expr, inside: Expr, reducer: Reducer) -> Expr:
    """A term that reads nothing and changes nothing where `inside` is false."""
    if inside is TRUE:
        return body
    return make.select(inside, reading_within(inside)(body), make.identity(reducer, body.dtype))


def cut(task: Task, count: int) -> tuple[Stage, list[Statement]]:
    """About `count` pieces, each a run of terms in row-major order."""
    names, found = Names("piece"), reductions(task.stores)
    outside, inside = [], list(found[0].indices)
    while len(inside) > 1 and 2 * inside[0].extent <= count * 3 // 2 + 1:
        count //= inside[0].extent
        outside.append(inside.pop(0))
    divided = inside[0]
    length = max(-(-divided.extent // max(count, 1)), 2 if len(inside) == 1 else 1)
    length = -(-length // 64) * 64 if length > 256 else length
    length = next((n for n in range(length, length * 5 // 4 + 1) if divided.extent % n == 0), length)
    high, low = names.index(-(-divided.extent // length)), names.index(length)
    outside, inside = [*outside, high], [low, *inside[1:]]
    change, exists = (
        walk.substituter({divided: high * length + low}),
        make.call("lt", high * length + low, divided.extent),
    )
    first = walk.substitute(
        position_in(found[0].indices), {divided: high * length} | dict.fromkeys(inside[1:], make.const(0))
    )
    loops, partial = [*outside, *task.outer], []
    piece = names.index(points(outside))

    def stored(value: Expr) -> Expr:
        statement, _ = names.temporary(value, loops, task.stores[0].origin)
        target = make.array(statement.target.name, value.dtype, (piece.extent, *statement.target.shape[len(outside) :]))
        partial.append(Assign(target, tuple(loops), (position_in(outside), *task.outer), value, statement.origin))
        return make.load(target, (piece, *task.outer))

    def folded(node: Expr) -> Expr | None:
        if not isinstance(node, Reduce):
            return None
        body = masked(change(node.body), exists, node.reducer)
        if not node.reducer.startswith("arg"):
            return make.reduce(node.reducer, [piece], stored(make.reduce(node.reducer, inside, body)))
        best = stored(make.reduce("max" if node.reducer == "argmax" else "min", inside, body))
        places = stored(make.reduce(node.reducer, inside, body) + first)
        return walk.substitute(places, {piece: make.reduce(node.reducer, [piece], best)})

    rewrite = walk.replacer(folded)
    final = [walk.map_expressions(store, rewrite) for store in task.stores]
    return (list(partial), loops), final
