"""Reductions and scans."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from opgen.compiler.ir import affine, make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Const, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Scan
from opgen.compiler.language import syntax as s
from opgen.compiler.language.ranges import SCANS, Extent, Sought, points
from opgen.compiler.language.scope import Scope, array_for
from opgen.compiler.language.values import MAX_PACK, Mistake, Value, balanced, spread, whole

if TYPE_CHECKING:
    from opgen.compiler.language.expressions import Evaluator

REDUCTIONS: dict[str, Any] = {
    **{name: name for name in ("sum", "prod", "max", "min", "argmax", "argmin")},
    **{"mean": "sum", "any": "max", "all": "min"},
}
SCAN_OPTIONS = ("reverse", "exclusive")
_LONGEST_SORT = 2**31 - 1
_JOINS = {"sum": "add", "prod": "mul", "max": "max", "min": "min"}


def seek(evaluator: Evaluator, binder: s.Binder, scope: Scope) -> Sought:
    """An index to find the range of, unless it is given one."""
    if binder.extent is None:
        return Sought(binder.name, binder.place)
    value, place = evaluator.value(binder.extent, scope), binder.extent.place
    if isinstance(value, tuple) and not binder.pack:
        raise Mistake(place, f"This is a pack of sizes, so it needs a pack of indices: {binder.name}... < ...")
    if isinstance(value, Expr) and value.free and not binder.pack and value.dtype is DType.int64:
        if value.arrays:
            advice = f"Write a condition: value if {binder.name} < limit else 0."
            raise Mistake(place, f"A range cannot depend on data. {advice}")
        return Sought(binder.name, binder.place, max(affine.interval(value)[1], 0), limit=value)
    sizes = [whole(size, place, "A range") for size in spread(value)]
    if any(size < 0 for size in sizes):
        raise Mistake(place, f"The range of '{binder.name}' is negative: {value}.")
    if binder.pack and not isinstance(value, tuple):
        return Sought(binder.name, binder.place, each=sizes[0])
    return Sought(binder.name, binder.place, tuple(sizes) if binder.pack else sizes[0])


def introduce(evaluator: Evaluator, extents: Iterable[tuple[str, Extent]], scope: Scope) -> Scope:
    """The scope with new indices."""
    for name, extent in extents:
        if isinstance(extent, tuple):
            pack = tuple(evaluator.out.index(f"{name}{axis}", size) for axis, size in enumerate(extent))
            scope = scope.bind({name: pack}, pack)
        else:
            index = evaluator.out.index(name, extent)
            scope = scope.bind({name: index}, [index])
    return scope


def fold(evaluator: Evaluator, term: s.Fold, scope: Scope) -> Value:
    scope = replace(scope, excused=None)
    if term.name in SCANS:
        return _scan(evaluator, term, scope)
    reducer = REDUCTIONS[term.name]
    sought = {binder.name: seek(evaluator, binder, scope) for binder in term.binders}
    evaluator.search(scope, sought).visit(term.body)
    extents = {name: index.extent() for name, index in sought.items()}
    for binder in term.binders:
        if binder.pack != isinstance(extents[binder.name], tuple):
            written = binder.name + "..." * (not binder.pack)
            raise Mistake(binder.place, f"The subscripts below use this as {written}, so introduce it that way.")
    unrolled = {
        name: extent
        for name, extent in extents.items()
        if sought[name].unrolled and sought[name].limit is None and reducer in _JOINS
        if isinstance(extent, int) and 0 < extent <= MAX_PACK
    }
    inner = introduce(evaluator, (pair for pair in extents.items() if pair[0] not in unrolled), scope)
    indices, arithmetic = inner.indices[len(scope.indices) :], evaluator.arithmetic
    limits = {name: index.limit for name, index in sought.items() if index.limit is not None}
    counted = make.all_of(
        make.call("lt", arithmetic.expr(term.place, inner.names[name]), limit) for name, limit in limits.items()
    )
    terms = []
    for point in itertools.product(*map(range, unrolled.values())):
        value = evaluator.value(term.body, inner.assume(counted).bind(dict(zip(unrolled, point, strict=True))))
        terms.append((arithmetic.truth if term.name in ("any", "all") else arithmetic.expr)(term.body.place, value))
    body = balanced(lambda first, second: make.call(_JOINS[reducer], first, second), terms)
    if term.name == "mean" and body.dtype.kind != "float":
        body = make.cast(body, arithmetic.real)
    _require_terms(term, indices, scope)
    total = make.reduce(reducer, indices, make.select(counted, body, make.identity(reducer, body.dtype)))
    if term.name == "mean":
        counts = [make.call("max", limit, 0) for limit in limits.values()]
        fixed = math.prod(points(extent) for name, extent in extents.items() if name not in limits)
        return make.call("div", total, balanced(Expr.__mul__, [make.const(fixed), *counts]))
    return total.value if isinstance(total, Const) and total.dtype.kind != "float" else total


def _require_terms(term: s.Fold, indices: Sequence[Index], scope: Scope) -> None:
    empty = any(index.extent == 0 for index in indices) and all(index.extent for index in scope.indices)
    if empty and term.name.startswith("arg"):
        raise Mistake(term.place, f"{term.name} has no answer over an empty range.")


def _scan(evaluator: Evaluator, term: s.Fold, scope: Scope) -> Expr:
    binder = term.binders[0]
    along = scope.lookup(binder.name, binder.place)
    if not isinstance(along, Index):
        raise Mistake(binder.place, f"A scan runs along one index of the enclosing statement, unlike '{binder.name}'.")
    reverse, exclusive = (
        any(whole(evaluator.value(o.value, scope), o.place, f"'{name}'") for o in term.options if o.name == name)
        for name in SCAN_OPTIONS
    )
    # Every step is computed, whichever of them a condition then picks.
    scope = replace(scope, conditions=tuple(test for test in scope.conditions if along not in test.free))
    body = evaluator.arithmetic.expr(term.body.place, evaluator.value(term.body, scope))
    body = make.cast(body, DType.int64) if body.dtype is DType.bool else body
    indices = scope.used_by(body, along)
    at, out = tuple(make.call("add", index, 0) for index in indices), evaluator.out
    target, reducer = out.temporary(term.name, body.dtype, indices), SCANS[term.name]
    if reducer == "argsort":
        if along.extent >= _LONGEST_SORT:
            raise Mistake(term.place, f"argsort takes fewer than {_LONGEST_SORT:,} steps, not {along.extent:,}.")
        target = array_for(target.name, along, target.shape)
        if body.dtype.kind == "float" and not isinstance(body, Load):
            # Computed twice, a key could round in two ways, and the result would be no permutation.
            keys = out.temporary("keys", body.dtype, indices)
            out.statements.append(Assign(keys, indices, at, body, out.origin))
            body = make.load(keys, at)
    out.statements.append(Scan(target, indices, at, body, out.origin, reducer, along, reverse, exclusive))
    return make.load(target, at)
