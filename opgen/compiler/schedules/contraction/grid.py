"""What the GPU contraction schedules share: a work-group for each tile, and reads of a tile's operands."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import base_type, lane
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import TRUE, Expr, Index
from opgen.compiler.passes.indexing import guarded, points
from opgen.compiler.schedules.contraction.product import Product, contiguous, spread
from opgen.compiler.schedules.loops import bind_digits, dividing
from opgen.compiler.target import Target
from opgen.compiler.task import Choice

_SPLITS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512)
# A launch takes as long as a compute unit takes to store this many outputs.
_LAUNCH_OUTPUTS = 30_000
# Unless they are few, the partial sums of a split are at most so many times the operands and the result together.
_FEW_PARTIAL_SUMS, _PARTIAL_GROWTH = 2**19, 2


def ceiling(count: int, step: int) -> int:
    return -(-count // step)


@dataclass(frozen=True)
class Side:
    """One operand, with its own indices and where this group's tile starts along them."""

    operand: Expr
    own: tuple[Index, ...]
    depth: tuple[Index, ...]
    start: Expr
    length: int

    @property
    def along_own(self) -> bool:
        """Whether neighbours in memory differ in the operand's own index rather than in depth."""
        return contiguous(self.operand, self.own[-1]) and not contiguous(self.operand, self.depth[-1])

    def width(self, most: int) -> int:
        """The widest vector that never straddles two runs of the contiguous index."""
        fast = self.own[-1] if self.along_own else self.depth[-1]
        return dividing(most, fast.extent) if contiguous(self.operand, fast) else 1

    def read(self, within: Expr, k: Expr, width: int, along_own: bool, cached: bool = True) -> Expr:
        """The vector at `within` the tile and depth `k`: zero past the depth, and repeated past the operand's edge.

        Reads that are not `cached` would queue for that one edge, so there they give zero too.
        """
        size, position = points(self.own), self.start + within
        inside: Expr = TRUE
        if not cached and not (along_own and size % width):
            inside = make.call("lt", position // width, size // width) if along_own else make.call("lt", position, size)
        if along_own and size % width == 0:
            position = make.call("min", position // width, size // width - 1) * width + lane(width)
        else:
            position = make.call("min", position + lane(width) if along_own else position, size - 1)
        k = k if along_own else k + lane(width)
        value = walk.substitute(self.operand, self._places(position, self.own) | self._places(k, self.depth))
        exists = make.call("lt", k, points(self.depth))
        if not along_own and points(self.depth) % width == 0:
            exists = make.call("lt", k // width, points(self.depth) // width)
        return guarded(value, make.all_of([exists, inside]))

    def _places(self, position: Expr, indices: Sequence[Index]) -> dict[Index, Expr]:
        """The indices at a position. Where the operand reads them as one run, a vector may cross from row to row."""
        whole = Index("whole", points(indices))

        def undivided(value: Expr) -> dict[Index, Expr]:
            return dict.fromkeys(indices[:-1], make.const(0)) | {indices[-1]: value}

        one_run = walk.substitute(self.operand, spread(whole, indices)) is walk.substitute(
            self.operand, undivided(whole)
        )
        return undivided(position) if one_run else spread(position, indices)


class Grid:
    """Places this work-group. It runs `steps` slabs of the depth, from slab `first`."""

    def __init__(self, code: Code, product: Product, piece: Index, tile: tuple[int, int, int]) -> None:
        self.code, self.product, (rows, columns, self.slab) = code, product, tile
        _, all_rows, all_columns, depth = product.sizes
        row, column = Index("row tile", ceiling(all_rows, rows)), Index("column tile", ceiling(all_columns, columns))
        # Groups that run together sweep the shorter side, so that the longer one is read from memory once.
        tiles = [row, column] if all_rows >= all_columns else [column, row]
        loops = [*product.batch, piece, *tiles]
        self.groups = points(loops)
        bind_digits(code, code.index(self.groups, "group"), loops)
        self.count = ceiling(depth, self.slab)
        self.steps = ceiling(self.count, piece.extent)
        self.first = piece * self.steps
        self.left = Side(product.left, product.rows, product.depth, row * rows, rows)
        self.right = Side(product.right, product.columns, product.depth, column * columns, columns)

    def depth_at(self, step: Expr) -> Expr:
        return (self.first + step) * self.slab

    @cached_property
    def end(self) -> str:
        """The slab after this group's last. Stopping there spares each read a test."""
        return self.code.value(make.call("min", self.first + self.steps, self.count))

    @contextmanager
    def slabs(self) -> Iterator[tuple[str, str]]:
        """Loops over this group's slabs. Gives names for the slab's number and for its parity."""
        code, name = self.code, self.code.name("slab")
        first = f"{base_type(self.first + self.steps)} {name} = {code.value(self.first)}"
        header = f"for ({first}; {name} < {self.end}; {name}++)"
        code.line("#pragma unroll 1")
        with code.block(header):
            yield name, code.let("const int", f"{name} & 1")

    def slab_at(self, text: str) -> Index:
        return self.code.index(self.count, text)

    def output_width(self, most: int) -> int:
        last = self.product.columns[-1]
        return dividing(most, last.extent) if self.product.writes_along(last) else 1

    def has_columns(self, column: Expr, width: int) -> Expr:
        return make.call("lt", (self.right.start + column) // width, self.product.sizes[2] // width)

    def finish(self, total: str, row: Expr, column: Expr, width: int, exist: bool = False) -> None:
        """The epilogue for `width` sums that start at a multiple of `width`, counted within the tile."""
        with self.place(row, column, width, exist) as place:
            self.product.finish(self.code, total, width, place)

    @contextmanager
    def place(self, row: Expr, column: Expr, width: int, exist: bool = False) -> Iterator[dict[Index, Expr]]:
        """A block that runs if these outputs exist, which the caller may know. Gives their indices."""
        code, product = self.code, self.product
        _, rows, columns, _ = product.sizes
        row, vector = self.left.start + row, (self.right.start + column) // width
        inside = TRUE if exist else make.all_of([make.call("lt", row, rows), self.has_columns(column, width)])
        with code.when(inside):
            row, vector = code.index(rows, code.value(row)), code.index(columns // width, code.value(vector))
            yield spread(row, product.rows) | spread(vector * width + lane(width), product.columns)


def best_starts(
    product: Product, units: int, slab: int, tiles: Sequence[tuple[int, int, float, int]], overhead: float
) -> list[dict[str, int]]:
    """Rows, columns and split for each tile, fastest first by a model of waves of work-groups.

    A tile comes with its share of the peak speed and the groups that a compute unit runs at once. `overhead` is the
    depth that takes as long as storing an output.
    """
    launch = _LAUNCH_OUTPUTS * overhead
    own = math.prod(product.sizes[:3]) + sum(array.size for array in product.node.arrays)
    most_partial_sums = max(_PARTIAL_GROWTH * own, _FEW_PARTIAL_SUMS)

    def cost(tile: tuple[int, int, float, int], split: int, together: int) -> float:
        batch, rows, columns, depth = product.sizes if together else product.phase_sizes
        height, width, speed, resident = tile
        if split > 1 and (depth < 2 * slab * split or batch * rows * columns * split > most_partial_sums):
            return math.inf
        groups = batch * ceiling(rows, height) * ceiling(columns, width) * split
        # A group that has its unit to itself overlaps its start and its epilogue with nothing.
        fixed = (overhead + 2 * slab) * (1.5 if resident == 1 else 1)
        each = height * width * (ceiling(ceiling(depth, slab), split) * slab + fixed) / speed
        # A unit with fewer groups than it could hold hides less latency.
        load = max(ceiling(groups, units), 0.5 + resident * 0.4)
        gathering = 0 if split == 1 else batch * rows * columns * split / units * overhead * 2 + launch
        return (load * each + gathering + launch) * (1 if together else points(product.phases))

    def ways(tile: tuple[int, int, float, int]) -> Iterable[tuple[int, int]]:
        whole = groups_at(product, {"rows": tile[0], "columns": tile[1], "split": 1})
        filling = (max(waves * tile[3] * units // whole, 1) for waves in (1, 2, 3))
        return itertools.product({*_SPLITS, *filling}, range(1 + product.can_join_phases))

    ranked = sorted(min((cost(tile, *way), tile[:2], way) for way in ways(tile)) for tile in tiles)
    return [
        {"rows": rows, "columns": columns, "split": split} | ({"together": together} if product.can_join_phases else {})
        for _, (rows, columns), (split, together) in ranked
    ]


def splits(starts: Sequence[Choice]) -> tuple[int, ...]:
    return tuple(sorted({*_SPLITS, *(start["split"] for start in starts[:3])}))


def groups_at(product: Product, start: Mapping[str, int]) -> int:
    batch, rows, columns, _ = product.sizes if start.get("together") else product.phase_sizes
    return batch * ceiling(rows, start["rows"]) * ceiling(columns, start["columns"]) * start["split"]


def kept_resident(target: Target, groups: int) -> int:
    """A kernel's `resident`, where its compiler can be told that and the number is worth telling."""
    return groups if "ptx" in target.features and groups <= 8 else 1
