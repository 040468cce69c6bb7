"""Proofs that subscripts stay in range, and run-time checks for those that depend on data."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from opgen.compiler.ir import affine, interpreter, make, walk
from opgen.compiler.ir.nodes import TRUE, Affine, Call, Expr, Index, Scalar
from opgen.compiler.ir.statements import Check
from opgen.compiler.language.scope import Output, Scope
from opgen.compiler.language.source import Place
from opgen.compiler.language.values import Mistake

MAX_POINTS = 2**22


def require_inside(index: Expr, size: int, what: str, way_out: str, place: Place, scope: Scope, out: Output) -> None:
    """Makes sure that `index` is in `range(size)` wherever the scope's conditions hold. `what` names the axis."""
    tests = [test for test in make.conjuncts(make.in_range([index], [size])) if not _implied(test, scope.conditions)]
    if not tests or any(outer.extent == 0 for outer in scope.indices):
        return
    inside = make.all_of(tests)
    if not _depends_on_data(index):
        known = _related(index, [test for test in scope.conditions if not _depends_on_data(test)])
        points = scope.used_by(index, *known)
        escape: int | None
        if not known and _is_linear(index):
            low, high = affine.interval(index)
            escape = low if low < 0 else high
        elif math.prod(point.extent for point in points) <= MAX_POINTS:
            escape = _search(index, make.all_of([*known, make.call("not", inside)]), points)
            if escape is None:
                return
        else:
            escape = None
        if escape is not None:
            raise Mistake(place, f"This subscript can be {escape}, but {what} has size {size}. {way_out}")
    holds = make.call("or", make.call("not", make.all_of(scope.conditions)), inside)
    message = f"{out.origin.op}: index {{}} is out of range for {what}, which has size {size}."
    check = Check(scope.used_by(index, holds), holds, index, message, out.origin)
    if holds is not TRUE and check not in out.statements:
        out.statements.append(check)


def _implied(test: Expr, conditions: Sequence[Expr]) -> bool:
    """Whether a condition is the test itself or a tighter bound on the same terms."""
    if test in conditions:
        return True
    if not isinstance(test, Call) or test.name not in ("lt", "ge"):
        return False
    for known in conditions:
        if isinstance(known, Call) and known.name in (test.name, "eq") and known.args[0] is test.args[0]:
            name = "le" if test.name == known.name == "lt" else test.name
            if make.call(name, known.args[1], test.args[1]) is TRUE:
                return True
    return False


def _depends_on_data(expr: Expr) -> bool:
    return bool(expr.arrays) or any(isinstance(node, Scalar) for node in walk.nodes(expr))


def _is_linear(expr: Expr) -> bool:
    """Then both ends of its interval are reached."""
    return not expr.free or all(isinstance(node, Index | Affine) for node in walk.nodes(expr))


def _related(index: Expr, conditions: Sequence[Expr]) -> list[Expr]:
    """The conditions that share an index with `index`, directly or through each other."""
    reached = set(index.free)
    for _ in conditions:
        reached.update(*(test.free for test in conditions if not reached.isdisjoint(test.free)))
    return [test for test in conditions if not reached.isdisjoint(test.free)]


def _search(index: Expr, escapes: Expr, points: Sequence[Index]) -> int | None:
    with np.errstate(all="ignore"):
        for block in interpreter.Scope({}, {}).blocks(points):
            if (found := block.everywhere(index)[block.everywhere(escapes)]).size:
                return int(found[0])
    return None
