"""Subscripts: reading a tensor, a member of a list, or an element of a pack."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from opgen.compiler.ir import affine, make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import FALSE, TRUE, Array, Expr, Index, Scalar
from opgen.compiler.language import syntax as s
from opgen.compiler.language.bounds import require_inside
from opgen.compiler.language.scope import Scope
from opgen.compiler.language.source import Place
from opgen.compiler.language.values import Absent, Members, Mistake, Tensor, Value, across, describe, settled, whole

if TYPE_CHECKING:
    from opgen.compiler.language.expressions import Evaluator

_WAY_OUT = "Add '?? value' for what lies outside, put the read under a condition, or narrow the index's range."


class Found(NamedTuple):
    """A value that means something where `inside` holds. With `zero_outside` it is zero elsewhere."""

    value: Value
    inside: Expr
    zero_outside: bool = False


class Digit(NamedTuple):
    """The subscript of an axis, or of one factor of a split axis."""

    subscript: Expr
    size: int
    axis: int
    place: Place


class Location(NamedTuple):
    at: tuple[Expr, ...]
    digits: list[Digit]


def read(evaluator: Evaluator, term: s.Read, scope: Scope) -> Value:
    """A read that must be in range, unless an enclosing `??` excuses it."""
    found = _read(evaluator, term, scope, strict=scope.excused is None)
    if scope.excused is not None:
        reached = make.all_of(scope.conditions[scope.excused.depth :])
        scope.excused.tests.append(make.call("or", make.call("not", reached), found.inside))
    return found.value


def attempt(evaluator: Evaluator, term: s.Read, scope: Scope) -> Found:
    """The read on the left of `??`."""
    return _read(evaluator, term, scope, strict=False)


def _read(evaluator: Evaluator, term: s.Read, scope: Scope, strict: bool) -> Found:
    source = scope.lookup(term.name, term.place)
    if source is None:
        raise Absent(term.place, f"{term.name} is optional and was left out. Write ({term.name}[...] ?? value).")
    if isinstance(source, Tensor):
        return _element(evaluator, source, term.subscripts, term.place, scope, strict)
    if isinstance(source, Members) and term.subscripts:

        def member(number: int, inner: Scope) -> Found:
            return _element(evaluator, source.tensors[number], term.subscripts[1:], term.place, inner, strict)

        which = evaluator.value(term.subscripts[0], scope)
        return _choose(evaluator, term, which, len(source.tensors), member, scope, strict)
    if isinstance(source, tuple) and len(term.subscripts) == 1:
        return _from_pack(evaluator, term, source, scope, strict)
    if isinstance(source, tuple | Members):
        raise Mistake(term.place, f"{term.name} is {describe(source)}, from which one subscript picks.")
    raise Mistake(term.place, f"{term.name} takes no subscripts: it is {describe(source)}.")


def _from_pack(evaluator: Evaluator, term: s.Read, pack: tuple[Value, ...], scope: Scope, strict: bool) -> Found:
    subscript = term.subscripts[0]
    if isinstance(subscript, s.Slice):
        lower, upper = (
            whole(evaluator.value(end, scope), end.place, "The end of a slice") if end else None
            for end in (subscript.lower, subscript.upper)
        )
        return Found(pack[lower:upper], TRUE)

    def pick(which: Value) -> Found:
        which = which + len(pack) if isinstance(which, int) and -len(pack) <= which < 0 else which
        return _choose(evaluator, term, which, len(pack), lambda number, _: Found(pack[number], TRUE), scope, strict)

    which = evaluator.value(subscript, scope)
    if isinstance(which, tuple):
        return Found(across(term.place, lambda each: pick(each).value, which), TRUE)
    return pick(which)


def _choose(
    evaluator: Evaluator,
    term: s.Read,
    which: Value,
    count: int,
    option: Callable[[int, Scope], Found],
    scope: Scope,
    strict: bool,
) -> Found:
    """One of `count` options, by a search that is as shallow as can be."""
    index = _integer(evaluator, which, term.subscripts[0].place)
    if strict:
        require_inside(index, count, term.name, _WAY_OUT, term.subscripts[0].place, scope, evaluator.out)
    low, high = affine.interval(index)

    def among(first: int, last: int) -> Found:
        if first == last:
            return option(first, scope.assume(make.call("eq", index, first)))
        middle = (first + last) // 2
        test, left, right = make.call("le", index, middle), among(first, middle), among(middle + 1, last)
        value = evaluator.arithmetic.select(term.place, test, left.value, right.value)
        return Found(value, make.select(test, left.inside, right.inside), left.zero_outside and right.zero_outside)

    if high < 0 or low >= count or not count:
        return Found(0, FALSE)
    found, listed = among(max(low, 0), min(high, count - 1)), make.in_range([index], [count])
    return Found(found.value, make.all_of([listed, found.inside]), found.zero_outside and listed is TRUE)


def _element(
    evaluator: Evaluator, tensor: Tensor, subscripts: Sequence[s.Term], place: Place, scope: Scope, strict: bool
) -> Found:
    location = locate(evaluator, tensor, subscripts, place, scope)
    inside: Expr = TRUE
    if strict:
        require_located(evaluator, tensor, location, _WAY_OUT, scope)
    else:
        inside = make.all_of(make.in_range([digit.subscript], [digit.size]) for digit in location.digits)
    source = tensor.source
    if not isinstance(source, Array):
        value = source if isinstance(source, Scalar) else make.const(0, tensor.dtype)
        return Found(make.cast(value, tensor.dtype), inside)
    at = tensor.stored_at(location.at)
    own = make.conjuncts(make.in_range(at, source.shape))
    guard = make.all_of(test for test in make.conjuncts(inside) if test not in own)
    return Found(make.cast(make.load(source, at, guard), tensor.dtype), inside, True)


def require_located(evaluator: Evaluator, tensor: Tensor, location: Location, way_out: str, scope: Scope) -> None:
    for index, size, axis, place in location.digits:
        part = "" if size == tensor.shape[axis] else "a factor of "
        require_inside(index, size, f"{part}axis {axis} of {tensor.name}", way_out, place, scope, evaluator.out)


def locate(evaluator: Evaluator, tensor: Tensor, subscripts: Sequence[s.Term], place: Place, scope: Scope) -> Location:
    """An index for each axis."""
    entries = entries_of(evaluator, subscripts, scope)
    if len(entries) != len(tensor.axes):
        raise Mistake(
            place,
            f"{tensor.name} has rank {len(tensor.axes)}, with shape {tensor.shape}, "
            f"but is given {len(entries)} subscript{'s' * (len(entries) != 1)}. "
            "Give one for each axis, or a pack such as i... for several.",
        )
    at, digits = [], []
    for axis, ((parts, where), declared) in enumerate(zip(entries, tensor.axes, strict=True)):
        sizes = _factors(parts, declared, where)
        at.append(affine.flatten(parts, sizes))
        digits += [Digit(part, size, axis, where) for part, size in zip(parts, sizes, strict=True)]
    return Location(tuple(at), digits)


def entries_of(evaluator: Evaluator, subscripts: Sequence[s.Term], scope: Scope) -> list[tuple[list[Expr], Place]]:
    """For each axis, its subscript or the subscripts of its factors."""
    entries = []
    for subscript in subscripts:
        values = evaluator.items(subscript.items if isinstance(subscript, s.Group) else [subscript], scope)
        parts = [_integer(evaluator, value, subscript.place) for value in values]
        groups = [parts] if isinstance(subscript, s.Group) else [[part] for part in parts]
        entries += [(group, subscript.place) for group in groups]
    return entries


def _factors(parts: Sequence[Expr], declared: tuple[int, ...], place: Place) -> Sequence[int]:
    size = math.prod(declared)
    if len(parts) in (1, len(declared)):
        return [size] if len(parts) == 1 else declared
    extents = [part.extent if isinstance(part, Index) else None for part in parts]
    known = math.prod(extent for extent in extents if extent is not None)
    if None not in extents and known == size or extents.count(None) == 1 and known and size % known == 0:
        return [size // known if extent is None else extent for extent in extents]
    raise Mistake(
        place,
        f"This splits an axis of size {size} in {len(parts)}, but the sizes of the factors are unknown or do not "
        "multiply to it. Declare the split in the signature, as in x[(G, C)].",
    )


def _integer(evaluator: Evaluator, value: Value, place: Place) -> Expr:
    if isinstance(value, tuple):
        raise Mistake(place, "This subscript is a pack. Put '...' after it.")
    index = evaluator.arithmetic.expr(place, settled(value))
    if index.dtype.kind == "float":
        raise Mistake(place, "A subscript must be an integer. Use '//' or int(...), or declare the tensor ': int'.")
    return make.cast(index, DType.int64)
