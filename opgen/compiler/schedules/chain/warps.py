"""The chain schedule on tensor cores. A warp owns 16 rows, and the weights never leave its registers.

The fragment in which `mma.sync` returns scores is, but for rounding or an order of the steps, the one in which it
takes the weights.
"""

from __future__ import annotations

from collections.abc import Sequence

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import Accumulator
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import component, vector
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Load, Reducer
from opgen.compiler.passes.chains import Chain, Operand, Pairing, Total, level
from opgen.compiler.schedules.chain.sweep import REASON, Sweep
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.warp import load_matrices, multiply_fragments
from opgen.compiler.schedules.teams import WARP, fold_team
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

_REGISTERS = 216
# Tensor cores cut the low bits off. That bias would not cancel where a gradient subtracts a weighted mean.
_ROUND = """uint og_tf32(float value) {
    uint bits; asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(value)); return bits;
}"""
# Four sums of a fragment of 16 rows by 8: two neighbours in a row, and two more 8 rows further down.
Fragment = list[str]


def _element_type(task: Task, target: Target, chain: Chain | None) -> DType | None:
    if chain is None or "mma" not in target.features or chain.pairings[0].node.dtype is not DType.float32:
        return None
    stored = all(isinstance(each.value, Load) and each.value.array.dtype is DType.bfloat16 for each in chain.rights)
    return DType.bfloat16 if stored or task.precision == "bf16" else DType.float32 if task.precision == "tf32" else None


def space(task: Task, target: Target) -> Space | None:
    chain = Chain.of(task.stores, task.outer)
    if chain is None or _element_type(task, target, chain) is None:
        return None
    default = Choice.of("chain_mma", {"group": 128, "steps": 64 if len(chain.pairings) == 1 else 32})
    seeds = (default.changed(steps=32), default.changed(steps=16))
    return Space(default, {"steps": (16, 32, 64, 128), "group": (32, 64, 128, 256)}, seeds, REASON)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    chain = Chain.of(task.stores, task.outer)
    if chain is None or (element := _element_type(task, target, chain)) is None:
        raise Unfit
    return [_Warps(Code(task, target), chain, element, choice).emit()]


def _padded(operand: Operand) -> int:
    return ceiling(operand.along.extent, 16) * 16


class _Warps:
    def __init__(self, code: Code, chain: Chain, element: DType, choice: Choice) -> None:
        self.code, self.chain, self.element, self.choice = code, chain, element, choice
        self.threads, self.steps, self.lanes = choice["group"], choice["steps"], 16 // element.itemsize
        held = sum(_padded(each.left) * 2 // self.lanes + self.steps // 2 for each in chain.pairings)
        if held + sum(_padded(total.right) // 2 for total in chain.totals if total.right) > _REGISTERS:
            raise Unfit
        self.sweep = Sweep(code, chain, self.threads // WARP * 16, self.steps)
        self.item = code.index(self.threads, "item")
        self.member, self.quad = self.item % WARP, self.item % 4
        self.rows = [self.item // WARP * 16 + self.member // 4 + half for half in (0, 8)]

    def emit(self) -> Kernel:
        code, chain = self.code, self.chain
        self.staged = {right: code.local("uint", self.steps * self._pitch(right), 4) for right in chain.rights}
        lefts = {left: self._left(left) for left in dict.fromkeys(each.left for each in chain.pairings)}
        self.columns = {t: self._fragments(_padded(t.right)) for t in chain.totals if t.right}
        self.sums = {t: [code.let("float", "0", "sum") for _ in self.rows] for t in chain.totals if not t.right}
        self.peaks = [code.let("float", "-INFINITY", "peak") for _ in self.rows if chain.peak]
        with self.sweep.tiles():
            chunks = {right: self._fetch(right) for right in chain.rights}
            code.barrier()
            for right, found in chunks.items():
                for place, live, bits in found:
                    with code.when(live):
                        code.line(f"{self.staged[right]}[{code.value(place)}] = {bits};")
            code.barrier()
            points = self._points({pairing: self._pair(pairing, lefts[pairing.left]) for pairing in chain.pairings})
            levels = self._raise_peaks(points)
            for total in chain.totals:
                weights = [
                    code.as_type(
                        self.sweep.term(total.weight, "sum", self.rows[half], step, known | levels[half]), "float", 1
                    )
                    for half, step, known in points
                ]
                if total.right:
                    self._gather(total, weights)
                for (half, _, _), weight in zip(points, () if total.right else weights, strict=False):
                    code.line(f"{self.sums[total][half]} += {weight};")
        self._finish()
        return code.kernel(str(self.choice), self.sweep.groups, self.threads, alone=True)

    def _pitch(self, right: Operand) -> int:
        """In chunks of 16 bytes. An odd number puts eight lines in different banks."""
        return _padded(right) // self.lanes + 1

    def _number(self, text: str) -> Expr:
        return self.code.adopt(self.code.let("float", text), DType.float32)

    def _fragments(self, columns: int) -> list[Fragment]:
        return [[self.code.let("float", "0", "sum") for _ in range(4)] for _ in range(columns // 8)]

    def _bits(self, text: str, width: int) -> str:
        """Floats as words of the element type."""
        code, words = self.code, vector("uint", width * self.element.itemsize // 4)
        value = code.let(vector("float", width), text)
        if self.element is DType.bfloat16:
            return code.let(words, f"as_{words}({memory.bfloat16_bits(code, value, width)})")
        code.helpers["og_tf32"] = _ROUND
        return code.let(
            words, f"({words})({', '.join(f'og_tf32({component(value, width, n)})' for n in range(width))})"
        )

    def _read(self, value: Expr, width: int) -> str:
        return self._bits(self.code.as_type(value, "float", width), width)

    def _left(self, left: Operand) -> list[list[str]]:
        width = self.lanes // 4
        return [
            [
                self._read(self.sweep.left(left, row, self.quad * width + chunk, width), width)
                for chunk in (first, first + self.lanes)
                for row in self.rows
            ]
            for first in range(0, _padded(left), 2 * self.lanes)
        ]

    def _fetch(self, right: Operand) -> list[tuple[Expr, Expr, str]]:
        """This work-item's chunks of the tile: where each goes, whether it exists, and its bits."""
        chunks, found = self._pitch(right) - 1, []
        for number in (self.item + turn for turn in range(0, self.steps * chunks, self.threads)):
            step, chunk = number // chunks, number % chunks
            bits = self._read(self.sweep.right(right, step, chunk * self.lanes, self.lanes), self.lanes)
            found.append((step * (chunks + 1) + chunk, make.call("lt", number, self.steps * chunks), bits))
        return found

    def _address(self, right: Operand, line: Expr, chunk: Expr | int) -> str:
        return f"(uint)(ulong){self.staged[right]} + {self.code.value((line * self._pitch(right) + chunk) * 16)}"

    def _pair(self, pairing: Pairing, left: Sequence[Sequence[str]]) -> list[Fragment]:
        products, line = self._fragments(self.steps), self.member % 8 + self.member // 16 * 8
        for depth, words in enumerate(left):
            for first in range(0, self.steps, 16):
                address = self._address(pairing.right, line + first, self.member // 8 % 2 + 2 * depth)
                right = load_matrices(self.code, address, False)
                for half in (0, 1):
                    multiply_fragments(
                        self.code, self.element, products[first // 8 + half], words, right[2 * half :][:2]
                    )
        return products

    def _points(self, products: dict[Pairing, list[Fragment]]) -> list[tuple[int, Expr, dict[Expr, Expr]]]:
        """In the order of the fragments: which of the two rows, the step, and the products there."""
        return [
            (
                at // 2,
                self.quad * 2 + (8 * number + at % 2),
                {pairing.node: self._number(sums[number][at]) for pairing, sums in products.items()},
            )
            for number in range(self.steps // 8)
            for at in range(4)
        ]

    def _in_row(self, reducer: Reducer, start: str, terms: Sequence[Expr] = ()) -> Expr:
        """A fold over the four work-items that share a row."""
        total = Accumulator(self.code, reducer, DType.float32, 1, [start])
        for term in terms:
            total.add(term, term)
        fold_team(self.code, total, self.quad, 4, 1, self.threads)
        return self._number(total.fields[0])

    def _raise_peaks(self, points: Sequence[tuple[int, Expr, dict[Expr, Expr]]]) -> list[dict[Expr, Expr]]:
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
            new = self._in_row("max", name, scores)
            factor = code.value(make.call("exp", self._number(name) - level(new)))
            older = [sums[half] for total, sums in self.sums.items() if total.rescaled]
            older += [s for t, row in self.columns.items() if t.rescaled for sums in row for s in sums[2 * half :][:2]]
            code.line(" ".join([f"{name} = {code.value(new)};", *(f"{each} *= {factor};" for each in older)]))
            levels.append({level(peak): level(new)})
        return levels

    def _gather(self, total: Total, weights: Sequence[str]) -> None:
        code, right, sums = self.code, total.right, self.columns[total]
        assert right is not None
        if self.element is DType.bfloat16:
            words = [self._bits(f"(float2)({a}, {b})", 2) for a, b in zip(weights[::2], weights[1::2], strict=True)]
            for first in range(0, self.steps, 16):
                for column in range(0, len(sums), 2):
                    address = self._address(right, self.member % 16 + first, self.member // 16 + column)
                    others = load_matrices(code, address, True)
                    for half in (0, 1):
                        own = words[first // 4 :][:4]
                        multiply_fragments(code, self.element, sums[column + half], own, others[2 * half :][:2])
            return
        # The fragment's two halves take the even and the odd steps, which is how the scores arrived.
        for first in range(0, self.steps, 8):
            words = [self._bits(weights[first // 2 + at], 1) for at in (0, 2, 1, 3)]
            for column, fragment in enumerate(sums):
                lines = (self.quad * 2 + (first + odd) for odd in (0, 1))
                places = (line * self._pitch(right) * 4 + self.member // 4 + column * 8 for line in lines)
                others = [f"((__local uint*){self.staged[right]})[{code.value(place)}]" for place in places]
                multiply_fragments(code, self.element, fragment, words, others)

    def _finish(self) -> None:
        code, chain = self.code, self.chain
        for half, row in enumerate(self.rows):
            known = {total.node: self._in_row("sum", sums[half]) for total, sums in self.sums.items()}
            known |= {chain.peak: self._number(self.peaks[half])} if chain.peak else {}
            for column in dict.fromkeys(total.column for total in self.columns if total.column):
                for number in range(ceiling(column.extent, 8)):
                    pairs = {
                        total.node: code.let("float2", f"(float2)({', '.join(sums[number][2 * half :][:2])})")
                        for total, sums in self.columns.items()
                        if total.column is column
                    }
                    here = {node: code.adopt(name, DType.float32, 2) for node, name in pairs.items()}
                    self.sweep.finish(row, known | here, column, self.quad * 2 + 8 * number, 2)
            if self.sweep.stores(None):
                with code.when(make.call("eq", self.quad, 0)):
                    self.sweep.finish(row, known)
