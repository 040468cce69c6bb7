"""Copies a matrix of odd width, or an image with odd channels, into runs that a GPU reads in wide loads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Expr, Index, Load, Reduce
from opgen.compiler.ir.statements import Assign, Origin
from opgen.compiler.passes.indexing import by_name, factor, guarded, points
from opgen.compiler.passes.split import reading_within

if TYPE_CHECKING:
    from opgen.compiler.schedules.contraction.product import Product

# The values of `align`: which operands are copied.
ALIGNMENTS = NONE, RAGGED, UNEVEN = 0, 1, 2
_WORD_BYTES, _VECTOR_BYTES, _FEWEST_LANES, _MOST_LANES = 4, 16, 4, 8
_LINE_BYTES, _FEWEST_LINES = 128, 4
# A copy pays if each of its elements has this many uses, since about three tiles then read it.
_REUSE = 384


@dataclass(frozen=True)
class _Read:
    """An operand that is contiguous along `run`. Its copy would be of type `stored`."""

    load: Load
    run: Index
    stored: DType
    others: int

    @property
    def is_window(self) -> bool:
        return points(self.load.free) > self.load.array.size

    @property
    def uses(self) -> float:
        return self.others * max(points(self.load.free) / self.load.array.size, 1)

    @property
    def pixel(self) -> Expr | None:
        """The number of the run that is read, if the array is made of runs of just this length."""
        start, length = self.load.at[0] - self.run, self.run.extent
        terms, constant = affine.split(start)
        whole = not any(step % length for step in (*terms.values(), constant, self.load.array.size))
        return start // length if whole and self.run not in self.load.guard.free else None

    @property
    def is_ragged(self) -> bool:
        """Whether its runs end within a vector."""
        length, lanes = self.run.extent, _VECTOR_BYTES // self.load.array.dtype.itemsize
        return length % lanes > 0 and (_padded(length) > length if self.is_window else length > 2 * lanes)

    @property
    def is_uneven(self) -> bool:
        """Whether it is so ragged that not even words of it can be copied to local memory as they are."""
        converted = self.stored is not self.load.array.dtype
        return self.is_ragged and (converted or self.run.extent * self.stored.itemsize % _WORD_BYTES > 0)

    def copied(self, name: str, longer: Mapping[Index, Index], origin: Origin) -> tuple[Expr, Assign]:
        """The read from a copy, and the statement that makes the copy."""
        load, run = self.load, longer[self.run]
        if not self.is_window:
            rows = [longer.get(index, index) for index in by_name(load.free - {self.run})]
            copy, position = in_whole_lines(name, self.stored, rows, [run])
            return make.load(copy, [position]), Assign(copy, (*rows, run), (position,), _over(load, longer), origin)
        assert self.pixel is not None
        pixel = Index("pixel", load.array.size // self.run.extent)
        copy = make.array(name, self.stored, [pixel.extent * run.extent])
        value = make.load(load.array, [pixel * self.run.extent + run], make.call("lt", run, self.run.extent))
        read = _over(make.load(copy, [self.pixel * run.extent + run], load.guard), longer)
        return read, Assign(copy, (pixel, run), (position_in([pixel, run]),), value, origin)


def _padded(length: int) -> int:
    return _FEWEST_LANES if length <= _FEWEST_LANES else length + -length % _MOST_LANES


def _reads(product: Product, narrow: bool) -> dict[Expr, _Read]:
    """The operands whose runs a copy can make longer."""
    found: dict[Expr, _Read] = {}
    sides = (product.left, product.rows, product.columns), (product.right, product.columns, product.rows)
    for load, own, others in sides:
        if not isinstance(load, Load):
            continue
        run = next((index for index in (product.depth[-1], own[-1]) if factor(load.at[0], index) == 1), None)
        stored = DType.bfloat16 if narrow and load.array.dtype is DType.float32 else load.array.dtype
        read = None if run is None else _Read(load, run, stored, points(others))
        if read and (not read.is_window or read.pixel is not None):
            found[load] = read
    return found


def _longer(reads: Mapping[Expr, _Read], align: int) -> dict[Index, Index]:
    runs = (read.run for read in reads.values() if (read.is_uneven if align == UNEVEN else read.is_ragged))
    return {run: Index(f"padded {run.name}", _padded(run.extent)) for run in runs}


def is_ragged(product: Product) -> bool:
    return any(read.is_ragged for read in _reads(product, narrow=False).values())


def would_gain(product: Product, narrow: bool) -> bool:
    """Whether to copy the uneven operands. Copying the other ragged ones loses about as often as it gains."""
    reads = _reads(product, narrow)
    longer = _longer(reads, UNEVEN)
    return bool(longer) and all(read.uses >= _REUSE for read in reads.values() if read.run in longer)


def with_whole_vectors(product: Product, narrow: bool, align: int) -> tuple[Product, list[Assign]]:
    """The product over longer runs, and the statements that make its copies. These hold zeros in the added places.

    With `narrow`, the copies are bfloat16, which tensor cores would make of them anyway.
    """
    reads = _reads(product, narrow)
    longer = _longer(reads, align) if align else {}
    if not longer:
        return product, []
    sides: list[Expr] = []
    copies: list[Assign] = []
    for operand in (product.left, product.right):
        side, read = _over(operand, longer), reads.get(operand)
        if read and read.run in longer:
            side, copy = read.copied(f"aligned {len(copies)}", longer, product.stores[0].origin)
            copies.append(copy)
        sides.append(side)
    inside = _existing(longer, frozenset([*product.rows, *product.columns]))

    def change(expr: Expr) -> Expr:
        return reading_within(inside)(walk.substitute(expr, longer))

    node, moved = change(product.node), (walk.map_expressions(store, change) for store in product.stores)
    assert isinstance(node, Reduce)
    stores = tuple(replace(s, where=make.all_of([s.where, inside])) for s in moved if isinstance(s, Assign))
    rows, columns, depth = (
        tuple(longer.get(index, index) for index in each) for each in (product.rows, product.columns, product.depth)
    )
    changed = replace(product, node=node, left=sides[0], right=sides[1], scale=change(product.scale), stores=stores)
    return replace(changed, rows=rows, columns=columns, depth=depth), copies


def as_aligned(product: Product, narrow: bool, align: int) -> Product:
    """What to choose a tile for. It keeps its own sum, since the padding's tests would be taken for phases."""
    return replace(with_whole_vectors(product, narrow, align)[0], node=product.node)


def in_whole_lines(name: str, dtype: DType, rows: Sequence[Index], within: Sequence[Index]) -> tuple[Array, Expr]:
    """An array for a copy, and the position in it. Long rows start on a cache line, so a slab's reads split none."""
    length, line = points(within), _LINE_BYTES // dtype.itemsize
    pitch = length + -length % line if length >= _FEWEST_LINES * line else length
    return make.array(name, dtype, [points(rows) * pitch]), position_in(rows) * pitch + position_in(within)


def _over(value: Expr, longer: Mapping[Index, Index]) -> Expr:
    """The value over the longer indices, and zero in the added places."""
    return guarded(walk.substitute(value, longer), _existing(longer, value.free))


def _existing(longer: Mapping[Index, Index], used: frozenset[Index]) -> Expr:
    return make.all_of(make.call("lt", new, old.extent) for old, new in longer.items() if old in used)
