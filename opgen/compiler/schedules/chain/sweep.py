"""What the chain schedules share: a work-group for each block of rows, its sweep, and the values at a point."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import FALSE, TRUE, Expr, Index, Reducer
from opgen.compiler.ir.statements import Statement
from opgen.compiler.passes.chains import Chain, Operand
from opgen.compiler.passes.indexing import factor, guarded, points
from opgen.compiler.passes.split import restricted
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.loops import bind_digits, moved
from opgen.compiler.schedules.pieces import masked

REASON = "It reduces a matrix of short products, which is made tile by tile and never stored."
# So many groups for each compute unit are enough to even out their lengths.
_WAVES = 2


class Sweep:
    """Places this work-group. Rows count from the start of its block, and steps from the start of the current tile.

    With `any_size`, blocks and tiles get wider ranges than they have. No test at an edge is then simplified away, so
    the text is the same wherever the rows and the sweep end. With `balanced`, blocks with long sweeps start first.
    """

    def __init__(
        self, code: Code, chain: Chain, rows: int, steps: int, any_size: bool = False, balanced: bool = False
    ) -> None:
        self.code, self.chain, self.rows, self.steps = code, chain, rows, steps
        block = Index("row block", ceiling(chain.row.extent, rows))
        self.groups = points([*chain.batch, block])
        self._necessary, group = chain.necessary, code.index(self.groups, "group")
        bind_digits(code, self._longest_first(group, block.extent) if balanced else group, [*chain.batch, block])
        self._settled: dict[Expr, Expr] = {}
        self._any_size, self._turn = any_size, Index("tile", ceiling(chain.sweep[-1].extent, steps))
        self._last_row: Expr = make.const(chain.row.extent - 1)
        if any_size:
            self._last_row = code.index(chain.row.extent, code.value(self._last_row))
            block = code.index(block.extent + 2, code.value(block))
        self.first_row, self.tile = block * rows, Index("tile", self._turn.extent + 2 * any_size)

    def _longest_first(self, group: Index, blocks: int) -> Expr:
        """The group's place in the batch and the blocks. Those that run together have few operands between them."""
        growth = sum(_slope(test, self.chain.row) for test in self._necessary)
        if not growth or self.code.task.general:
            return group
        members, wanted = self.groups // blocks, ceiling(_WAVES * self.code.target.compute_units, blocks)
        together = next(count for count in range(min(2 * wanted, members), 0, -1) if members % count == 0)
        section, block, member = affine.unflatten(group, [members // together, blocks, together])
        place = (section * together + member) * blocks + (blocks - 1 - block if growth > 0 else block)
        return self.code.index(self.groups, self.code.value(place))

    @contextmanager
    def tiles(self, before: Callable[[str, str], None] = lambda first, end: None) -> Iterator[None]:
        """Loops over the tiles, but for those at either end to which no point contributes. `before` gets that range."""
        code, count = self.code, self.code.number(self._turn.extent)
        first, end = "0", count
        with ExitStack() as loops:
            for index in self.chain.sweep[:-1]:
                loops.enter_context(code.loop(index))
            if tests := self._necessary:
                first, end = code.let("int", count, "first"), code.let("int", "0", "end")
                with code.loop(self._turn):
                    code.known[self.tile] = turn = code.value(self._turn)
                    with code.when(make.all_of(self._at_corner(test, 1) for test in tests)):
                        code.line(f"{first} = min({first}, {turn}); {end} = {turn} + 1;")
            before(first, end)
            with code.block(f"for (int tile = {first}; tile < {end}; tile++)"):
                code.known[self.tile] = "tile"
                yield

    @contextmanager
    def each_step(self, unroll: int, padded: bool) -> Iterator[Index]:
        """Loops over the tile's steps. Past the sweep's end, a zero weight cancels only an operand `padded` with 0."""
        code = self.code
        if padded or not self.is_ragged:
            with code.loop(self.steps, unroll=unroll, constant=True) as step:
                yield step
            return
        step, name = Index(code.name("k"), self.steps), code.name("i")
        left = code.value(make.call("min", self.chain.sweep[-1].extent - self._step(0), self.steps))
        code.line(f"#pragma unroll {unroll}")
        with code.block(f"for (int {name} = 0; {name} < {left}; {name}++)"):
            code.known[step] = name
            yield step

    @property
    def is_ragged(self) -> bool:
        """Whether the last tile may reach past the sweep's end."""
        return self._any_size or self.chain.sweep[-1].extent % self.steps != 0

    def has(self, step: Expr) -> Expr:
        return make.call("lt", self._step(step), self.chain.sweep[-1].extent)

    def cases(self, branch: bool) -> Iterator[None]:
        """With `branch`, a block for the tiles in which all necessary tests hold, and one for the others."""
        whole = [self._at_corner(test, -1) for test in self._necessary]
        if not (branch and whole):
            yield
            return
        with self.code.block(f"if ({self.code.value(make.all_of([*whole, self.has(make.const(self.steps - 1))]))})"):
            self._settled = dict.fromkeys(self._necessary, TRUE) | {make.call("not", t): FALSE for t in self._necessary}
            yield
        self._settled = {}
        with self.code.block("else"):
            yield

    def _at_corner(self, test: Expr, favour: int) -> Expr:
        """A linear test at the corner of the tile that is best for it, or with -1 worst."""
        sides = {self.chain.row: (self.first_row, self.rows), self.chain.sweep[-1]: (self._step(0), self.steps)}
        ends = {index: at + (n - 1) * (favour * _slope(test, index) > 0) for index, (at, n) in sides.items()}
        return walk.substitute(test, ends)

    def _step(self, step: Expr | int) -> Expr:
        return self.tile * self.steps + step

    def _row(self, row: Expr) -> Expr:
        """Rows past the end repeat the last one, and are not stored."""
        return make.call("min", self.first_row + row, self._last_row)

    def left(self, operand: Operand, row: Expr, first: Expr, width: int) -> Expr:
        return self._read(operand, {self.chain.row: self._row(row)}, first, width, TRUE)

    def right(self, operand: Operand, step: Expr, first: Expr, width: int) -> Expr:
        return self._read(operand, {self.chain.sweep[-1]: self._step(step)}, first, width, self.has(step))

    def number(self, operand: Operand, step: Expr, at: Expr) -> Expr:
        """One element, at a step within the sweep. Columns past the end repeat the last one, and are not stored."""
        along = make.call("min", at, operand.along.extent - 1)
        return walk.substitute(operand.value, {self.chain.sweep[-1]: self._step(step), operand.along: along})

    @staticmethod
    def _read(operand: Operand, place: dict[Index, Expr], first: Expr, width: int, inside: Expr) -> Expr:
        """`width` neighbours from `first`, a multiple of it. They are zero past the operand's edges."""
        along = operand.along
        value = walk.substitute(operand.value, place | {along: first + lane(width)})
        return guarded(value, make.all_of([inside, _within(first, width, along.extent)]))

    def term(self, value: Expr, reducer: Reducer, row: Expr, step: Expr, known: Mapping[Expr, Expr]) -> Expr:
        """A reduction's term at a point. `known` holds what stands for the products there, and for the level."""
        scaled: dict[Expr, Expr] = {
            each.node: known[each.node] * each.scale for each in self.chain.pairings if each.node in known
        }
        place = {self.chain.row: self._row(row), self.chain.sweep[-1]: self._step(step)}
        value = walk.substitute(walk.replacer({**self._settled, **known, **scaled}.get)(value), place)
        return value if self._settled else masked(value, self.has(step), reducer)

    def at_row(self, value: Expr, row: Expr, known: Mapping[Expr, Expr]) -> Expr:
        return walk.substitute(walk.replacer(known.get)(value), {self.chain.row: self._row(row)})

    def stores(self, column: Index | None) -> list[Statement]:
        """Those that run over the column, or with None those that have no column."""
        rows = len(self.chain.batch) + 1
        return [s for s in self.chain.stores if (column in s.indices if column else len(s.indices) == rows)]

    def finish(
        self, row: Expr, known: Mapping[Expr, Expr], column: Index | None = None, first: Expr = TRUE, width: int = 1
    ) -> None:
        """Stores for a row, at `width` columns from `first`. `known` holds what stands for the reductions."""
        place = {self.chain.row: self.first_row + row}
        inside = make.call("lt", place[self.chain.row], self.chain.row.extent)
        if column is not None:
            place[column] = first + lane(width)
            inside = make.all_of([inside, _within(first, width, column.extent)])
        stores = [moved(walk.map_expressions(store, walk.replacer(known.get)), place) for store in self.stores(column)]
        self.code.store_all(stores if inside is TRUE else [restricted(store, inside) for store in stores])


def _slope(test: Expr, index: Index) -> int:
    """How much a step of the index favours a linear test."""
    return (factor(test.children[0], index) or 0) * (-1 if getattr(test, "name", "") == "lt" else 1)


def _within(first: Expr, width: int, extent: int) -> Expr:
    return make.call("lt", first + lane(width) if extent % width else first, extent)
