"""What the GPU contraction schedules share: a work-group for each tile, and reads of a tile's operands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.passes.indexing import guarded, points
from opgen.compiler.schedules.contraction.product import Product, contiguous, phase_indices, spread
from opgen.compiler.schedules.loops import bind_digits, dividing

SPLITS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256)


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

    def read(self, within: Expr, k: Expr, width: int, along_own: bool) -> Expr:
        """The vector at `within` the tile and depth `k`: zero past the depth, and repeated past the operand's edge."""
        size, position = points(self.own), self.start + within
        if along_own and size % width == 0:
            position = make.call("min", position // width, size // width - 1) * width + lane(width)
        else:
            position = make.call("min", position + lane(width) if along_own else position, size - 1)
        k = k if along_own else k + lane(width)
        value = walk.substitute(self.operand, spread(position, self.own) | spread(k, self.depth))
        exists = make.call("lt", k, points(self.depth))
        if not along_own and points(self.depth) % width == 0:
            exists = make.call("lt", k // width, points(self.depth) // width)
        return guarded(value, exists)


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
        self.steps = ceiling(ceiling(depth, self.slab), piece.extent)
        self.first = piece * self.steps
        self.left = Side(product.left, product.rows, product.depth, row * rows, rows)
        self.right = Side(product.right, product.columns, product.depth, column * columns, columns)

    def depth_at(self, step: Expr) -> Expr:
        return (self.first + step) * self.slab

    def output_width(self, most: int) -> int:
        last = self.product.columns[-1]
        return dividing(most, last.extent) if self.product.writes_along(last) else 1

    def finish(self, total: str, row: Expr, column: Expr, width: int) -> None:
        """The epilogue for `width` sums that start at a multiple of `width`, counted within the tile."""
        code, product = self.code, self.product
        _, rows, columns, _ = product.sizes
        row, vector = self.left.start + row, (self.right.start + column) // width
        inside = make.all_of([make.call("lt", row, rows), make.call("lt", vector, columns // width)])
        with code.when(inside):
            row, vector = code.index(rows, code.value(row)), code.index(columns // width, code.value(vector))
            place = spread(row, product.rows) | spread(vector * width + lane(width), product.columns)
            product.finish(code, total, width, place)


def best_starts(
    product: Product, units: int, slab: int, tiles: Sequence[tuple[int, int, float, int]], overhead: float
) -> list[tuple[int, int, int]]:
    """Rows, columns and split of each tile, fastest first by a model of waves of work-groups.

    A tile comes with its share of the peak speed and the groups that a compute unit runs at once. `overhead` is the
    depth that takes as long as storing an output.
    """
    batch, rows, columns, depth = product.sizes
    batch //= points(phase_indices(product))

    def cost(tile: tuple[int, int, float, int], split: int) -> float:
        height, width, speed, resident = tile
        groups = batch * ceiling(rows, height) * ceiling(columns, width) * split
        # A group that has its unit to itself overlaps its start and its epilogue with nothing.
        fixed = (overhead + 2 * slab) * (1.5 if resident == 1 else 1)
        each = height * width * (ceiling(ceiling(depth, slab), split) * slab + fixed) / speed
        # A unit with fewer groups than it could hold hides less latency.
        load = max(ceiling(groups, units), 0.5 + resident / 2 * 0.8)
        gathering = 0 if split == 1 else (batch * rows * columns * split / units + 4096) * overhead * 2
        return load * each + gathering

    ranked = [
        min((cost(tile, n), tile[0], tile[1], n) for n in SPLITS if n == 1 or depth >= 2 * slab * n) for tile in tiles
    ]
    return [(height, width, split) for _, height, width, split in sorted(ranked)]
