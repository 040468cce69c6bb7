"""Turns many short sums that are added together into one long sum.

The gradient of a weight that a loop uses at each step is such a total. Each step's operands are copied into a slice of
a stack, unless the program stacks them anyway, and one product over the stacks takes the place of all the small ones
and of their results.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Array, Call, Const, Expr, Index, Load, Reduce
from opgen.compiler.ir.statements import Assign, Origin, Program, Statement
from opgen.compiler.passes.indexing import Names, all_indices, by_name, covers, points, readers_and_writers, reindex

_FEWEST_SUMS = 4
# A longer sum is efficient by itself.
_LONGEST_SUM = 512
# Copies pay for operands of up to so many times the result's size. A bias gradient's mostly shares its weight's copy.
_MOST_GROWTH, _LARGEST_LONE_OPERAND = 4, 2**20


class _Sum(NamedTuple):
    """A statement on indices that are named by their order, and what it reads."""

    position: int
    statement: Assign
    loads: tuple[Load, ...]


class _Slice(NamedTuple):
    """The copy at `position` fills slice `number` of the stack."""

    stack: Array
    number: int
    position: int


def accumulate(
    program: Program, external: Collection[Array], names: Names, precision: Callable[[Origin], object]
) -> Program:
    readers, writers = readers_and_writers(program)
    private = {array for array, found in writers.items() if len(found) == 1 and array not in external}
    totals: dict[Array, int] = {}  # The position of the last addition that each array goes into.
    alike: dict[object, list[_Sum]] = defaultdict(list)
    for position in reversed(range(len(program))):
        statement = program[position]
        if not isinstance(statement, Assign) or statement.target not in private or not covers(statement):
            continue
        target, users = statement.target, readers[statement.target]
        if len(users) == 1 and (total := _added_into(target, program[users[0]])) is not None:
            totals[target] = totals.get(total, users[0])
            if (found := _short_sum(position, statement)) is not None:
                alike[totals[target], precision(statement.origin), _outline(found)].insert(0, found)
    merger = _Merger(program, writers, external, names, precision)
    # The total that ends first goes first, so that a stack is full by the time another total shares it.
    for sums in sorted(alike.values(), key=lambda sums: sums[-1].position):
        if len(sums) >= _FEWEST_SUMS:
            merger.merge(sums)
    return tuple(statement for statements in merger.result for statement in statements)


def _added_into(array: Array, statement: Statement) -> Array | None:
    """The statement's target, if that is the array plus another of its kind."""
    if not isinstance(statement, Assign) or not covers(statement):
        return None
    target, value = statement.target, statement.value
    if not (isinstance(value, Call) and value.name == "add" and value.args[0] is not value.args[1]):
        return None
    wanted = (target.dtype, target.shape, statement.at, TRUE)
    loads = [arg for arg in value.args if isinstance(arg, Load)]
    plain = [load.array for load in loads if (load.array.dtype, load.array.shape, load.at, load.guard) == wanted]
    return target if len(plain) == 2 and array in plain else None


def _short_sum(position: int, statement: Assign) -> _Sum | None:
    node = statement.value
    if not isinstance(node, Reduce) or node.reducer != "sum" or node.body.reduces:
        return None
    if points(node.indices) > _LONGEST_SUM:
        return None
    numbered = {index: Index(f"sum {n}", index.extent) for n, index in enumerate(all_indices([statement]))}
    statement = reindex(statement, numbered)
    loads = tuple(walk.loads(statement.value))
    largest = _LARGEST_LONE_OPERAND if len(loads) == 1 else _MOST_GROWTH * statement.target.size
    # A copy of a window would also repeat each element.
    plain = all(points(load.free) <= min(load.array.size, largest) and len(walk.loads(load)) == 1 for load in loads)
    return _Sum(position, statement, loads) if plain else None


def _axes(load: Load) -> tuple[Index, ...]:
    return tuple(dict.fromkeys(index for part in (*load.at, load.guard) for index in by_name(part.free)))


def _with_loads(found: _Sum, loads: Sequence[Expr]) -> Expr:
    return walk.replacer(dict[Expr, Expr](zip(found.loads, loads, strict=True)).get)(found.statement.value)


def _outline(found: _Sum) -> object:
    """Equal for sums that differ only in where they read."""
    blanks = []
    for number, load in enumerate(found.loads):
        axes = _axes(load)
        blanks.append(make.load(make.array(str(number), load.array.dtype, [axis.extent for axis in axes]), axes))
    return found.statement.indices, found.statement.at, _with_loads(found, blanks)


def _content(load: Expr, axes: Sequence[Index], position: int, writers: Mapping[Array, list[int]]) -> object:
    """Equal for reads that give the same values along their axes, wherever in the program they are."""
    versions = frozenset((array, bisect_left(writers.get(array, ()), position)) for array in load.arrays)
    return walk.substitute(load, dict(zip(axes, _stack_axes(axes), strict=True))), versions


def _stack_axes(axes: Sequence[Index]) -> tuple[Index, ...]:
    return tuple(Index(f"stack {n}", axis.extent) for n, axis in enumerate(axes))


def _stacked(program: Program, writers: Mapping[Array, list[int]], external: Collection[Array]) -> dict[object, _Slice]:
    """Where the program itself stacks each content, in arrays whose slices are each copied once."""
    found: dict[object, _Slice] = {}
    for array, positions in writers.items():
        slices = {}
        for position in positions if len(positions) >= _FEWEST_SUMS and array not in external else ():
            copy = program[position]
            if isinstance(copy, Assign) and isinstance(copy.value, Load) and copy.where is TRUE:
                whole = copy.at[1:] == copy.indices and tuple(axis.extent for axis in copy.indices) == array.shape[1:]
                if whole and isinstance(copy.at[0], Const) and copy.value.dtype is array.dtype:
                    content = _content(copy.value, copy.indices, position, writers)
                    slices[content] = _Slice(array, int(copy.at[0].value), position)
        if len({each.number for each in slices.values()}) == len(positions):
            found |= slices
    return found


class _Merger:
    """`result` holds, for each position of the program, any new copies and then its statement."""

    def __init__(
        self,
        program: Program,
        writers: Mapping[Array, list[int]],
        external: Collection[Array],
        names: Names,
        precision: Callable[[Origin], object],
    ) -> None:
        self.writers, self.names, self.precision = writers, names, precision
        self.result: list[list[Statement]] = [[statement] for statement in program]
        self.stacks: dict[object, Array] = {}
        self.stacked = _stacked(program, writers, external)

    def merge(self, sums: Sequence[_Sum]) -> None:
        """The last sum takes all the terms, and the others become zero."""
        last, step = sums[-1], self.names.index(len(sums))
        terms = self._in_stacked_order(sums)
        loads = [self._read(terms, at, step, _axes(load)) for at, load in enumerate(last.loads)]
        node = _with_loads(last, loads)
        assert isinstance(node, Reduce)
        values = [*[make.const(0, node.dtype)] * (len(sums) - 1), make.reduce("sum", (step, *node.indices), node.body)]
        for found, value in zip(sums, values, strict=True):
            self.result[found.position][-1] = replace(found.statement, value=value)

    def _contents(self, sums: Sequence[_Sum], operand: int) -> tuple[object, ...]:
        loads = ((found.loads[operand], found.position) for found in sums)
        return tuple(_content(load, _axes(load), position, self.writers) for load, position in loads)

    def _slices(self, sums: Sequence[_Sum], operand: int) -> list[_Slice]:
        """The program's own copies of the operands, if they all lie in one stack before the last sum."""
        end = max(found.position for found in sums)
        copies = map(self.stacked.get, self._contents(sums, operand))
        slices = [each for each in copies if each is not None and each.position < end]
        return slices if len(slices) == len(sums) and len({each.stack for each in slices}) == 1 else []

    def _in_stacked_order(self, sums: Sequence[_Sum]) -> Sequence[_Sum]:
        """A loop's gradients come last slice first."""
        for operand in range(len(sums[0].loads)):
            if slices := self._slices(sums, operand):
                return [found for _, found in sorted(zip(slices, sums, strict=True), key=lambda pair: pair[0].number)]
        return sums

    def _read(self, sums: Sequence[_Sum], operand: int, step: Index, axes: Sequence[Index]) -> Expr:
        slices = self._slices(sums, operand)
        if slices and all(each.number == slices[0].number + n for n, each in enumerate(slices)):
            return make.load(slices[0].stack, (step + slices[0].number, *axes))
        return make.load(self._stack(sums, operand), (step, *axes))

    def _stack(self, sums: Sequence[_Sum], operand: int) -> Array:
        """A weight's gradient and its bias's share one stack. Each precision has its own, since it may be narrowed."""
        first = sums[0].loads[operand]
        key = self._contents(sums, operand), self.precision(sums[0].statement.origin)
        if key not in self.stacks:
            axes = _stack_axes(_axes(first))
            rename = walk.substituter(dict(zip(_axes(first), axes, strict=True)))
            shape = (len(sums), *(axis.extent for axis in axes))
            stack = self.stacks[key] = make.array(self.names.fresh(), first.array.dtype, shape)
            for number, found in enumerate(sums):
                value, origin = rename(found.loads[operand]), found.statement.origin
                copy = Assign(stack, axes, (affine.integer(number), *axes), value, origin)
                self.result[self._ready(found, operand)].insert(-1, copy)
        return self.stacks[key]

    def _ready(self, found: _Sum, operand: int) -> int:
        """The position before which the operand is copied. Right after its writer, the two can share a kernel."""
        writers = self.writers[found.loads[operand].array]
        before = bisect_left(writers, found.position)
        return writers[before - 1] + 1 if before else found.position
