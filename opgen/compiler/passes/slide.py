"""Moves a window from one factor of a product to the other, where that one has too few channels to fill a tile.

`sum[p](a[f, p] * b[c, p + k])` is `sum[u](a[f, u - k] * b[c, u])`. The taps then widen the narrow side, and the wide
side is read once. The weight gradient of a network's last convolution has this form.
"""

from __future__ import annotations

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Call, Expr, Index, Load, Reduce
from opgen.compiler.ir.statements import Assign, Program, Statement
from opgen.compiler.passes.indexing import Names, guarded, points, reductions, reindex
from opgen.compiler.passes.structure import contraction

# The new sum runs over the whole array, which may be this many times the old sum.
_MOST_GROWTH = 1.5


def slide(program: Program, names: Names, tile: int) -> Program:
    """`tile` is the shortest side of a product that leaves no arithmetic idle."""
    return tuple(_slid(statement, names, tile) for statement in program)


def _slid(statement: Statement, names: Names, tile: int) -> Statement:
    node = next(iter(reductions([statement])), None) if isinstance(statement, Assign) else None
    if node is None or not (isinstance(node.body, Call) and node.body.name == "mul") or not contraction(node):
        return statement
    narrow, wide = sorted(node.body.args, key=lambda side: points(side.free))
    if not (isinstance(narrow, Load) and isinstance(wide, Load)):
        return statement
    places, taps = _windows(node, narrow, wide, names)
    channels = points(narrow.free - wide.free)
    if not places or channels >= tile or points(wide.free - narrow.free - set(taps)) < 2 * channels:
        return statement
    summed = [next(iter(places[index].free - set(taps))) if index in places else index for index in node.indices]
    if points(summed) > _MOST_GROWTH * points(node.indices):
        return statement
    exists = make.in_range(list(places.values()), [place.extent for place in places])
    term = guarded(walk.substitute(narrow, places), exists) * walk.substitute(wide, places)
    moved = walk.map_expressions(
        statement, walk.replacer(dict[Expr, Expr]({node: make.reduce("sum", summed, term)}).get)
    )
    # Backwards, a row of taps and its channels are neighbours in memory.
    return reindex(moved, {tap: tap.extent - 1 - names.index(tap.extent) for tap in taps})


def _windows(node: Reduce, narrow: Load, wide: Load, names: Names) -> tuple[dict[Index, Expr], list[Index]]:
    """Each summed index that slides at stride 1, in terms of a new one along that axis of `wide`, and the taps."""
    places: dict[Index, Expr] = {}
    taps: list[Index] = []
    for position, size in zip(wide.at, wide.array.shape, strict=True):
        terms, _ = affine.split(position)
        elsewhere = {index for other in wide.at if other is not position for index in other.free}
        own = [index for index in node.indices if terms.get(index) == 1 and index in narrow.free]
        if len(terms) == 2 and len(own) == 1 and position.free == set(terms) and elsewhere.isdisjoint(terms):
            (tap,) = position.free - {own[0]}
            if tap not in narrow.free and tap not in node.indices:
                places[own[0]] = names.index(size) - (position - own[0])
                taps.append(tap)
    return places, taps
