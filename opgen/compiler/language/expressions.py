"""The staged evaluator: what follows from shapes becomes a number or a pack, and the rest becomes IR."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from opgen.compiler.ir import make
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import FALSE, TRUE, Const, Expr
from opgen.compiler.language import folds, reads
from opgen.compiler.language import syntax as s
from opgen.compiler.language.functions import FUNCTIONS, Site
from opgen.compiler.language.parser import MAX_DEPTH, TOO_DEEP
from opgen.compiler.language.ranges import Search, Sought
from opgen.compiler.language.scope import Excused, Output, Scope
from opgen.compiler.language.values import (
    MAX_PACK,
    PACK_TOO_LONG,
    Absent,
    Arithmetic,
    Mistake,
    Value,
    across,
    describe,
    spread,
    wrong_count,
)

MAX_CALLS, MAX_CALL_DEPTH = 20_000, 40


@dataclass(frozen=True)
class Evaluator:
    helpers: Mapping[str, s.Helper]
    arithmetic: Arithmetic
    out: Output
    _calls: Iterator[int] = field(default_factory=itertools.count)

    def value(self, term: s.Term, scope: Scope) -> Value:
        match term:
            case s.Constant(_, value):
                return value
            case s.Name(place, name):
                return scope.lookup(name, place)
            case s.Read():
                return reads.read(self, term, scope)
            case s.Operator(_, "and" | "or"):
                return self._logic(term, scope)
            case s.Operator(place, name, args):
                return self.arithmetic.call(place, name, *(self.value(arg, scope) for arg in args))
            case s.Apply():
                return self._apply(term, scope)
            case s.Fold():
                return folds.fold(self, term, scope)
            case s.Conditional():
                return self._conditional(term, scope)
            case s.Fallback():
                return self._fallback(term, scope)
            case s.Group(place, items):
                pack = self.items(items, scope)
                if any(isinstance(item, tuple) for item in pack):
                    raise Mistake(place, "A pack cannot hold another. Put '...' after the inner one to join them.")
                return pack
        raise Mistake(term.place, "This form is not allowed here.")

    def items(self, terms: Sequence[s.Term], scope: Scope) -> tuple[Value, ...]:
        """The values of a list in which `pack...` stands for the pack's elements."""
        values: list[Value] = []
        for term in terms:
            values += spread(self.value(term.pack, scope)) if isinstance(term, s.Splice) else [self.value(term, scope)]
            if len(values) > MAX_PACK:
                raise Mistake(term.place, PACK_TOO_LONG)
        return tuple(values)

    def search(self, scope: Scope, sought: Mapping[str, Sought | None]) -> Search:
        """A search for ranges. What it evaluates on the way leaves no statements."""
        return Search(self.helpers, replace(self, out=Output(self.out.origin)).value, scope, sought)

    def _logic(self, term: s.Operator, scope: Scope) -> Value:
        first = self.value(term.args[0], scope)
        if not isinstance(first, tuple):
            test = self.arithmetic.truth(term.args[0].place, first)
            goes_on = test if term.name == "and" else make.call("not", test)
            if goes_on is FALSE:
                return term.name == "or"
            scope = scope.assume(goes_on)
        return self.arithmetic.call(term.place, term.name, first, self.value(term.args[1], scope))

    def _conditional(self, term: s.Conditional, scope: Scope) -> Value:
        condition = self.value(term.condition, scope)
        if isinstance(condition, tuple):
            sides = self.value(term.then, scope), self.value(term.otherwise, scope)
        else:
            test = self.arithmetic.truth(term.condition.place, condition)
            self.out.note_turns(term.condition.place, test, scope)
            if isinstance(test, Const):
                return self.value(term.then if test.value else term.otherwise, scope)
            then = self.value(term.then, scope.assume(test))
            sides = then, self.value(term.otherwise, scope.assume(make.call("not", test)))
        return across(term.place, lambda *row: self.arithmetic.select(term.place, *row), condition, *sides)

    def _fallback(self, term: s.Fallback, scope: Scope) -> Value:
        tests: list[Expr] = []
        inner = replace(scope, excused=Excused(tests, len(scope.conditions)))
        try:
            if isinstance(term.value, s.Read):
                found = reads.attempt(self, term.value, inner)
            else:
                found = reads.Found(self.value(term.value, inner), TRUE)
            if (others := make.all_of(tests)) is not TRUE:
                found = reads.Found(found.value, make.all_of([others, found.inside]))
        except Absent:
            found = reads.Found(None, FALSE)
        if found.value is None or found.inside is FALSE:
            return self.value(term.substitute, scope)
        if found.inside is TRUE:
            return found.value
        substitute = self.value(term.substitute, scope.assume(make.call("not", found.inside)))
        if found.zero_outside and isinstance(substitute, int) and substitute == 0:
            return found.value
        return self.arithmetic.select(term.place, found.inside, found.value, substitute)

    def _apply(self, term: s.Apply, scope: Scope) -> Value:
        place, name, args = term.place, term.name, self.items(term.args, scope)
        if helper := self.helpers.get(name):
            _require_count(term, args, len(helper.parameters))
            if next(self._calls) > MAX_CALLS or scope.calls > MAX_CALL_DEPTH:
                raise Mistake(
                    place, f"Helpers may nest {MAX_CALL_DEPTH} deep, and be called {MAX_CALLS:,} times in an op."
                )
            inner = Scope(
                calls=scope.calls + 1,
                names=dict(zip(helper.parameters, args, strict=True)),
                indices=scope.indices,
                conditions=scope.conditions,
            )
            for local in helper.locals:
                inner = inner.bind({local.name: self.value(local.value, inner)})
            result = self.value(helper.result, inner)
            if isinstance(result, Expr) and result.depth > MAX_DEPTH:
                raise Mistake(place, TOO_DEEP)
            return result
        if function := FUNCTIONS.get(name):
            _require_count(term, args, function.arity)
            return function.apply(Site(self.arithmetic, self.out, scope, place), *args)
        if name in BUILTINS:
            _require_count(term, args, BUILTINS[name].arity)
            return self.arithmetic.call(place, name, *args)
        dtype = scope.lookup(name, place)
        if not isinstance(dtype, DType):
            raise Mistake(place, f"'{name}' is not a function: it is {describe(dtype)}.")
        _require_count(term, args, 1)
        return across(place, lambda arg: self.arithmetic.cast(place, arg, dtype), args[0])


def _require_count(term: s.Apply, args: Sequence[Value], count: int | None) -> None:
    if count is not None and len(args) != count:
        raise Mistake(term.place, wrong_count(term.name, count, len(args)))
