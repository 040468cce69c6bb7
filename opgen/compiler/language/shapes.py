"""Binding the names of sizes from the inputs' shapes, and holding every input to its declaration."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from opgen.compiler.language import syntax as s
from opgen.compiler.language.expressions import Evaluator
from opgen.compiler.language.scope import Scope, constant
from opgen.compiler.language.source import Place
from opgen.compiler.language.values import CONSTANTS, Absent, Mistake, Value, spread, whole
from opgen.errors import ArgumentError, OutOfRangeError

MAX_RANK = 32
Axes = tuple[tuple[int, ...], ...]


class Unbound(Absent):
    """A size that no input has given yet."""


@dataclass(frozen=True)
class Input:
    """One tensor of a call. `member` is its number in a list of `count`."""

    parameter: s.TensorParameter
    shape: tuple[int, ...]
    member: int = 0
    count: int = 1

    @property
    def label(self) -> str:
        return f"{self.parameter.name}[{self.member}]" if self.parameter.variadic else self.parameter.name


class Size(NamedTuple):
    """One entry of a declaration, without its mark and its dots."""

    term: s.Term
    pack: bool
    mark: str

    @staticmethod
    def of(term: s.Term) -> Size:
        mark, term = (term.mark, term.size) if isinstance(term, s.Marked) else ("", term)
        return Size(term.pack, True, mark) if isinstance(term, s.Splice) else Size(term, False, mark)


class Names:
    """The op's own names. A `let`, or an argument that is `of` a size, is worked out when it is first needed."""

    def __init__(self, definition: s.Definition, evaluator: Evaluator, arguments: Mapping[str, Any]) -> None:
        self.definition, self.evaluator, self.arguments = definition, evaluator, arguments
        self.scope = Scope(self.lookup)
        self.lets = {let.name: let for let in definition.lets}
        self.relative = {scalar.name: scalar for scalar in definition.scalars if scalar.of and scalar.kind != "axis"}
        self.values: dict[str, Value] = {name: v for name, v in arguments.items() if name not in self.relative}
        self.givers: dict[str, str] = {}
        self._open: set[str] = set()
        self._varying: dict[str, dict[int, int]] = {}
        self._broadcast: dict[str, dict[Input, Any]] = {}

    def lookup(self, name: str, place: Place) -> Value:
        if name not in self.values:
            if name in self._open:
                raise Mistake(place, f"'{name}' is defined in terms of itself.")
            if name not in self.lets and name not in self.relative:
                if name in CONSTANTS:
                    return constant(name, place)
                raise Unbound(place, f"'{name}' has no value here: nothing before this gives it one.")
            self._open.add(name)
            try:
                let = self.lets.get(name)
                self.values[name] = self.evaluator.value(let.value, self.scope) if let else self._relative(name)
            finally:
                self._open.discard(name)
        return self.values[name]

    def _relative(self, name: str) -> Value:
        parameter, value = self.relative[name], self.arguments[name]
        if value is None and parameter.kind != "axes":
            return None
        count = len(spread(self.lookup(str(parameter.of), parameter.place)))
        if parameter.kind == "axes":
            chosen = range(count) if value is None else [_axis(parameter, axis, count) for axis in spread(value)]
            if len(set(chosen)) != len(chosen):
                raise Mistake(parameter.place, f"{name} names an axis twice: {value}.", ArgumentError)
            return tuple(axis in chosen for axis in range(count))
        if len(spread(value)) not in (1, count):
            raise Mistake(parameter.place, f"{name} must be one value or {count}, but is {value}.")
        return spread(value) * (count if len(spread(value)) == 1 else 1)

    def bind(self, inputs: Sequence[Input]) -> None:
        """Binds what it can. Whether the inputs then fit is for `fit` to say."""
        inputs = sorted(inputs, key=lambda each: not self._anchors(each.parameter))
        while True:
            before = len(self.values)
            for each in inputs:
                for size, axes in self._pieces(each, inputs[0].parameter):
                    self._match(size, axes, each)
            if len(self.values) == before and not self._settle_broadcast(inputs) and not self._solve(inputs):
                return

    def _anchors(self, parameter: s.TensorParameter) -> dict[int, s.ScalarParameter]:
        """The axis argument that places each size, by the size's position in the declaration."""
        return {
            position: scalar
            for scalar in self.definition.scalars
            for position, size in enumerate(parameter.sizes)
            if scalar.kind == "axis" and any(isinstance(n, s.Name) and n.name == scalar.of for n in size.walk())
        }

    def _pieces(self, given: Input, first: s.TensorParameter) -> list[tuple[Size, tuple[int, ...]]]:
        """Each size whose place can be told, with the axes that it covers."""
        sizes, shape = [Size.of(term) for term in given.parameter.sizes], given.shape
        anchors = self._anchors(given.parameter)
        if not anchors and [size.pack for size in sizes] == [Size.of(term).pack for term in first.sizes]:
            anchors = self._anchors(first) if [self._width(size) for size in sizes].count(None) > 1 else {}
        pieces, start, axis = [], 0, 0
        for position, scalar in anchors.items():
            if self.arguments[scalar.name] is not None and shape:
                placed = _axis(scalar, self.arguments[scalar.name], len(shape))
                self.values[scalar.name] = placed if given.parameter is first else self.values[scalar.name]
                pieces += self._align(sizes[start:position], shape[axis:placed])
                pieces.append((sizes[position], shape[placed : placed + 1]))
                start, axis = position + 1, placed + 1
        return pieces + self._align(sizes[start:], shape[axis:])

    def _align(self, sizes: Sequence[Size], shape: tuple[int, ...]) -> list[tuple[Size, tuple[int, ...]]]:
        widths = [self._width(size) for size in sizes]
        spare = len(shape) - sum(width or 0 for width in widths)
        lacking = spare < 0 and sizes[0].mark == "~"
        if widths.count(None) > 1 or (spare < 0 and not lacking) or (spare > 0 and None not in widths):
            return []
        pieces, end = [], len(shape)
        for size, width in zip(reversed(sizes), reversed(widths), strict=True):
            start = max(end - (max(spare, 0) if width is None else width), 0)
            pieces.append((size, shape[start:end]))
            end = start
        return pieces

    def _width(self, size: Size) -> int | None:
        if not size.pack:
            return 1
        try:
            return len(spread(self.evaluator.value(size.term, self.scope)))
        except Unbound:
            return None

    def _is_free(self, term: s.Term) -> bool:
        return isinstance(term, s.Name) and not any(
            term.name in known for known in (self.values, self.lets, self.relative, CONSTANTS)
        )

    def _match(self, size: Size, axes: tuple[int, ...], given: Input) -> None:
        term = size.term
        if isinstance(term, s.Name) and self._is_free(term):
            if size.mark == "~":
                self._broadcast.setdefault(term.name, {})[given] = axes if size.pack else (*axes, 1)[0]
            elif size.mark == "*" and axes:
                seen = self._varying.setdefault(term.name, {})
                seen[given.member] = axes[0]
                if len(seen) == given.count:
                    self._give(term.name, tuple(seen[member] for member in sorted(seen)), given.parameter.name)
            elif size.pack or axes:
                self._give(term.name, axes if size.pack else axes[0], given.label)
        elif isinstance(term, s.Group) and not size.pack and not size.mark and axes:
            free = [item for item in term.items if isinstance(item, s.Name) and self._is_free(item)]
            with contextlib.suppress(Unbound):
                rest = math.prod(self._sizes([item for item in term.items if item not in free]))
                if len(free) == 1 and rest > 0:
                    if axes[0] % rest:
                        raise Mistake(
                            term.place,
                            f"{given.label} has shape {given.shape}, where {axes[0]} must be a multiple of {rest}"
                            f"{self._explain(term)}.",
                        )
                    self._give(free[0].name, axes[0] // rest, given.label)

    def _give(self, name: str, value: Value, giver: str) -> None:
        self.values[name], self.givers[name] = value, giver

    def _settle_broadcast(self, inputs: Sequence[Input]) -> bool:
        """Binds a size that only broadcasting inputs have."""
        for name, offers in self._broadcast.items():
            if name not in self.values:
                try:
                    shape = np.broadcast_shapes(*offers.values())
                except ValueError:
                    shapes = " and ".join(f"{each.label} {each.shape}" for each in offers)
                    raise Mistake(inputs[0].parameter.place, f"The shapes of {shapes} do not broadcast.") from None
                packs = isinstance(next(iter(offers.values())), tuple)
                self._give(name, shape if packs else shape[0], " and ".join(each.label for each in offers))
                return True
        return False

    def _solve(self, inputs: Sequence[Input]) -> bool:
        """Binds the one unknown of a size such as `2 * H + 1`, to the value that comes nearest."""
        for given in inputs:
            for (term, pack, mark), axes in self._pieces(given, inputs[0].parameter):
                free = {part.name for part in term.walk() if isinstance(part, s.Name) and self._is_free(part)}
                linear = all(part.name in ("add", "sub", "mul") for part in term.walk() if isinstance(part, s.Operator))
                if isinstance(term, s.Operator) and linear and len(free) == 1 and axes and not pack and not mark:
                    name = free.pop()
                    with contextlib.suppress(Unbound):
                        scopes = (self.scope.bind({name: trial}) for trial in (0, 1))
                        start, then = (whole(self.evaluator.value(term, at), term.place, "A size") for at in scopes)
                        if start != then:
                            self._give(name, max((axes[0] - start) // (then - start), 0), given.label)
                            return True
        return False

    def _sizes(self, terms: Sequence[s.Term]) -> tuple[int, ...]:
        return tuple(whole(size, terms[0].place, "A size") for size in self.evaluator.items(terms, self.scope))

    def layout(self, parameter: s.TensorParameter, member: int = 0) -> tuple[Axes, tuple[int | None, ...]]:
        """The declared axes with their factors, and the length of each pack among the sizes."""
        axes: list[tuple[int, ...]] = []
        form = []
        for term, pack, mark in map(Size.of, parameter.sizes):
            if isinstance(term, s.Group) and not pack:
                found = [self._sizes(term.items)]
            elif pack or mark == "*":
                found = [(size,) for size in self._sizes([s.Splice(term.place, term)])]
                found = found[member : member + 1] if mark == "*" else found
            else:
                found = [self._sizes([term])]
            axes += found
            form.append(len(found) if pack else None)
        if any(size < 0 for factors in axes for size in factors):
            shape = tuple(math.prod(factors) for factors in axes)
            raise Mistake(parameter.place, f"{parameter.name} would have shape {shape}{self._explain(parameter)}.")
        if len(axes) > MAX_RANK:
            raise Mistake(parameter.place, f"{parameter.name} has more than {MAX_RANK} axes.")
        return tuple(axes), tuple(form)

    def fit(self, given: Input) -> tuple[Axes, tuple[int | None, ...]]:
        """The layout of an input, which its shape must equal or broadcast to."""
        parameter, shape = given.parameter, given.shape
        start = f"{given.label} has shape {shape}, but"
        try:
            axes, form = self.layout(parameter, given.member)
        except Unbound as error:
            fixed = sum(not Size.of(term).pack for term in parameter.sizes)
            packs = fixed < len(parameter.sizes)
            if len(shape) < fixed or len(shape) > fixed and not packs:
                message = f"{start} must have {'at least ' * packs}{fixed} ax{'i' if fixed == 1 else 'e'}s."
                raise Mistake(parameter.place, message) from None
            message = f"{start} the size marked here cannot be worked out from it{self._explain(parameter)}."
            raise Mistake(error.place, message) from None
        wanted = tuple(math.prod(factors) for factors in axes)
        marks = [Size.of(term).mark for term in parameter.sizes]
        loose = [mark == "~" for mark, n in zip(marks, form, strict=True) for _ in range(1 if n is None else n)]
        lacking = len(wanted) - len(shape)
        pairs = zip(shape, wanted[lacking:], loose[lacking:], strict=False)
        if lacking < 0 or not all(loose[:lacking]) or any(a != b and not (a == 1 and may) for a, b, may in pairs):
            verb = "broadcast to" if any(loose) else "have shape"
            raise Mistake(parameter.place, f"{start} must {verb} {wanted}{self._explain(parameter)}.")
        return axes, form

    def _explain(self, term: s.Term) -> str:
        names = dict.fromkeys(part.name for part in term.walk() if isinstance(part, s.Name))
        facts = [
            f"{name} = {self.values[name]}" + (f" from {self.givers[name]}" if name in self.givers else "")
            for name in names
            if isinstance(self.values.get(name), int | tuple)
        ]
        return f" (here {', '.join(facts)})" if facts else ""


def _axis(parameter: s.ScalarParameter, axis: Any, rank: int) -> int:
    # As in PyTorch, a rank-0 tensor takes the axes 0 and -1.
    count = max(rank, 1)
    if not -count <= axis < count:
        message = f"{parameter.name} is {axis}, but must be in the range [{-count}, {count - 1}]."
        raise Mistake(parameter.place, message, OutOfRangeError)
    return int(axis % count)
