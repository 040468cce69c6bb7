"""Accumulators, and reductions that one work-item runs by itself."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from opgen.compiler.codegen import spelling
from opgen.compiler.codegen.spelling import vector, width_of
from opgen.compiler.ir import affine, make
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Call, Expr, Index, Reduce, Reducer

if TYPE_CHECKING:
    from opgen.compiler.codegen.code import Code

# A float sum adds at most about this many terms to one accumulator, so that small terms are not rounded away.
BLOCK = 64
COMBINERS = {"sum": "add", "prod": "mul", "max": "max", "min": "min"}


class Accumulator:
    """A running fold in `width` lanes. An arg form has two fields: the best value and its position."""

    def __init__(self, code: Code, reducer: Reducer, dtype: DType, width: int, start: Sequence[str] = ()) -> None:
        self.code, self.reducer, self.dtype, self.width = code, reducer, dtype, width
        # With terms that come in the order of their positions, a later one never wins a tie.
        self.in_order = False
        self.base = {"bool": "int", "int": "long"}.get(dtype.kind) or spelling.STORAGE[dtype]
        # A position is as wide as its value, so that one mask selects both.
        self.bases = [self.base, "int" if self.base == "float" else "long"][: 1 + reducer.startswith("arg")]
        if not start:
            start = [code.as_type(make.identity(reducer, dtype), self.base, width), "0"]
        self.fields = [code.let(vector(b, width), text, "acc") for b, text in zip(self.bases, start, strict=False)]

    @staticmethod
    def of(code: Code, node: Reduce, width: int) -> Accumulator:
        long = node.reducer.startswith("arg") and spelling.base_type(node) == "long"
        return Accumulator(code, node.reducer, DType.float64 if long and code.target.fp64 else node.body.dtype, width)

    @property
    def blocked(self) -> bool:
        return self.reducer == "sum" and self.dtype.kind == "float"

    def inner(self) -> Accumulator:
        """Where the next block of terms goes."""
        return Accumulator(self.code, self.reducer, self.dtype, self.width) if self.blocked else self

    def close(self, inner: Accumulator) -> None:
        if inner is not self:
            self.merge(inner.fields)

    def add(self, term: Expr, position: Expr) -> None:
        code = self.code
        if self.blocked and isinstance(term, Call) and term.name == "mul" and term not in code.known:
            first, second = (code.as_type(arg, self.base, self.width) for arg in term.args)
            code.line(f"{self.fields[0]} = {first} * {second} + {self.fields[0]};")
        else:
            self.merge(
                [code.as_type(e, base, self.width) for e, base in zip((term, position), self.bases, strict=False)]
            )

    def merge(self, other: Sequence[str]) -> None:
        best, new, ctype = self.fields[0], other[0], vector(self.base, self.width)
        if self.reducer in COMBINERS:
            self.code.line(
                f"{best} = {BUILTINS[COMBINERS[self.reducer]].opencl[self.dtype.kind].format(best, new, T=ctype)};"
            )
            return
        wins = self.code.let(vector(self.bases[1], self.width), self._is_beaten_by(other))
        for mine, theirs in zip(self.fields, other, strict=True):
            self.code.line(f"{mine} = {wins} ? {theirs} : {mine};")

    def _is_beaten_by(self, other: Sequence[str]) -> str:
        """The first NaN wins, and otherwise the first of the best values."""
        best, new, sign = self.fields[0], other[0], ">" if self.reducer == "argmax" else "<"
        better, level = f"({new} {sign} {best})", f"({new} == {best})"
        if self.dtype.kind == "float":
            better, level = f"(!({best} {sign}= {new})) & ({best} == {best})", f"({level} | ({new} != {new}))"
        return better if self.in_order else f"({better}) | ({level} & ({other[1]} < {self.fields[1]}))"

    def across_lanes(self) -> Accumulator:
        """The fold of all lanes."""
        if self.width == 1:
            return self
        sign = "-" if self.dtype is DType.bool and self.width == 2 else ""
        low, high = ([f"({sign}{field}.{half})" for field in self.fields] for half in ("lo", "hi"))
        narrower = Accumulator(self.code, self.reducer, self.dtype, self.width // 2, low)
        narrower.merge(high)
        return narrower.across_lanes()

    def finish(self, node: Reduce) -> None:
        text = self.code.convert(self.fields[-1], self.bases[-1], spelling.base_type(node), self.width, self.width)
        self.code.known[node] = text if text.isidentifier() else self.code.let(self.code.type_of(node), text)


def next_batch(code: Code, roots: Iterable[Expr]) -> list[Reduce]:
    """Reductions that can run now in one loop: those that need no other, over the same indices."""
    found: list[Reduce] = []
    waiting: dict[Expr, bool] = {}

    def visit(node: Expr) -> bool:
        if not node.reduces or node in code.known:
            return False
        if node not in waiting:
            waiting[node] = any([visit(child) for child in node.children])  # noqa: C419 (every child is visited)
            if isinstance(node, Reduce) and not waiting[node] and code.ready(node):
                found.append(node)
                waiting[node] = True
        return waiting[node]

    for root in roots:
        visit(root)
    return [node for node in found if node.indices == found[0].indices]


def all_serially(code: Code, roots: Sequence[Expr]) -> None:
    while batch := next_batch(code, roots):
        serially(code, batch)


def serially(code: Code, batch: Sequence[Reduce]) -> None:
    indices = batch[0].indices
    totals = [Accumulator.of(code, node, width_of(node)) for node in batch]
    for total in totals:
        total.in_order = True
    accumulate(code, totals, indices, [node.body for node in batch], position_in(indices))
    for total, node in zip(totals, batch, strict=True):
        total.finish(node)


def position_in(indices: Sequence[Index]) -> Expr:
    return affine.flatten(indices, [index.extent for index in indices])


def accumulate(
    code: Code,
    totals: Sequence[Accumulator],
    indices: Sequence[Index],
    bodies: Sequence[Expr],
    position: Expr,
    before: Callable[[], None] | None = None,
) -> None:
    """Adds each body to its total at every point of the indices, after what `before` writes there."""
    code.hoist(bodies)

    def nest(loops: Sequence[Index], totals: Sequence[Accumulator], start: str = "0", span: int = 0) -> None:
        if not loops:
            if before is not None:
                before()
            all_serially(code, bodies)
            for total, body in zip(totals, bodies, strict=True):
                total.add(body, position)
            return
        index, rest = loops[0], loops[1:]
        span, step, name = span or index.extent, 1, code.name("i")
        while span > step * BLOCK and any(total.blocked for total in totals):
            step *= BLOCK
        base = spelling.base_type(index)
        end = code.number(index.extent, base)
        end = end if start == "0" else f"min({start} + {span}, {end})"
        if any(total.blocked and total.width == 1 for total in totals):
            code.keep_scalar()
        with code.block(f"for ({base} {name} = {start}; {name} < {end}; {name} += {step})"):
            terms = step * math.prod(each.extent for each in rest)
            inner = [total.inner() if terms > 1 and terms * span > BLOCK else total for total in totals]
            if step > 1:
                nest(loops, inner, name, step)
            else:
                code.known[index] = name
                if rest:
                    code.hoist(bodies)
                nest(rest, inner)
            for total, part in zip(totals, inner, strict=True):
                total.close(part)

    nest(indices, totals)
