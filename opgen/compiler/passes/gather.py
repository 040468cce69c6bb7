"""Turns scatters into gathers: each element of the target sums the points that would have written it."""

from __future__ import annotations

import itertools
import math

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.interpreter import Scope
from opgen.compiler.ir.nodes import Call, Const, Expr, Index, Load, Reduce, Scalar
from opgen.compiler.ir.statements import Assign, Scatter
from opgen.compiler.passes.indexing import all_indices, by_name, digits, points

# Searching for the points that hit an element may cost this many times the scatter's own work.
_WASTE_ALLOWED = 32
# A CPU scatters well, so there a search through positions from data pays only while it is short.
_WASTE_ON_CPU = 6
_MOST_TRIED = 2**22


def gather(scatter: Scatter, at_any_cost: bool = False, on_cpu: bool = False) -> Assign | None:
    """The same result as an assignment, unless positions depend on data in a way that makes that slow."""
    solver = _Solver(scatter)
    coordinates = tuple(solver.new(f"at{axis}", size) for axis, size in enumerate(scatter.target.shape))
    if points(scatter.indices) == 0:
        return Assign(scatter.target, coordinates, coordinates, make.const(0, scatter.target.dtype), scatter.origin)
    # Plain positions first, since they settle indices that the others may depend on.
    for axis in sorted(range(len(coordinates)), key=lambda axis: len(list(walk.nodes(scatter.at[axis])))):
        solver.solve(scatter.at[axis], affine.combine([(coordinates[axis], 1)]))
    work = points(coordinates) * points(solver.unknown)
    allowed = _WASTE_ON_CPU if on_cpu and any(position.arrays for position in scatter.at) else _WASTE_ALLOWED
    if solver.searches and not at_any_cost and work > allowed * (points(scatter.indices) + points(coordinates)):
        return None
    value, summed = walk.substitute(scatter.value, solver.values), solver.unknown
    # Sums that land on one element are one long sum, which may be a product.
    if isinstance(value, Reduce) and value.reducer == "sum" and not solver.searches:
        own = [solver.new(index.name, index.extent) for index in value.indices]
        value, summed = walk.substitute(value.body, dict(zip(value.indices, own, strict=True))), [*summed, *own]
    # A factor that is read out of range is zero by itself, which keeps a product a plain product.
    implied = {test for load in _factors(value) for test in make.conjuncts(make.in_range(load.at, load.array.shape))}
    needed = make.all_of([*solver.tests, *_guessed_right(solver.guesses)])
    tests = [test for test in make.conjuncts(needed) if test not in implied]
    term = make.select(make.all_of(tests), value, make.const(0, value.dtype))
    return Assign(scatter.target, coordinates, coordinates, make.reduce("sum", summed, term), scatter.origin)


def _factors(value: Expr) -> list[Load]:
    if isinstance(value, Call) and value.name == "mul" and all(isinstance(arg, Load) for arg in value.args):
        return [arg for arg in value.args if isinstance(arg, Load)]
    return [value] if isinstance(value, Load) else []


def _remainder(value: Expr) -> tuple[Expr, int] | None:
    """What is divided and by how much, if the value is the remainder by a positive constant."""
    match value:
        case Call("mod", (inner, Const(period))) if period > 0:
            return inner, int(period)
    return None


def _guessed_right(guesses: list[tuple[Expr, Expr]]) -> list[Expr]:
    """Tests that each term is its guess. The digits of one number, such as a window's winner, need only one."""
    for low, high in itertools.permutations(guesses, 2):
        if (remainder := _remainder(low[0])) is not None and high[0] is remainder[0] // remainder[1]:
            rest = [pair for pair in guesses if pair is not low and pair is not high]
            joined = _guessed_right([*rest, (remainder[0], high[1] * remainder[1] + low[1])])
            return [make.in_range([low[1]], [remainder[1]]), *joined]
    return [make.call("eq", term, guess) for term, guess in guesses]


class _Solver:
    """Eliminates a scatter's indices, one equation `position == coordinate` after another."""

    def __init__(self, scatter: Scatter) -> None:
        self.taken = {index.name for index in all_indices([scatter])}
        self.unknown = [index for index in scatter.indices if index.extent != 1]
        self.values: dict[Index, Expr] = {index: affine.integer(0) for index in scatter.indices if index.extent == 1}
        self.tests: list[Expr] = []
        self.guesses: list[tuple[Expr, Expr]] = []
        self.searches = False

    def new(self, stem: str, extent: int) -> Index:
        return walk.fresh(stem, extent, self.taken)

    def settle(self, values: dict[Index, Expr]) -> None:
        change = walk.substituter(values)
        self.values = {index: change(value) for index, value in self.values.items()} | values
        self.tests = [change(test) for test in self.tests]
        self.guesses = [(change(term), change(guess)) for term, guess in self.guesses]
        self.tests += [make.in_range([value], [index.extent]) for index, value in values.items()]
        self.unknown = [index for index in self.unknown if index not in values]

    def solve(self, position: Expr, coordinate: Expr) -> None:
        position, coordinate = self._unwrapped(position, coordinate)
        narrowed = self._narrow(walk.substitute(position, self.values), coordinate)
        position = walk.substitute(position, self.values)
        steps, opaque = self._parts(position)
        linear = affine.combine(steps.items())
        rest = coordinate - (position - linear - opaque)
        low, high = affine.interval(opaque)
        self.searches |= narrowed or bool(opaque.free)
        if narrowed and steps and opaque.free.isdisjoint(steps):
            rest -= opaque
        elif not steps or high - low >= points(steps) * _WASTE_ALLOWED:
            self.searches |= bool(position.arrays)
            self.tests.append(make.call("eq", position, coordinate))
            return
        elif opaque.free:
            # A bounded term, such as the winner within a window, becomes one more index and a test.
            offset = self.new("offset", high - low + 1)
            self.unknown.append(offset)
            self.guesses.append((opaque, offset + low))
            steps[offset], linear, rest = 1, linear + offset, rest - low
        if (solved := digits(linear, rest)) is not None:
            self.tests.append(_exact(steps, linear, rest, solved))
            self.settle(solved)
        else:
            self._solve_window(steps, rest)

    def _unwrapped(self, position: Expr, coordinate: Expr) -> tuple[Expr, Expr]:
        """The equation without a remainder that wraps around at most once, as in a circular shift."""
        if (remainder := _remainder(position)) is None or position.arrays:
            return position, coordinate
        (inner, period), (low, high) = remainder, affine.interval(remainder[0])
        if high - low >= period:
            return position, coordinate
        self.tests.append(make.in_range([coordinate], [period]))
        return inner, (coordinate - low) % period + low

    def _parts(self, position: Expr) -> tuple[dict[Index, int], Expr]:
        """The step of each unknown index that the position has as it is, and its other terms in unknown indices."""
        terms, _ = affine.split(position)
        steps = {term: step for term, step in terms.items() if isinstance(term, Index) and term in self.unknown}
        return steps, affine.combine((t, f) for t, f in terms.items() if t not in steps and t.free & set(self.unknown))

    def _narrow(self, position: Expr, coordinate: Expr) -> bool:
        """Where the position grows about evenly with an index, as in resizing, only a window of that can hit."""
        indices, inside = [index for index in self.unknown if index in position.free], self._parts(position)[1].free
        if not inside or len(indices) < len(position.free) or points(indices) > _MOST_TRIED:
            return False
        if any(isinstance(node, Load | Scalar) for node in walk.nodes(position)):
            return False
        moving, size = max(by_name(inside), key=lambda index: index.extent), affine.interval(coordinate)[1] + 1
        (scope,) = Scope({}, {}).blocks(indices, _MOST_TRIED)
        hit = scope.everywhere(position)
        misses = (scope.everywhere(moving) - hit * moving.extent // size)[(hit >= 0) & (hit < size)]
        if not misses.size or (width := int(misses.max() - misses.min()) + 1) >= moving.extent:
            return False
        start = coordinate * moving.extent // size + int(misses.min())
        if width > 1:
            self.unknown.insert(self.unknown.index(moving), window := self.new("window", width))
            start += window
        self.settle({moving: start})
        return True

    def _solve_window(self, steps: dict[Index, int], rest: Expr) -> None:
        """Solves `stride * o + dilation * k + ... == rest` for `o`, looping over only those `k` that make it whole."""

        def saving(pair: tuple[Index, Index]) -> tuple[float, int]:
            period = abs(steps[pair[0]]) // math.gcd(steps[pair[0]], steps[pair[1]])
            return pair[0].extent * pair[1].extent / math.ceil(pair[1].extent / period), -period

        pivot, tap = max(((o, k) for o in steps for k in steps if o is not k), key=saving)
        rest -= affine.combine((index, step) for index, step in steps.items() if index not in (pivot, tap))
        sign = 1 if steps[pivot] > 0 else -1
        stride, dilation, rest = steps[pivot] * sign, steps[tap] * sign, rest * sign
        terms, constant = affine.split(rest)
        if stride > 1 and dilation == 1 and list(terms.values()) == [1] and isinstance(at := next(iter(terms)), Index):
            # All positions within a stride get one window of `o`, so that they can share their reads.
            last, first = (stride - 1 + constant) // stride, -((tap.extent - 1 - constant) // stride)
            turn = self.new(tap.name, last - first + 1)
            self.unknown.insert(self.unknown.index(tap), turn)
            self.settle({tap: at % stride + constant + (turn - last) * stride, pivot: at // stride + last - turn})
            return
        common = math.gcd(stride, dilation)
        period = stride // common
        turn = self.new(tap.name, math.ceil(tap.extent / period))
        self.unknown.insert(self.unknown.index(tap), turn)
        phase = (rest // common * pow(dilation // common, -1, period)) % period
        self.tests.append(make.call("eq", rest % common, 0))
        self.settle({tap: phase + turn * period, pivot: (rest - (phase + turn * period) * dilation) // stride})


def _exact(steps: dict[Index, int], linear: Expr, rest: Expr, solved: dict[Index, Expr]) -> Expr:
    """Whether the digits leave no remainder, which they never do where the smallest step is one."""
    if min(map(abs, steps.values())) == 1:
        return make.const(True)
    return make.call("eq", walk.substitute(linear, solved), rest)
