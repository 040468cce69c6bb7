"""The contraction schedule for CPUs.

One work-item owns a block of the output. For each slab of the depth it copies both operands into contiguous private
memory, then sweeps a tile of vector accumulators over them. The copies absorb strides, windows and padding.
"""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import STORAGE, lane, vector
from opgen.compiler.ir import make
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.passes.indexing import points
from opgen.compiler.schedules.contraction.blocks import Axis, Block, overread
from opgen.compiler.schedules.contraction.product import Product, contiguous, lower_product
from opgen.compiler.schedules.contraction.runs import with_longer_runs
from opgen.compiler.schedules.loops import bind_digits, power_above, power_below
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

# Private memory lies on a thread's stack.
_STACK_BYTES = 2**20


def _width(product: Product, target: Target) -> int:
    lanes = min(power_below(target.vector_width), 16) * 4 // product.dtype.itemsize
    return max(min(lanes, power_above(product.columns[-1].extent)), 2)


def _registers(target: Target) -> int:
    """AVX2 has 16 vector registers. AVX-512 and NEON have 32."""
    return 16 if target.vector_width == 8 else 32


def _cost(product: Product, target: Target) -> float:
    """Rough cycles for one orientation: multiply-adds in whole vectors, plus copying."""
    _, rows, columns, depth = product.sizes
    width, last = _width(product, target), product.columns[-1]
    vectors = columns // last.extent * -(-last.extent // width)
    multiply = max(rows, 4) * vectors * depth / 2 * (1.6 if vectors == 1 else 1)
    right = (
        1 / width if contiguous(product.right, last) else 0.4 if contiguous(product.right, product.depth[-1]) else 1.5
    )
    runs = [index.extent for index in (product.rows[-1], product.depth[-1]) if contiguous(product.left, index)]
    left = 2 / min(max(runs), width) if runs else 1.5
    copying = depth * (2 * right * columns * -(-rows // 256) + left * rows * -(-columns // 256))
    return multiply + copying + rows * columns * (0 if product.writes_along(last) else 2)


def _start(product: Product, target: Target, swap: int) -> Choice:
    product = product.transposed() if swap else product
    # Phases with too few channels for a tile run as one product.
    together = product.can_join_phases and min(product.phase_sizes[1:3]) < 8
    batch, rows, columns, depth = product.sizes if together else product.phase_sizes
    width, last, registers = _width(product, target), product.columns[-1].extent, _registers(target)
    available = columns // last * -(-last // width)
    most = 4 if registers == 32 else 2
    vectors = min(range(min(most, available), 0, -1), key=lambda n: -(-available // n) * (n + 0.5))
    height = min({4: 6, 3: 8, 2: 12, 1: 12}[vectors] if registers == 32 else {2: 6, 1: 10}[vectors], rows)
    height = -(-rows // -(-rows // height)) if rows < 4 * height else height
    block_rows, block_columns, units = (
        (256, 256, target.compute_units) if width > 4 else (128, 128, target.compute_units)
    )

    def items() -> int:
        return batch * -(-rows // block_rows) * -(-available * width // block_columns)

    # Cutting the depth keeps blocks large, and is cheap while the output is small beside it.
    split = -(-2 * units // items()) if items() < 2 * units and depth >= 2048 else 1
    while items() * split < 4 * units and (items() * split) % units and max(block_rows, block_columns) > 64:
        if min(block_rows, rows) >= min(block_columns, columns) and block_rows > 16:
            block_rows //= 2
        else:
            block_columns //= 2
    tile = {"height": height, "vectors": vectors, "fma": 0, "swap": swap, "split": split}
    tile |= {"together": int(together)} if product.can_join_phases else {}
    return Choice.of(
        "packed", tile | {"rows": block_rows, "columns": block_columns, "depth": 256 if width > 4 else 128}
    )


def space(task: Task, target: Target) -> Space | None:
    product = Product.of(task) if target.kind == "cpu" else None
    if product is None:
        return None
    product = product if product.phases else with_longer_runs(product)
    swap = int(_cost(product.transposed(), target) < _cost(product, target))
    values = product.phase_values | {
        "fma": (0, 1),
        "depth": (64, 128, 192, 256, 384, 512),
        "rows": (32, 64, 96, 128, 192, 256, 384, 512, 1024),
        "columns": (64, 128, 192, 256, 384, 512),
        "height": (2, 3, 4, 5, 6, 7, 8, 10, 12, 14),
        "vectors": (1, 2, 3, 4),
        "split": (1, 2, 4, 8, 16),
        "swap": (0, 1),
    }
    default = _start(product, target, swap)
    seeds = (_start(product, target, 1 - swap), default.changed(rows=64, columns=64, depth=128))
    return Space(default, values, seeds, "It is a sum of products in which both factors are reused.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    return lower_product(
        task, target, choice, _emit, lambda product: _Packed.slabs(product, choice, not task.general).blocks
    )


def _emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
    return _Packed(product, code, choice).emit(piece)


class _Packed:
    def __init__(self, product: Product, code: Code, choice: Choice) -> None:
        self.product, self.code, self.choice = product, code, choice
        self.width, self.height = _width(product, code.target), choice["height"]
        self.base = STORAGE[product.dtype]
        self.panel = self.width * choice["vectors"]
        if (self.height + 1) * choice["vectors"] >= _registers(code.target):
            raise Unfit
        # Blocks that follow the sizes would make a new kernel for each.
        even = not code.task.general
        self.rows = Axis.cut(product.rows, choice["rows"], self.height, even=even)
        self.columns = Axis.cut(product.columns, choice["columns"], self.panel, self.width, even)
        self.depth = self.slabs(product, choice, even)
        self.tall = -(-self.rows.length // self.height) * self.height
        self.wide = -(-self.columns.length // self.panel) * self.panel
        # Copies run over by up to a vector. An odd number of cache lines spreads rows over the cache's sets.
        self.deep = (-(-self.depth.length // 16) + 1 | 1) * 16
        self.by_rows = contiguous(product.left, product.rows[-1]) and not contiguous(product.left, product.depth[-1])
        self.row_pitch = (-(-self.tall // 16) + 1 | 1) * 16

    @staticmethod
    def slabs(product: Product, choice: Choice, even: bool) -> Axis:
        return Axis.cut(product.depth, choice["depth"], 16, even=even)

    def emit(self, piece: Index) -> Kernel:
        code, product = self.code, self.product
        sizes = {
            "left": self.row_pitch * self.deep if self.by_rows else self.tall * self.deep,
            "right": self.wide * self.deep,
            "sums": self.tall * self.wide,
        }
        if sum(sizes.values()) * product.dtype.itemsize > _STACK_BYTES * (2 if code.target.vector_width > 4 else 1):
            raise Unfit
        for name, size in sizes.items():
            code.line(f"{self.base} {name}[{size}] __attribute__((aligned(128)));")
        row_block, column_block = Index("rows", self.rows.blocks), Index("columns", self.columns.blocks)
        grid = [*product.batch, piece, row_block, column_block]
        bind_digits(code, code.index(points(grid), "group"), grid)
        rows, columns = self.rows.block(code, row_block), self.columns.block(code, column_block)
        self._clear_last_tiles(rows, columns)
        steps = -(-self.depth.blocks // piece.extent)
        with code.loop(steps) as step:
            number = piece * steps + step
            if self.depth.blocks % steps:
                code.line(f"if ({code.value(number)} >= {code.number(self.depth.blocks)}) break;")
            depth = self.depth.block(code, code.index(self.depth.blocks, code.value(number)))
            self._copy_right(columns, depth)
            self._copy_left(rows, depth)
            self._multiply(rows, columns, depth, code.value(make.call("eq", step, 0)))
        with rows.each(code) as (row, row_place), columns.each(code, self.width) as (column, column_place):
            total = code.let(vector(self.base, self.width), self._at("sums", f"{row} * {self.wide} + {column}"))
            last = product.columns[-1]
            inside = make.call("lt", column_place[last], last.extent)
            product.finish(code, total, self.width, row_place | column_place, inside)
        return code.kernel(str(self.choice), points(grid), 1, alone=True, hint=vector(self.base, self.width))

    def _clear_last_tiles(self, rows: Block, columns: Block) -> None:
        """What the copies leave untouched is still multiplied, and stale bits there could be slow denormals."""
        for name, block, tile in (("left", rows, self.height), ("right", columns, self.panel)):
            if block.axis.ragged(tile) or self.code.task.general:
                first, length = f"{block.count} / {tile} * {tile}", tile * self.deep
                at = f"{first} * {self.deep} + at"
                if name == "left" and self.by_rows:
                    at = f"at / {tile} * {self.row_pitch} + {first} + at % {tile}"
                self.code.line(f"if ({block.count} % {tile}) for (int at = 0; at < {length}; at++) {name}[{at}] = 0;")

    def _at(self, array: str, offset: str) -> str:
        return f"*({self.base}{self.width}*)({array} + {offset})"

    def _read(self, operand: Expr, place: dict[Index, Expr], along: Index, width: int) -> str:
        return self.code.as_type(overread(operand, place, along), self.base, width)

    def _copy_left(self, rows: Block, depth: Block) -> None:
        code, left = self.code, self.product.left
        slow, fast, pitch = (depth, rows, self.row_pitch) if self.by_rows else (rows, depth, self.deep)
        lanes = min(power_below(code.target.vector_width), 16) if contiguous(left, fast.axis.last) else 1
        width = min(lanes, power_above(fast.axis.chunk))
        with slow.each(code) as (line, slow_place), fast.each(code, width) as (at, fast_place):
            value, offset = self._read(left, slow_place | fast_place, fast.axis.last, width), f"{line} * {pitch} + {at}"
            code.line(f"left[{offset}] = {value};" if width == 1 else f"vstore{width}({value}, 0, left + {offset});")

    def _right_at(self, k: str, column: str) -> str:
        return self._at(
            "right", f"({column} / {self.panel} * {self.deep} + {k}) * {self.panel} + {column} % {self.panel}"
        )

    def _copy_right(self, columns: Block, depth: Block) -> None:
        code, right, width, last = self.code, self.product.right, self.width, self.columns.last
        if contiguous(right, last) or not contiguous(right, self.depth.last) or self.depth.chunk < width // 2:
            with depth.each(code) as (k, depth_place), columns.each(code, width) as (column, place):
                code.line(f"{self._right_at(k, column)} = {self._read(right, depth_place | place, last, width)};")
            return
        # The operand is contiguous along the depth, so square tiles are transposed in registers.
        with columns.each(code, width) as (column, place), depth.each(code, width) as (k, depth_place):
            first = place[last] - lane(width)
            places = [place | {last: make.call("min", first + n, last.extent - 1)} | depth_place for n in range(width)]
            tile = code.transposed(self.base, [self._read(right, p, self.depth.last, width) for p in places])
            for number, name in enumerate(tile):
                code.line(f"{self._right_at(f'{k} + {number}', column)} = {name};")

    def _multiply(self, rows: Block, columns: Block, depth: Block, first: str) -> None:
        code, ctype, vectors = self.code, vector(self.base, self.width), range(self.choice["vectors"])
        row_step, depth_step = (1, self.row_pitch) if self.by_rows else (self.deep, 1)
        tile = [(row, number) for row in range(self.height) for number in vectors]
        with (
            code.block(f"for (int column = 0; column < {columns.count}; column += {self.panel})"),
            code.block(f"for (int row = 0; row < {rows.count}; row += {self.height})"),
        ):
            code.line(f"const {self.base}* a = left + row * {row_step};")
            code.line(f"const {ctype}* b = (const {ctype}*)(right + column * {self.deep});")
            code.line(f"{ctype} {', '.join(f'c{row}_{number} = 0' for row, number in tile)};")
            code.line("#pragma unroll 2")
            with code.block(f"for (int k = 0; k < {depth.count}; k++, a += {depth_step}, b += {len(vectors)})"):
                code.line(f"const {ctype} {', '.join(f'b{number} = b[{number}]' for number in vectors)};")
                for row, number in tile:
                    total, factor = f"c{row}_{number}", f"({ctype})a[{row * row_step}]"
                    term = (
                        f"fma({factor}, b{number}, {total})"
                        if self.choice["fma"]
                        else f"{factor} * b{number} + {total}"
                    )
                    code.line(f"{total} = {term};")
            code.line(f"{ctype}* out = ({ctype}*)(sums + row * {self.wide} + column);")
            for header, operator in ((f"if ({first})", "="), ("else", "+=")):
                with code.block(header):
                    for row, number in tile:
                        code.line(f"out[{row * self.wide // self.width + number}] {operator} c{row}_{number};")
