"""Writes the kernel of the `chain` schedule. Vector lanes are rows, so a row's maximum and sums stay within its lane.

Both products are then the same tile of vector accumulators, times numbers from the staged right operand. On a CPU one
work-item does it all in private memory, and with `direct` it reads a plain right operand where it lies, so that waiting
for memory overlaps the multiplying. On a GPU, `down` work-items share the rows and `across` share the steps of the
first product and the columns of the second, through local memory.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import STORAGE, component, lane, vector
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import TRUE, Expr, Index, Load
from opgen.compiler.passes.chains import Chain, Operand, Pairing, Total, level
from opgen.compiler.schedules.chain.sweep import Sweep
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.loops import power_below
from opgen.compiler.task import Choice


class Lanes:
    def __init__(self, code: Code, chain: Chain, choice: Choice) -> None:
        self.code, self.chain, self.choice, self.cpu = code, chain, choice, code.target.kind == "cpu"
        self.dtype = chain.pairings[0].node.dtype
        lanes = min(power_below(code.target.vector_width), 16) * 4 // self.dtype.itemsize
        self.width, self.run = (max(lanes, 4), 1) if self.cpu else (4, 4)
        self.base, self.type = STORAGE[self.dtype], vector(STORAGE[self.dtype], self.width)
        self.down, self.across, self.steps = choice["down"], choice["across"], choice["steps"]
        self.vectors, self.line = range(choice["vectors"]), choice["vectors"] * self.down
        self.threads = self.down * self.across
        # Compilers move an unrolled loop's reads to its start, and each then holds registers.
        self.unroll = (2, 4) if code.target.few_registers else (4, 4 * self.run)
        self.sweep = Sweep(code, chain, self.line * self.width, self.steps * self.across, code.task.general)
        self.item = code.index(self.threads, "item") if self.threads > 1 else make.const(0)
        self.y, self.x = self.item % self.down, self.item // self.down
        self.wide = [total for total in chain.totals if total.right]

    def emit(self) -> Kernel:
        code, chain, sweep = self.code, self.chain, self.sweep
        self.lefts = {left: self._stage_left(left) for left in dict.fromkeys(each.left for each in chain.pairings)}
        self.rights = self._room_for_rights()
        self.weights = {total: self._shared(sweep.steps * self.line) for total in self.wide}
        self.exchange = self._shared(self.across * self.line) if self._exchanges else ""
        self.sums = {total: self._private(self._columns(total.right), "0") for total in chain.totals}
        self.peaks = self._private(1, "-INFINITY") if chain.peak else ""
        with sweep.tiles():
            self._barrier()
            self._stage_rights()
            self._barrier()
            products = {pairing: self._pair(pairing) for pairing in chain.pairings}
            factors = self._weigh(products)
            self._barrier()
            for total in self.wide:
                self._gather(total, factors if total.rescaled else ())
        self._finish()
        hint = self.type if self.cpu else ""
        return code.kernel(str(self.choice), sweep.groups, self.threads, alone=True, hint=hint)

    @property
    def _exchanges(self) -> bool:
        return self.across > 1 and (self.chain.peak is not None or len(self.wide) < len(self.chain.totals))

    def _room_for_rights(self) -> dict[Operand, str]:
        staged = (right for right in self.chain.rights if not self._is_direct(right))
        return {right: self._shared(self.sweep.steps * self._pitch(right) // self.width) for right in staged}

    def _is_direct(self, right: Operand) -> bool:
        """Only a staged copy computes or converts each element once."""
        value = right.value
        if not (self.cpu and self.choice.get("direct", 0) and isinstance(value, Load)):
            return False
        return value.guard is TRUE and value.array.dtype is self.dtype and not value.at[0].arrays

    def _columns(self, right: Operand | None) -> int:
        """How many columns one work-item owns."""
        return ceiling(right.along.extent, self.width * self.across) * self.width if right else 1

    def _pitch(self, right: Operand) -> int:
        return self._columns(right) * self.across + self.width

    def _barrier(self) -> None:
        if self.threads > 1:
            self.code.barrier()

    def _shared(self, vectors: int) -> str:
        if not self.cpu:
            return self.code.local(self.base, vectors, self.width)
        self.code.line(f"{self.type} {(name := self.code.name('shared'))}[{vectors}];")
        return name

    def _private(self, count: int, start: str = "") -> str:
        """`count` values for each of this work-item's rows."""
        code, name = self.code, self.code.name("own")
        code.line(f"{self.type} {name}[{count}][{len(self.vectors)}];")
        if start:
            with self._unrolled(count) as at:
                code.line(" ".join(f"{name}[{code.value(at)}][{n}] = {start};" for n in self.vectors))
        return name

    @contextmanager
    def _unrolled(self, count: int) -> Iterator[Index]:
        """A GPU keeps private arrays in registers only if every subscript is a constant."""
        with self.code.loop(count, unroll=0 if self.cpu else min(count, 16), constant=True) as index:
            yield index

    @contextmanager
    def _dealt(self, count: int) -> Iterator[Expr]:
        """Shares `count` pieces of work among the work-items."""
        with self._unrolled(ceiling(count, self.threads)) as turn:
            number = turn * self.threads + self.item
            with self.code.when(make.call("lt", number, count)):
                yield self.code.index(count, self.code.value(number))

    def _slot(self, line: Expr, n: int) -> str:
        return self.code.value(line * self.line + n * self.down + self.y)

    def _rows(self, n: int) -> Expr:
        return (n * self.down + self.y) * self.width + lane(self.width)

    def _vector(self, text: str) -> Expr:
        return self.code.adopt(self.code.let(self.type, text), self.dtype, self.width)

    def _text(self, value: Expr) -> str:
        return self.code.as_type(value, self.base, self.width)

    def _stage_left(self, left: Operand) -> str:
        code, width = self.code, self.width
        chunks = ceiling(left.along.extent, width)
        name = self._shared(chunks * width * self.line)
        with self._dealt(chunks * self.line) as number:
            rows, first = number % self.line, number // self.line * width
            tile = [self._text(self.sweep.left(left, rows * width + n, first, width)) for n in range(width)]
            for n, column in enumerate(code.transposed(self.base, tile)):
                code.line(f"{name}[{code.value((first + n) * self.line + rows)}] = {column};")
        return name

    def _stage_rights(self) -> None:
        for right, name in self.rights.items():
            chunks = self._pitch(right) // self.width - 1
            with self._dealt(self.sweep.steps * chunks) as number:
                step, chunk = number // chunks, number % chunks
                value = self._text(self.sweep.right(right, step, chunk * self.width, self.width))
                self.code.line(f"{name}[{self.code.value(step * (chunks + 1) + chunk)}] = {value};")

    def _numbers(self, right: Operand, step: Expr, first: Expr) -> list[str]:
        """A run of neighbours from the right operand."""
        code, at = self.code, step * self._pitch(right) + first
        if right not in self.rights:
            return [code.value(self.sweep.number(right, step, first))]
        if self.cpu:
            return [code.let(self.base, f"(({self.base}*){self.rights[right]})[{code.value(at)}]")]
        run = code.let(self.type, f"{self.rights[right]}[{code.value(at // self.run)}]")
        return [component(run, self.run, n) for n in range(self.run)]

    def _tile(self, height: int) -> list[list[str]]:
        return [[self.code.let(self.type, "0", "sum") for _ in self.vectors] for _ in range(height)]

    def _multiply(self, tile: Sequence[Sequence[str]], numbers: Sequence[str], shared: str, line: Expr) -> None:
        vectors = [self.code.let(self.type, f"{shared}[{self._slot(line, n)}]") for n in self.vectors]
        for sums, number in zip(tile, numbers, strict=True):
            for total, other in zip(sums, vectors, strict=True):
                self.code.line(f"{total} = ({self.type}){number} * {other} + {total};")

    def _pair(self, pairing: Pairing) -> str:
        """The inner products of this work-item's rows and steps."""
        code, products, height = self.code, self._private(self.steps), math.gcd(self.steps, self.choice["height"])
        with self._unrolled(self.steps // height) as band:
            owns = [band * height + n for n in range(height)]
            if pairing.right in self.rights or not self.sweep.is_ragged:
                self._band(pairing, products, owns)
            else:
                # Clamping each step to the last one instead would cost PoCL all that reading in place gains.
                with code.when(whole := self.sweep.has(owns[-1])):
                    self._band(pairing, products, owns)
                with code.when(make.call("not", whole)), self._unrolled(height) as n:
                    self._keep(products, owns[0] + n, ["0"] * len(self.vectors))
                    with code.when(self.sweep.has(owns[0] + n)):
                        self._band(pairing, products, [owns[0] + n])
        return products

    def _band(self, pairing: Pairing, products: str, owns: Sequence[Expr]) -> None:
        tile = self._tile(len(owns))
        with self.code.loop(ceiling(pairing.left.along.extent, self.run), unroll=self.unroll[0], constant=True) as k:
            runs = [self._numbers(pairing.right, own * self.across + self.x, k * self.run) for own in owns]
            for n in range(self.run):
                self._multiply(tile, [run[n] for run in runs], self.lefts[pairing.left], k * self.run + n)
        for own, sums in zip(owns, tile, strict=True):
            self._keep(products, own, sums)

    def _keep(self, products: str, own: Expr, sums: Sequence[str]) -> None:
        self.code.line(" ".join(f"{products}[{self.code.value(own)}][{n}] = {sums[n]};" for n in self.vectors))

    def _weigh(self, products: dict[Pairing, str]) -> Sequence[str]:
        """Makes the weights and adds up the rows' sums. Gives the factors by which older sums have to shrink."""
        code, chain, peak = self.code, self.chain, self.chain.peak

        def points(visit: Callable[[Index, int, Expr, dict[Expr, Expr]], None]) -> None:
            with self._unrolled(self.steps) as own:
                for n in self.vectors:
                    at = f"[{code.value(own)}][{n}]"
                    known: dict[Expr, Expr] = {p.node: self._vector(name + at) for p, name in products.items()}
                    visit(own, n, own * self.across + self.x, known)

        def raise_peak(own: Index, n: int, step: Expr, known: dict[Expr, Expr]) -> None:
            assert peak is not None
            score = self.sweep.term(peak.body, "max", self._rows(n), step, known)
            code.line(f"{highest[n]} = {self._text(make.call('max', self._vector(highest[n]), score))};")

        def weigh(own: Index, n: int, step: Expr, known: dict[Expr, Expr]) -> None:
            known |= {level(peak): levels[n]} if peak else {}
            for total in chain.totals:
                weight = self._text(self.sweep.term(total.weight, "sum", self._rows(n), step, known))
                place = f"{self.weights[total]}[{self._slot(step, n)}] =" if total.right else f"{fresh[total][n]} +="
                code.line(f"{place} {weight};")

        factors: list[str] = []
        if peak is not None:
            olds = [self._vector(f"{self.peaks}[0][{n}]") for n in self.vectors]
            highest = [code.let(self.type, self._text(old)) for old in olds]
            points(raise_peak)
            news = self._across(highest, "max")
            levels = [level(new) for new in news]
            for n, (old, new) in enumerate(zip(olds, news, strict=True)):
                factors.append(self._text(make.call("exp", old - levels[n])))
                code.line(f"{self.peaks}[0][{n}] = {self._text(new)};")
        fresh = {total: self._tile(1)[0] for total in chain.totals if not total.right}
        points(weigh)
        for total, sums in fresh.items():
            self._add(total, make.const(0), sums, factors if total.rescaled else ())
        return factors

    def _add(self, total: Total, column: Expr, sums: Sequence[str], factors: Sequence[str]) -> None:
        for n, fresh in enumerate(sums):
            old = f"{self.sums[total]}[{self.code.value(column)}][{n}]"
            self.code.line(f"{old} = {old}{f' * {factors[n]}' if factors else ''} + {fresh};")

    def _across(self, values: Sequence[str], combine: str) -> list[Expr]:
        """Folds the values of the work-items that share rows."""
        code = self.code
        if self.across == 1:
            return [self._vector(value) for value in values]
        for n, value in enumerate(values):
            code.line(f"{self.exchange}[{self._slot(self.x, n)}] = {value};")
        code.barrier()
        folded = [code.let(self.type, f"{self.exchange}[{self._slot(make.const(0), n)}]") for n in self.vectors]
        with self._unrolled(self.across - 1) as other:
            for n, name in enumerate(folded):
                theirs = self._vector(f"{self.exchange}[{self._slot(other + 1, n)}]")
                code.line(f"{name} = {self._text(make.call(combine, self._vector(name), theirs))};")
        return [self._vector(name) for name in folded]

    def _gather(self, total: Total, factors: Sequence[str]) -> None:
        """Adds the weights times the right operand to this work-item's rows and columns."""
        assert total.right is not None
        count = self._columns(total.right)
        height = math.gcd(count, self.choice["height"])
        with self._unrolled(count // height) as band:
            tile = self._tile(height)
            with self.sweep.each_step(self.unroll[1], padded=total.right in self.rights) as step:
                firsts = (self._column(band * height + n) for n in range(0, height, self.run))
                numbers = [number for first in firsts for number in self._numbers(total.right, step, first)]
                self._multiply(tile, numbers, self.weights[total], step)
            for n, sums in enumerate(tile):
                self._add(total, band * height + n, sums, factors)

    def _column(self, own: Expr) -> Expr:
        return own if self.across == 1 else (own // self.width * self.across + self.x) * self.width + own % self.width

    def _finish(self) -> None:
        code, chain = self.code, self.chain
        known: list[dict[Expr, Expr]] = [{} for _ in self.vectors]
        for total in (total for total in chain.totals if not total.right):
            self._barrier()
            for n, value in enumerate(self._across([f"{self.sums[total]}[0][{n}]" for n in self.vectors], "add")):
                known[n][total.node] = value
        for n in self.vectors:
            known[n] |= {chain.peak: self._vector(f"{self.peaks}[0][{n}]")} if chain.peak else {}
            if self.sweep.stores(None):
                with code.when(make.call("eq", self.x, 0)):
                    self.sweep.finish(self._rows(n), known[n])
            for column in dict.fromkeys(total.column for total in self.wide if total.column):
                self._finish_columns(column, n, known[n])

    def _finish_columns(self, column: Index, n: int, known: dict[Expr, Expr]) -> None:
        """Turns square tiles of sums, so that lanes are columns when they are stored."""
        code, width = self.code, self.width
        totals = [total for total in self.wide if total.column is column]
        by_row: dict[Expr, str] = {}

        def note(node: Expr) -> Expr | None:
            if node.reduces and column not in node.free:
                by_row[node] = self._listed(self.sweep.at_row(node, self._rows(n), known))
            return None if node.reduces and node not in (*by_row, *(total.node for total in totals)) else node

        for store in self.sweep.stores(column):
            walk.replacer(note)(store.value)
        with self._unrolled(self._columns(totals[0].right) // width) as chunk:
            tiles = {}
            for total in totals:
                sums = [f"{self.sums[total]}[{code.value(chunk * width + at)}][{n}]" for at in range(width)]
                tiles[total.node] = self._array(self.type, code.transposed(self.base, sums))
            with self._unrolled(width) as row:
                here = {node: self._vector(f"{name}[{code.value(row)}]") for node, name in tiles.items()}
                for node, name in by_row.items():
                    number = code.adopt(code.let(self.base, f"{name}[{code.value(row)}]"), self.dtype)
                    here[node] = make.cast(number, node.dtype)
                first_row = (n * self.down + self.y) * width
                self.sweep.finish(first_row + row, here, column, self._column(chunk * width), width)

    def _listed(self, value: Expr) -> str:
        """An array of the value's lanes."""
        whole = self.code.let(self.type, self._text(make.cast(value, self.dtype)))
        return self._array(self.base, [component(whole, self.width, n) for n in range(self.width)])

    def _array(self, ctype: str, values: Sequence[str]) -> str:
        """Mesa keeps an array out of registers if it starts from a list in braces."""
        name = self.code.name("listed")
        self.code.line(f"{ctype} {name}[{len(values)}];")
        self.code.line(" ".join(f"{name}[{n}] = {value};" for n, value in enumerate(values)))
        return name
