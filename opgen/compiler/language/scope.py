"""The names, indices and conditions in force at a term, and what evaluating it leaves behind."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Expr, Index
from opgen.compiler.ir.statements import Origin, Statement
from opgen.compiler.language.source import Place
from opgen.compiler.language.values import CONSTANTS, Mistake, Value


def constant(name: str, place: Place) -> Value:
    if name not in CONSTANTS:
        raise Mistake(place, f"'{name}' has no value here.")
    return CONSTANTS[name]


class Excused(NamedTuple):
    """`depth` is the number of conditions that were in force at the `??`."""

    tests: list[Expr]
    depth: int


@dataclass(frozen=True)
class Scope:
    """`names` hides what `outer` gives: the op's own names, or in a helper just the constants.

    On the left of `??`, reads need not be in range: they add to `excused` the condition under which they are.
    `calls` counts the helpers that it lies within.
    """

    outer: Callable[[str, Place], Value] = constant
    names: Mapping[str, Value] = field(default_factory=dict)
    indices: tuple[Index, ...] = ()
    conditions: tuple[Expr, ...] = ()
    excused: Excused | None = None
    calls: int = 0

    def lookup(self, name: str, place: Place) -> Value:
        return self.names[name] if name in self.names else self.outer(name, place)

    def bind(self, names: Mapping[str, Value], indices: Sequence[Index] = ()) -> Scope:
        return replace(self, names={**self.names, **names}, indices=(*self.indices, *indices))

    def assume(self, condition: Expr) -> Scope:
        return replace(self, conditions=(*self.conditions, *make.conjuncts(condition)))

    def used_by(self, *exprs: Expr) -> tuple[Index, ...]:
        """The indices that the expressions depend on, outermost first."""
        return tuple(index for index in self.indices if any(index in expr.free for expr in exprs))


class Turn(NamedTuple):
    """One side of a conditional, which is taken at those points of `indices` where `taken` holds."""

    place: Place
    side: bool
    indices: tuple[Index, ...]
    taken: Expr


@dataclass
class Output:
    """The statements made so far, with the counters that keep their names and random numbers apart."""

    origin: Origin
    statements: list[Statement] = field(default_factory=list)
    index_names: set[str] = field(default_factory=set)
    turns: list[Turn] = field(default_factory=list)
    temporaries: int = 0
    draws: int = 0

    def index(self, name: str, extent: int) -> Index:
        return walk.fresh(name, extent, self.index_names)

    def note_turns(self, place: Place, test: Expr, scope: Scope) -> None:
        for side, condition in ((True, test), (False, make.call("not", test))):
            self.turns.append(Turn(place, side, scope.indices, make.all_of([*scope.conditions, condition])))

    def temporary(self, stem: str, dtype: DType, indices: Sequence[Index]) -> Array:
        self.temporaries += 1
        return make.array(f"{stem}.{self.temporaries}", dtype, [index.extent for index in indices])


def array_for(name: str, value: Expr, shape: Sequence[int]) -> Array:
    """A temporary for `value`, as narrow as its interval allows."""
    if value.dtype is DType.int64:
        low, high = affine.interval(value)
        if low >= 0 and high < 2**31 - 1:
            return make.array(name, DType.uint8 if high < 256 else DType.int32, shape, high + 1)
    return make.array(name, value.dtype, shape)
