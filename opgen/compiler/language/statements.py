"""From the statements of an op's body, or of its `grad` block, to IR statements."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType, promote
from opgen.compiler.ir.nodes import TRUE, Array, Const, Expr, Index, Load, Select
from opgen.compiler.ir.statements import Assign, Check, Recurrence, Scan, Scatter, Statement, reads
from opgen.compiler.language import syntax as s
from opgen.compiler.language.expressions import Evaluator
from opgen.compiler.language.folds import introduce, seek
from opgen.compiler.language.names import left_binders
from opgen.compiler.language.ranges import Sought
from opgen.compiler.language.reads import Digit, Location, entries_of, locate, require_located
from opgen.compiler.language.scope import Scope, Turn, array_for
from opgen.compiler.language.source import Place
from opgen.compiler.language.values import Members, Mistake, Tensor, describe, settled, spread, whole

MAX_ELEMENTS = 2**60


@dataclass
class Body:
    """Lowers statements in order. `targets` has the declared tensors that they may write; None skips a write."""

    evaluator: Evaluator
    scope: Scope
    own_names: frozenset[str]
    targets: dict[str, Tensor | Members | None]
    inouts: frozenset[str] = frozenset()
    assigned: set[str] = field(default_factory=set)
    mistakes: list[Mistake] = field(default_factory=list)
    _spoiled: set[str] = field(default_factory=set)

    def run(self, block: Sequence[s.Term]) -> None:
        for term in block:
            out = self.evaluator.out
            out.origin, out.index_names = replace(out.origin, line=term.place.file_line), set()
            if isinstance(term, s.Require):
                require(self.evaluator, term, self.scope)
            elif isinstance(term, s.Branch):
                condition = self.evaluator.value(term.condition, self.scope)
                holds = bool(whole(condition, term.condition.place, "This condition"))
                out.turns.append(Turn(term.condition.place, True, (), make.const(holds)))
                if term.otherwise:
                    out.turns.append(Turn(term.condition.place, False, (), make.const(not holds)))
                self.run(term.then if holds else term.otherwise)
            elif isinstance(term, s.Assignment):
                self._attempt(term)

    def _attempt(self, term: s.Assignment) -> None:
        """Goes on after a mistake, so that all are reported, but not into what only follows from it."""
        name = term.target.name
        if any(isinstance(part, s.Read | s.Name) and part.name in self._spoiled for part in term.walk()):
            self._spoiled.add(name)
            return
        try:
            self._statement(term)
        except Mistake as mistake:
            self.mistakes.append(mistake)
            self._spoiled.add(name)
        self.assigned.add(name)

    def _statement(self, term: s.Assignment) -> None:
        name = term.target.name
        if name not in self.targets:
            return self._temporary(term)
        target = self.targets[name]
        if isinstance(target, Tensor):
            self._declared(term, target, self.scope)
        elif isinstance(target, Members):
            first, *rest = term.target.subscripts or [term.target]
            if not isinstance(first, s.Name) or first.name in self.own_names:
                raise Mistake(first.place, f"The first subscript of {name} must be an index, for the member.")
            single = replace(term, target=replace(term.target, subscripts=tuple(rest)))
            for number, member in enumerate(target.tensors):
                if member.source is not None:
                    self.evaluator.out.index_names = set()
                    self._declared(single, member, self.scope.bind({first.name: number}))
        self.scope = self.scope.bind({name: target})

    def _loops(self, term: s.Assignment, target: Tensor | None, scope: Scope) -> tuple[Scope, tuple[s.Term, ...]]:
        """The scope with the left side's indices, and the left side's subscripts without their ranges."""
        known = self.own_names | set(scope.names)
        binders, subscripts = left_binders(term, known)
        sought: dict[str, Sought | None] = {binder.name: seek(self.evaluator, binder, scope) for binder in binders}
        indices = [index for index in sought.values() if index]
        if target is None:
            sought[term.target.name] = None
        search = self.evaluator.search(scope, sought)
        # A second round uses the lengths of packs that the first one found.
        for _ in range(2):
            search.read(replace(term.target, subscripts=subscripts), target, True)
            search.visit(term.value)
            if all(index.guess is not None for index in indices):
                break
        if any(index.guess is None for index in indices):
            search.read(replace(term.target, subscripts=subscripts), target, True, left_side=True)
        return introduce(self.evaluator, [(index.name, index.extent()) for index in indices], scope), subscripts

    def _declared(self, term: s.Assignment, target: Tensor, outer: Scope) -> None:
        array, out = target.source, self.evaluator.out
        assert isinstance(array, Array)
        scope, subscripts = self._loops(term, target, outer)
        location = locate(self.evaluator, target, subscripts, term.target.place, scope)
        start = len(out.statements)
        value = self._value(term, scope if target.name in self.inouts else scope.bind({term.target.name: target}))
        at, indices = target.stored_at(location.at), scope.indices
        if array.dtype is DType.bool and term.adds:
            raise Mistake(term.place, f"'+=' cannot add into {target.name}, which holds bools.")
        if term.adds:
            self._require_inside(target, location, value, scope)
        else:
            _require_cover(location.digits, target.name)
        if target.name in self.inouts:
            return self._update(array, indices, at, value, term.adds)
        value = make.cast(value, array.dtype.compute)
        if term.adds or array.shape != target.shape:
            if array in value.arrays:
                raise Mistake(term.place, f"This sums into {target.name}, so it cannot read {target.name}.")
            return out.statements.append(Scatter(array, indices, at, value, out.origin))
        self._assign(array, indices, at, value, start, term.place)

    def _update(self, array: Array, indices: tuple[Index, ...], at: tuple[Expr, ...], value: Expr, adds: bool) -> None:
        """Changes an inout tensor. What reads other elements of it goes through a temporary."""
        out = self.evaluator.out
        if adds and set(at) == {index + 0 for index in indices} and array.shape == tuple(i.extent for i in indices):
            value, adds = make.load(array, at) + value, False
        if adds or any(load.array is array and load.at != at for load in walk.loads(value)):
            every = tuple(out.index("i", size) for size in array.shape)
            staged = out.temporary(array.name, promote(value.dtype, array.dtype.compute), every)
            kind = Scatter if adds else Assign
            out.statements.append(kind(staged, indices, at, make.cast(value, staged.dtype), out.origin))
            indices, at = every, tuple(index + 0 for index in every)
            value = make.load(array, at) + make.load(staged, at) if adds else make.load(staged, at)
        out.statements.append(Assign(array, indices, at, make.cast(value, array.dtype.compute), out.origin))

    def _temporary(self, term: s.Assignment) -> None:
        name, out = term.target.name, self.evaluator.out
        scope, subscripts = self._loops(term, None, self.scope)
        axes = tuple(
            axis for pair in zip(term.target.subscripts, subscripts, strict=True) for axis in self._axes(*pair, scope)
        )
        shape = [math.prod(factors) for factors in axes]
        if math.prod(shape) > MAX_ELEMENTS:
            raise Mistake(term.place, f"{name} would have shape {tuple(shape)}, which no memory can hold.")
        form = tuple(len(self.evaluator.items([item], scope)) if s.is_pack(item) else None for item in subscripts)
        if term.adds:
            value = self._value(term, scope)
            array = make.array(name, promote(value.dtype, DType.int64), shape)
            tensor = Tensor(name, array, axes, form, array.dtype)
            location = locate(self.evaluator, tensor, subscripts, term.target.place, scope)
            self._require_inside(tensor, location, value, scope)
            out.statements.append(Scatter(array, scope.indices, location.at, make.cast(value, array.dtype), out.origin))
            self.scope = self.scope.bind({name: tensor})
            return
        start, dtype = len(out.statements), DType.int64
        while True:
            # A recurrence has the narrowest type that its own value keeps.
            tensor = Tensor(name, make.array(name, dtype, shape), axes, form, dtype)
            value = self._value(term, scope.bind({name: tensor}))
            if tensor.source not in value.arrays or promote(value.dtype, dtype) is dtype:
                break
            dtype = value.dtype
            del out.statements[start:]
        location = locate(self.evaluator, tensor, subscripts, term.target.place, scope)
        _require_cover(location.digits, name)
        array = make.array(name, dtype, shape) if tensor.source in value.arrays else array_for(name, value, shape)
        self._assign(array, scope.indices, location.at, make.cast(value, array.dtype.compute), start, term.place)
        self.scope = self.scope.bind({name: replace(tensor, source=array, dtype=array.dtype.compute)})

    def _axes(self, written: s.Term, subscript: s.Term, scope: Scope) -> list[tuple[int, ...]]:
        """The axes of a temporary that one subscript covers: as long as its index, or as `< size` says."""
        entries = entries_of(self.evaluator, [subscript], scope)
        if isinstance(written, s.Operator) and written.name == "lt":
            sizes = [
                whole(size, written.place, "A size") for size in spread(self.evaluator.value(written.args[1], scope))
            ]
            if len(sizes) != len(entries) or any(size < 0 for size in sizes):
                raise Mistake(written.place, f"These subscripts need {len(entries)} sizes, none negative, not {sizes}.")
            return [(size,) for size in sizes]
        if not all(isinstance(part, Index) or make.is_const(part, 0) for parts, _ in entries for part in parts):
            advice = "Write '+=' and give its size, as in t[bag[n] < N, d] += x[n, d]."
            raise Mistake(written.place, f"This subscript is computed, so the size of its axis is unknown. {advice}")
        return [tuple(part.extent if isinstance(part, Index) else 1 for part in parts) for parts, _ in entries]

    def _require_inside(self, target: Tensor, location: Location, value: Expr, scope: Scope) -> None:
        """Bounds a scatter. A term that a condition makes zero may point anywhere."""
        chosen = value.condition if isinstance(value, Select) and make.is_const(value.otherwise, 0) else TRUE
        chosen = value.guard if isinstance(value, Load) else chosen
        way_out = "Write '+= value if condition else 0', with a condition that keeps it inside."
        if not make.is_const(value, 0):
            require_located(self.evaluator, target, location, way_out, scope.assume(chosen))

    def _value(self, term: s.Assignment, scope: Scope) -> Expr:
        return self.evaluator.arithmetic.expr(term.value.place, self.evaluator.value(term.value, scope))

    def _assign(
        self, array: Array, indices: tuple[Index, ...], at: tuple[Expr, ...], value: Expr, start: int, place: Place
    ) -> None:
        """Adds the assignment after the statements from `start` on, which its right side gave rise to."""
        out = self.evaluator.out
        waiting = [statement for statement in out.statements[start:] if array in reads(statement)]
        if not all(isinstance(statement, Check) for statement in waiting):
            raise Mistake(place, f"A scan or stop_gradient cannot read {array.name} while it is being assigned.")
        out.statements[start:] = [statement for statement in out.statements[start:] if statement not in waiting]
        last = out.statements[-1] if len(out.statements) > start else None
        statement: Statement = Assign(array, indices, at, value, out.origin)
        if array in value.arrays:
            statement = Recurrence(array, indices, at, value, out.origin, *_direction(array, at, value, place))
        elif isinstance(last, Scan) and last.indices == indices and value is make.load(last.target, last.at):
            statement = replace(last, target=array, at=at)
            out.statements.pop()
        out.statements += [statement, *waiting]


def require(evaluator: Evaluator, term: s.Require, scope: Scope) -> None:
    value = evaluator.value(term.condition, scope)
    holds = make.all_of(evaluator.arithmetic.truth(term.place, each) for each in spread(value))
    line = term.place.source.text.split("\n")[term.place.line - 1].partition("#")[0].strip()
    message = term.message or f"{line.removeprefix('require').strip()} must hold."
    if not isinstance(holds, Const):
        origin = evaluator.out.origin
        evaluator.out.statements.append(Check((), holds, make.const(0), f"{origin.op}: {message}", origin))
    elif not holds.value:
        names = dict.fromkeys(part.name for part in term.condition.walk() if isinstance(part, s.Name))
        values = []
        for name in names:
            try:
                known = settled(scope.lookup(name, term.place))
            except Mistake:
                continue
            if isinstance(known, int | str | tuple) and name not in ("true", "false"):
                values.append(f"{name} = {known if isinstance(known, tuple) else describe(known)}")
        raise Mistake(term.place, f"{message} (Here {', '.join(values)}.)" if values else message)


def _require_cover(digits: Sequence[Digit], name: str) -> None:
    seen: set[Expr] = set()
    for index, size, axis, place in digits:
        if size == 1 and make.is_const(index, 0):
            continue
        if not isinstance(index, Index) or index in seen:
            raise Mistake(
                place,
                f"'=' gives every element of {name} one value, so each subscript is an index of its own. "
                "Use '+=' to write at computed places.",
            )
        if index.extent != size:
            raise Mistake(place, f"This index runs over {index.extent}, but axis {axis} of {name} has size {size}.")
        seen.add(index)


def _direction(array: Array, at: tuple[Expr, ...], value: Expr, place: Place) -> tuple[Index, bool]:
    """The index along which a recurrence reads only earlier steps, and whether it runs backwards."""
    own = [load for load in walk.loads(value) if load.array is array]
    for axis, index in enumerate(at):
        steps = [affine.interval(load.at[axis] - index) for load in own]
        if isinstance(index, Index) and (all(high < 0 for _, high in steps) or all(low > 0 for low, _ in steps)):
            return index, steps[0][0] > 0
    raise Mistake(
        place,
        f"{array.name} reads itself, which only a recurrence may do: along one axis, every such read must be at "
        f"an earlier step, as in {array.name}[t - 1] ?? 0, or every one at a later step.",
    )
