"""Finding the range of each index from the axes that it subscripts alone."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from opgen.compiler.ir.nodes import Expr
from opgen.compiler.language import syntax as s
from opgen.compiler.language.scope import Scope
from opgen.compiler.language.source import Place
from opgen.compiler.language.values import Members, Mistake, Tensor, Value

Extent = int | tuple[int, ...]
SCANS: dict[str, Any] = {"cumsum": "sum", "cumprod": "prod", "cummax": "max", "cummin": "min", "argsort": "argsort"}


class Clue(NamedTuple):
    """A `firm` clue must agree with the others. One from under a condition only counts if there is no firm one."""

    extent: Extent
    tensor: str
    place: Place
    firm: bool


@dataclass
class Sought:
    """An index whose range is wanted. One that picks a member of a list or a pack is `unrolled` by a reduction.

    A pack whose range is the one size `each` takes its length from the subscripts that it is in.
    An index with a `limit` stops before that, which depends on other indices.
    """

    name: str
    place: Place
    given: Extent | None = None
    each: int | None = None
    limit: Expr | None = None
    clues: list[Clue] = field(default_factory=list)
    unrolled: bool = False

    @property
    def guess(self) -> Extent | None:
        firm = (clue.extent for clue in self.clues if clue.firm)
        return self.given if self.given is not None else next(firm, None)

    def extent(self) -> Extent:
        if self.given is not None:
            return self.given
        if self.each is not None:
            raise Mistake(self.place, f"The number of indices in '{self.name}' is unknown. Give it a pack of sizes.")
        clues = [clue for clue in self.clues if clue.firm] or self.clues
        if not clues:
            raise Mistake(
                self.place,
                f"The range of '{self.name}' is unknown: it subscripts no axis alone, outside '??'. "
                f"Give it one, as in {self.name} < size, or {self.name}... < K... for a pack.",
            )
        for clue in clues:
            if clue.extent != clues[0].extent:
                raise Mistake(
                    clue.place,
                    f"Sizes disagree: '{self.name}' runs over {clues[0].extent} in {clues[0].tensor}, but over "
                    f"{clue.extent} in {clue.tensor}. If that is meant, give it a range where it is introduced, "
                    f"as in {self.name}{'...' * isinstance(clue.extent, tuple)} < size.",
                )
        return clues[0].extent


@dataclass(frozen=True)
class Search:
    """Collects clues. `sought` has None for names that have no value yet and are not asked about."""

    helpers: Mapping[str, s.Helper]
    evaluate: Callable[[s.Term, Scope], Value]
    scope: Scope
    sought: Mapping[str, Sought | None]

    def visit(self, term: s.Term, firm: bool = True) -> None:
        match term:
            case s.Read():
                self.read(term, self._value(s.Name(term.place, term.name)), firm)
            case s.Fallback(_, value, substitute):
                self._excused(value)
                self.visit(substitute, False)
            case s.Conditional(_, then, condition, otherwise):
                decided = self._value(condition)
                if isinstance(decided, int):
                    self.visit(then if decided else otherwise, firm)
                else:
                    self.visit(condition, firm)
                    self.visit(then, False)
                    self.visit(otherwise, False)
            case s.Operator(_, "and" | "or", (left, right)):
                self.visit(left, firm)
                self.visit(right, False)
            case s.Fold(_, name, binders, body) if name not in SCANS:
                hidden = {**self.sought, **dict.fromkeys(binder.name for binder in binders)}
                Search(self.helpers, self.evaluate, self.scope, hidden).visit(body, firm)
            case _:
                for part in term.parts:
                    self.visit(part, firm)
                if isinstance(term, s.Apply) and term.name in self.helpers:
                    self._enter(self.helpers[term.name], term.args, firm)

    def read(self, term: s.Read, source: Value, firm: bool, left_side: bool = False) -> None:
        subscripts = term.subscripts
        for subscript in subscripts:
            self.visit(subscript, firm)
        if isinstance(source, Members | tuple) and subscripts:
            self._pick(term, source)
            if isinstance(source, Members):
                for member in source.tensors[:1]:
                    self._align(subscripts[1:], member, firm, left_side)
        elif isinstance(source, Tensor):
            self._align(subscripts, source, firm, left_side)

    def _excused(self, term: s.Term) -> None:
        """On the left of `??`, a list still tells how many members it has, and a subscript may read a tensor."""
        if not isinstance(term, s.Read):
            return self.visit(term, False)
        source = self._value(s.Name(term.place, term.name))
        for subscript in term.subscripts:
            self.visit(subscript, False)
        if isinstance(source, Members | tuple) and term.subscripts:
            self._pick(term, source)
        for subscript in term.subscripts:
            if s.is_pack(subscript) and (width := self._width(subscript)) is not None:
                self._repeat(subscript, width)

    def _pick(self, term: s.Read, source: Members | tuple[Value, ...]) -> None:
        first = term.subscripts[0]
        self._note(first, len(source.tensors if isinstance(source, Members) else source), term.name, True)
        for part in first.walk():
            if isinstance(part, s.Name) and (sought := self.sought.get(part.name)):
                sought.unrolled = True

    def _enter(self, helper: s.Helper, args: Sequence[s.Term], firm: bool) -> None:
        sought: dict[str, Sought | None] = dict.fromkeys(local.name for local in helper.locals)
        values: dict[str, Value] = {}
        for name, arg in zip(helper.parameters, args, strict=False):
            if isinstance(arg, s.Name) and arg.name in self.sought:
                sought[name] = self.sought[arg.name]
            elif (value := self._value(arg)) is not None:
                values[name] = value
            else:
                sought[name] = None
        if any(sought.values()):
            inner = Search(self.helpers, self.evaluate, Scope(names=values), sought)
            for term in (*helper.locals, helper.result):
                inner.visit(term, firm)

    def _value(self, term: s.Term) -> Value:
        """The term's value, or None if that needs an index that has none yet."""
        if any(isinstance(part, s.Name | s.Read) and part.name in self.sought for part in term.walk()):
            return None
        try:
            return self.evaluate(term, self.scope)
        except Mistake:
            return None

    def _align(self, subscripts: Sequence[s.Term], tensor: Tensor, firm: bool, left_side: bool) -> None:
        pieces = self._pieces(subscripts, tensor.axes, tensor.form)
        if pieces is None and left_side:
            raise Mistake(
                subscripts[0].place,
                f"These subscripts do not fit {tensor.name}, which has rank {len(tensor.axes)}: shape {tensor.shape}.",
            )
        for subscript, axes in pieces or ():
            if s.is_pack(subscript):
                self._note(subscript, tuple(map(math.prod, axes)), tensor.name, firm)
                self._repeat(subscript, len(axes))
            elif isinstance(subscript, s.Group):
                self._split(subscript, axes[0], tensor.name, firm)
            else:
                self._note(subscript, math.prod(axes[0]), tensor.name, firm)

    def _split(self, group: s.Group, factors: tuple[int, ...], tensor: str, firm: bool) -> None:
        pieces = self._pieces(group.items, factors, ())
        for item, sizes in pieces or ():
            self._note(item, tuple(sizes) if s.is_pack(item) else sizes[0], tensor, firm)
            self._repeat(item, len(sizes))
        if pieces is None:
            # The axis was not declared as this split, so one factor follows from the others.
            extents = [self._extent(item) for item in group.items]
            rest = math.prod(extent for extent in extents if extent is not None)
            if extents.count(None) == 1 and rest and math.prod(factors) % rest == 0:
                self._note(group.items[extents.index(None)], math.prod(factors) // rest, tensor, False)

    def _extent(self, item: s.Term) -> int | None:
        binder = s.as_binder(item)
        if binder is None:
            return None
        if sought := self.sought.get(binder.name):
            return None if sought.guess is None else points(sought.guess)
        extent = getattr(self._value(item), "extent", None)
        return extent if isinstance(extent, int) else None

    def _pieces(
        self, items: Sequence[s.Term], axes: Sequence[Any], form: Sequence[int | None]
    ) -> list[tuple[s.Term, Sequence[Any]]] | None:
        """Each item with the axes that it covers."""
        widths = [self._width(item) for item in items]
        if widths.count(None) > 1 and [s.is_pack(item) for item in items] == [width is not None for width in form]:
            widths = [declared if width is None else width for width, declared in zip(widths, form, strict=True)]
        spare = len(axes) - sum(width or 0 for width in widths)
        if widths.count(None) > 1 or spare < 0 or (spare > 0 and None not in widths):
            return None
        pieces, start = [], 0
        for item, width in zip(items, widths, strict=True):
            end = start + (spare if width is None else width)
            pieces.append((item, axes[start:end]))
            start = end
        return pieces

    def _width(self, item: s.Term) -> int | None:
        if not s.is_pack(item):
            return 1
        if isinstance(item, s.Binder):
            return self._length(s.Name(item.place, item.name))
        return self._length(item.parts[0])

    def _length(self, term: s.Term) -> int | None:
        if isinstance(term, s.Operator | s.Conditional):
            return next((length for part in term.parts if (length := self._length(part)) is not None), None)
        sought = self.sought.get(term.name) if isinstance(term, s.Name) else None
        value = sought.guess if sought else self._value(term)
        return len(value) if isinstance(value, tuple) else None

    def _repeat(self, subscript: s.Term, length: int) -> None:
        for part in subscript.walk():
            sought = self.sought.get(part.name) if isinstance(part, s.Name) else None
            if sought and sought.each is not None and sought.given is None:
                sought.given = (sought.each,) * length

    def _note(self, subscript: s.Term, extent: Extent, tensor: str, firm: bool) -> None:
        binder = s.as_binder(subscript)
        if binder and binder.pack == isinstance(extent, tuple) and (sought := self.sought.get(binder.name)):
            sought.clues.append(Clue(extent, tensor, subscript.place, firm))


def points(extent: Extent) -> int:
    return math.prod(extent) if isinstance(extent, tuple) else extent
