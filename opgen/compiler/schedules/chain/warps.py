"""The chain schedule on tensor cores. A warp owns 16 rows, and the weights never leave its registers.

The fragment in which `mma.sync` returns scores is, but for rounding or an order of the steps, the one in which it
takes the weights. Wide operands would overflow the registers. With `staged`, the rows' own operands then stay in local
memory, and with `pieces`, several warps make the same scores and share the columns.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial, reduce

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import Accumulator
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Reducer
from opgen.compiler.passes.chains import Chain, Operand, Pairing, Total, level
from opgen.compiler.schedules.chain.fragments import Format, Fragment, Staged, Words, fragments
from opgen.compiler.schedules.chain.rough import RoughCode
from opgen.compiler.schedules.chain.sweep import REASON, Sweep
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.thirds import FEWEST_FLOPS, THIRDS
from opgen.compiler.schedules.teams import WARP, fold_team
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_REGISTERS = 216
# The widest operands that two pairings hold well in registers.
_NARROW = 64
# Which of a work-item's two rows, the step, and the products there.
_Point = tuple[int, Expr, dict[Expr, Expr]]


def format_of(task: Task, target: Target, chain: Chain | None) -> Format | None:
    if chain is None or "mma" not in target.features or chain.pairings[0].node.dtype is not DType.float32:
        return None
    if chain.is_stored_narrow or task.precision == "bf16":
        return Format(DType.bfloat16)
    if task.precision == "tf32":
        return Format(DType.float32)
    # Before Hopper, six products on tensor cores are no faster than one by multiply-adds.
    return Format(DType.bfloat16, THIRDS) if "wgmma" in target.features else None


def space(task: Task, target: Target) -> Space | None:
    chain = Chain.of(task.stores, task.outer)
    if chain is None or (form := format_of(task, target, chain)) is None:
        return None
    held = Choice.of("chain_mma", {"group": 128, "steps": 32, "staged": 0, "pieces": 1})
    staged, shared = held.changed(staged=1), held.changed(staged=1, pieces=2, group=256)
    starts = [held, staged, shared, shared.changed(steps=16, group=128)]
    if form.planes == THIRDS:
        starts.remove(held)
    elif len(chain.pairings) == 1:
        starts.insert(0, held.changed(steps=64))
    elif max(right.along.extent for right in chain.rights) > _NARROW:
        starts[0] = staged.changed(steps=64 if form.element is DType.bfloat16 else 32)
    default, *seeds = dict.fromkeys(starts)
    values = {"steps": (16, 32, 64, 128), "group": (32, 64, 128, 256), "staged": (0, 1), "pieces": (1, 2, 4)}
    return Space(default, values, tuple(seeds), REASON, form.planes == 1 or task.flops >= FEWEST_FLOPS)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    chain = Chain.of(task.stores, task.outer)
    if chain is None or (form := format_of(task, target, chain)) is None:
        raise Unfit
    return [Warps(code_for(task, target, form), chain, form, choice).emit()]


def code_for(task: Task, target: Target, form: Format) -> Code:
    return Code(task, target) if form.planes == THIRDS else RoughCode(task, target)


class Warps:
    """A subclass may bring the operands and multiply them in its own way, through the public methods."""

    def __init__(self, code: Code, chain: Chain, form: Format, choice: Choice) -> None:
        self.code, self.chain, self.form, self.choice = code, chain, form, choice
        self.threads, self.steps, self.pieces = choice["group"], choice["steps"], choice.get("pieces", 1)
        lefts = sum(self.padded(each.left) * 2 // form.lanes * form.planes for each in chain.pairings)
        sums = sum(self.padded(total.right) // 2 // self.pieces for total in chain.totals if total.right)
        self.held = lefts * (not self.stages_lefts()) + len(chain.pairings) * self.steps // 2 + sums
        if self.held > _REGISTERS or self.threads < WARP * self.pieces:
            raise Unfit
        self.sweep = Sweep(code, chain, self.threads // WARP // self.pieces * 16, self.steps, balanced=True)
        self.item = code.index(self.threads, "item")
        self.member, self.quad, self.piece = self.item % WARP, self.item % 4, self.item // WARP % self.pieces
        self.top = self.item // (WARP * self.pieces) * 16
        self.rows = [self.top + self.member // 4 + half for half in (0, 8)]

    def stages_lefts(self) -> bool:
        return bool(self.choice.get("staged", 0))

    def padded(self, operand: Operand) -> int:
        return ceiling(operand.along.extent, 16 * self.pieces) * 16 * self.pieces

    def emit(self) -> Kernel:
        code, chain = self.code, self.chain
        self.prepare()
        self.columns = {t: fragments(code, self.padded(t.right) // self.pieces) for t in chain.totals if t.right}
        self.sums = {t: [code.let("float", "0", "sum") for _ in self.rows] for t in chain.totals if not t.right}
        self.peaks = [code.let("float", "-INFINITY", "peak") for _ in self.rows if chain.peak]
        with self.tiles() as products:
            self.gather(self._weights(self._points(products)))
        self._finish()
        return self.kernel()

    def prepare(self) -> None:
        code, chain = self.code, self.chain
        self.rights = {right: Staged(code, self.form, self.steps, self.padded(right)) for right in chain.rights}
        self.lefts = {left: self._left(left) for left in dict.fromkeys(each.left for each in chain.pairings)}

    @contextmanager
    def tiles(self) -> Iterator[dict[Pairing, list[Fragment]]]:
        """Loops over the tiles. Gives the products of each pairing."""
        with self.sweep.tiles():
            fetched = [each.fetch(self.item, partial(self.sweep.right, right)) for right, each in self.rights.items()]
            self.code.barrier()
            for publish in fetched:
                publish()
            self.code.barrier()
            yield {pairing: self._pair(pairing, self.lefts[pairing.left]) for pairing in self.chain.pairings}

    def gather(self, weights: Mapping[Total, Sequence[str]]) -> None:
        for total, own in weights.items():
            self._gather(total, own)

    def kernel(self) -> Kernel:
        return self.code.kernel(str(self.choice), self.sweep.groups, self.threads, alone=True)

    def _weights(self, points: Sequence[_Point]) -> dict[Total, list[str]]:
        """Those of the totals that have columns. The others are added up here."""
        code = self.code
        weights = {total: [code.let("float", "0", "weight") for _ in points] for total in self.columns}
        subtotals = {total: [code.let("float", "0", "subtotal") for _ in self.rows] for total in self.sums}
        for _ in self.sweep.cases(bool(self.choice.get("branch", 0))):
            levels = self._raise_peaks(points)
            for (number, (half, step, known)), total in itertools.product(enumerate(points), self.chain.totals):
                term = self.sweep.term(total.weight, "sum", self.rows[half], step, known | levels[half])
                start = f"{weights[total][number]} =" if total.right else f"{subtotals[total][half]} +="
                code.line(f"{start} {code.as_type(term, 'float', 1)};")
        for total, own in subtotals.items():
            code.line(" ".join(f"{name} += {part};" for name, part in zip(self.sums[total], own, strict=True)))
        return weights

    def _number(self, text: str) -> Expr:
        return self.code.adopt(self.code.let("float", text), DType.float32)

    def _words(self, floats: Sequence[str], width: int) -> Words:
        return list(zip(*(self.form.bits(self.code, each, width) for each in floats), strict=True))

    def _left(self, left: Operand) -> Callable[[int], Words]:
        """The warp's rows at each step along the depth."""
        code, lanes = self.code, self.form.lanes
        if self.stages_lefts():
            staged = Staged(code, self.form, self.sweep.rows, self.padded(left))
            staged.fetch(self.item, partial(self.sweep.left, left))()
            return lambda k: staged.matrices(self.top + self.member % 16, self.member // 16 + 2 * k)
        width, held = lanes // 4, []
        for first in range(0, self.padded(left), 2 * lanes):
            places = ((row, self.quad * width + chunk) for chunk in (first, first + lanes) for row in self.rows)
            values = [code.as_type(self.sweep.left(left, row, at, width), "float", width) for row, at in places]
            held.append(self._words(values, width))
        return held.__getitem__

    def _pair(self, pairing: Pairing, left: Callable[[int], Words]) -> list[Fragment]:
        products, line = fragments(self.code, self.steps), self.member % 8 + self.member // 16 * 8
        staged = self.rights[pairing.right]

        def right(k: int, fragment: int) -> Words:
            return staged.matrices(line + 8 * fragment, self.member // 8 % 2 + 2 * k)

        self.form.multiply(self.code, products, staged.chunks // 2, left, right)
        return products

    def _points(self, products: dict[Pairing, list[Fragment]]) -> list[_Point]:
        """In the order of the fragments."""
        return [
            (
                at // 2,
                self.quad * 2 + (8 * number + at % 2),
                {pairing.node: self._number(sums[number][at]) for pairing, sums in products.items()},
            )
            for number in range(self.steps // 8)
            for at in range(4)
        ]

    def _in_row(self, reducer: Reducer, start: str) -> Expr:
        """A fold over the four work-items that share a row."""
        total = Accumulator(self.code, reducer, DType.float32, 1, [start])
        fold_team(self.code, [total], self.quad, 4, 1, self.threads)
        return self._number(total.fields[0])

    def _raise_peaks(self, points: Sequence[_Point]) -> list[dict[Expr, Expr]]:
        """Takes in the tile's scores, shrinks the older sums to match, and gives each row's new level."""
        code, peak = self.code, self.chain.peak
        if peak is None:
            return [{}, {}]
        levels = []
        for half, name in enumerate(self.peaks):
            scores = [
                self.sweep.term(peak.body, "max", self.rows[half], at, known)
                for own, at, known in points
                if own == half
            ]
            new = self._in_row("max", code.value(reduce(partial(make.call, "max"), scores, self._number(name))))
            factor = code.value(make.call("exp", self._number(name) - level(new)))
            older = [sums[half] for total, sums in self.sums.items() if total.rescaled]
            older += [s for t, row in self.columns.items() if t.rescaled for sums in row for s in sums[2 * half :][:2]]
            code.line(" ".join([f"{name} = {code.value(new)};", *(f"{each} *= {factor};" for each in older)]))
            levels.append({level(peak): level(new)})
        return levels

    def in_pairs(self, weights: Sequence[str], k: int) -> Words:
        return self._words([f"(float2)({', '.join(weights[8 * k + at :][:2])})" for at in (0, 2, 4, 6)], 2)

    def _gather(self, total: Total, weights: Sequence[str]) -> None:
        assert total.right is not None
        staged, sums, in_pairs = self.rights[total.right], self.columns[total], self.form.element is DType.bfloat16
        own = self.piece * len(sums)

        def left(k: int) -> Words:
            if in_pairs:
                return self.in_pairs(weights, k)
            # The fragment's two halves take the even and the odd steps, which is how the scores arrived.
            return self._words([weights[4 * k + at] for at in (0, 2, 1, 3)], 1)

        def right(k: int, fragment: int) -> Words:
            if in_pairs:
                return staged.matrices(self.member % 16 + 16 * k, self.member // 16 + own + fragment, transposed=True)
            columns = ((own + fragment + half) * 8 + self.member // 4 for half in (0, 1))
            return [[staged.word(self.quad * 2 + (8 * k + odd), column) for column in columns for odd in (0, 1)]]

        self.form.multiply(self.code, sums, self.steps // (2 * self.form.lanes), left, right)

    def _finish(self) -> None:
        code, chain = self.code, self.chain
        for half, row in enumerate(self.rows):
            known = {total.node: self._in_row("sum", sums[half]) for total, sums in self.sums.items()}
            known |= {chain.peak: self._number(self.peaks[half])} if chain.peak else {}
            for column in dict.fromkeys(total.column for total in self.columns if total.column):
                count = ceiling(column.extent, 16 * self.pieces) * 2
                for number in range(min(count, ceiling(column.extent, 8))):
                    pairs = {
                        total.node: code.let("float2", f"(float2)({', '.join(sums[number][2 * half :][:2])})")
                        for total, sums in self.columns.items()
                        if total.column is column
                    }
                    here = {node: code.adopt(name, DType.float32, 2) for node, name in pairs.items()}
                    self.sweep.finish(row, known | here, column, self.quad * 2 + (self.piece * count + number) * 8, 2)
            if self.sweep.stores(None):
                with code.when(make.call("eq", self.quad + self.piece, 0)):
                    self.sweep.finish(row, known)
