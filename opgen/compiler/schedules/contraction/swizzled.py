"""The frame of the tensor-core schedules: a ring of operand slabs in local memory.

A slab is made of lines of 128 bytes whose 16-byte chunks are permuted by the line's number, the layout that both
`ldmatrix` and `wgmma` read without bank conflicts. A line runs along the depth, or for an operand that is contiguous
the other way, crosswise along its rows or columns.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import vector, width_of
from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import FALSE, Array, Expr, Index, Load
from opgen.compiler.schedules.contraction.aligned import NONE, UNEVEN, is_ragged, would_gain
from opgen.compiler.schedules.contraction.grid import Grid, Side, ceiling, groups_at
from opgen.compiler.schedules.contraction.product import Product, contiguous
from opgen.compiler.schedules.contraction.tile import Tile
from opgen.compiler.target import Target
from opgen.compiler.task import Task, Unfit

LINE = 128
CHUNKS = 8
REASON = "It is a sum of products, and the precision allows tensor cores."
# With fewer operations than this, filling the ring takes longer than plain arithmetic.
_FEWEST_FLOPS, _FEWEST_RAGGED_FLOPS = 2**20, 2**23
_WORTH_ALIGNING = 2**30
_MOST_STAGES = 6
# The bytes that one copy to local memory can move. Its source has to be aligned to them.
_COPY_SIZES = (16, 8, 4)


def fewest_flops(product: Product) -> int:
    return _FEWEST_RAGGED_FLOPS if is_ragged(product) else _FEWEST_FLOPS


def aligns(task: Task, product: Product) -> int:
    """Which operands to copy beforehand. Tensor cores would else wait for reads of one element at a time."""
    large = task.flops >= _WORTH_ALIGNING and not task.general and not product.phases
    return UNEVEN if large and would_gain(product, task.precision == "bf16") else NONE


def is_copied_whole(operand: Expr, own: Index, depth: Index, element: DType) -> bool:
    """Whether its chunks go straight to local memory, as far as that shows before a tile is chosen."""
    runs = (index.extent for index in (own, depth) if contiguous(operand, index))
    plain = isinstance(operand, Load) and operand.array.dtype is element
    return plain and any(run * element.itemsize % 16 == 0 for run in runs)


def stages_for(product: Product, start: Mapping[str, int], target: Target, usual: int) -> int:
    """Where few groups share a compute unit, each takes more of its local memory, to have more slabs on their way."""
    sharing = ceiling(groups_at(product, start), target.compute_units)
    fitting = target.local_limit // ((start["rows"] + start["columns"]) * LINE)
    return min(max(min(fitting // sharing, _MOST_STAGES), usual), fitting)


def asm(code: Code, instruction: str, outputs: Iterable[str] = (), inputs: Iterable[str] = ()) -> None:
    code.line(f'asm volatile("{instruction}" : {", ".join(outputs)} : {", ".join(inputs)} : "memory");')


def can_copy(code: Code, read: Expr, lanes: int) -> bool:
    if make.is_const(read, 0):
        return True
    if not isinstance(read, Load) or width_of(read.guard) > 1:
        return False
    first = memory.at_lane(read.at[0], 0)
    return lanes == 1 or memory.lane_step(read.at[0]) == 1 and code.aligned(read.array, first, lanes)


def copy_later(code: Code, array: Array, read: Expr, size: int, to: str) -> None:
    """Starts to bring what `read` reads to a local address."""
    position, exists = (read.at[0], read.guard) if isinstance(read, Load) else (make.const(0), FALSE)
    source = f'"l"((ulong)({code.pointer(array)} + {code.value(memory.at_lane(position, 0))}))'
    # A copy of no bytes reads nothing and fills the piece with zeros.
    count, cache = f'"r"({code.value(exists)} ? {size} : 0)', "cg" if size == 16 else "ca"
    asm(code, f"cp.async.{cache}.shared.global [%0], [%1], {size}, %2;", (), [f'"r"({to})', source, count])


def store_chunk(code: Code, words: Iterable[str], to: str) -> None:
    asm(code, "st.shared.v4.b32 [%0], {%1, %2, %3, %4};", (), [f'"r"({each})' for each in (to, *words)])


class Operand:
    """One side's share of each slab, and how this work-item brings its chunks there."""

    def __init__(
        self, code: Code, grid: Grid, side: Side, item: Index, element: DType, offset: int, along_depth: bool
    ) -> None:
        """With `along_depth`, an operand that is contiguous the other way is turned in registers, 4 by 4."""
        self.code, self.grid, self.side, self.element, self.offset = code, grid, side, element, offset
        self.turned = side.along_own and along_depth
        self.crosswise = side.along_own and not along_depth
        plain = isinstance(side.operand, Load) and side.operand.array.dtype is element and not self.turned
        cuts = (self._cut(item, size) for size in _COPY_SIZES)
        copied = plain and any(all(can_copy(code, read, self.lanes) for read in reads) for reads in cuts)
        samples = self._reads(Index("any step", grid.steps)) if copied else self._cut(item, 16)
        self.held = [] if copied else [code.let("uint4", "0", "next") for _ in self.pieces]
        code.hoist(samples)

    def _cut(self, item: Index, size: int) -> list[Expr]:
        """Deals the slab out to the work-items in pieces of `size` bytes. Gives this one's reads."""
        self.lanes = lanes = size // self.element.itemsize
        self.pieces: list[tuple[Expr, Expr, Expr]] = []
        in_line, span = LINE // size, LINE // self.element.itemsize
        count = self.side.length * in_line // (lanes if self.turned else 1)
        if count % item.extent and item.extent % count or self.crosswise and self.side.length % span:
            raise Unfit
        self.live = make.call("lt", item, count)
        for turn in range(ceiling(count, item.extent)):
            number = (item + turn * item.extent) % count
            piece, line = number % in_line, number // in_line
            address = self.address(line, piece * size // 16) + piece * size % 16
            if self.crosswise:
                self.pieces.append((line // span * span + piece * lanes, line % span, address))
            elif self.turned:
                self.pieces += [(line * 4, piece * 4 + n, self.address(line * 4 + n, piece)) for n in range(4)]
            else:
                self.pieces.append((line, piece * lanes, address))
        return self._reads(Index("any step", self.grid.steps))

    @property
    def registers(self) -> int:
        """What it keeps from slab to slab beyond a plain copy's needs: values on their way, or many addresses."""
        return 4 * len(self.held) or len(self.pieces) * (self.lanes * self.element.itemsize < 16)

    @property
    def by_words(self) -> bool:
        """Whether fragments have to be read a word at a time, since `ldmatrix` cannot transpose 32-bit elements."""
        return self.crosswise and self.element is DType.float32

    def address(self, line: Expr, chunk: Expr) -> Expr:
        """Bytes from the start of a slab."""
        # A warp that reads by words takes two chunks from each of four lines.
        twist = line % 4 * 2 if self.by_words else line % CHUNKS
        return line * LINE + make.call("bitwise_xor", chunk, twist) * 16 + self.offset

    def word(self, slab: str, own: Expr, k: Expr) -> str:
        """One element of a crosswise tf32 slab."""
        name, address = self.code.name("fragment"), self.address(own // 32 * 32 + k, own % 32 // 4) + own % 4 * 4
        self.code.line(f"uint {name};")
        asm(self.code, "ld.shared.b32 %0, [%1];", [f'"=r"({name})'], [f'"r"({slab} + {self.code.value(address)})'])
        return name

    def _reads(self, step: Expr) -> list[Expr]:
        start = self.grid.depth_at(step)
        along_own = self.side.along_own
        return [self.side.read(within, start + k, self.lanes, along_own, cached=False) for within, k, _ in self.pieces]

    def fetch(self, step: Expr) -> None:
        """Reads chunks that need work into registers."""
        code = self.code
        for name, read in zip(self.held, self._reads(step), strict=False):
            value = code.let(vector("float", self.lanes), code.as_type(read, "float", self.lanes))
            bits = value if self.element is DType.float32 else memory.bfloat16_bits(code, value, 8)
            code.line(f"{name} = as_uint4({bits});")

    def publish(self, step: Expr, slab: str) -> None:
        """Fills the slab at local address `slab`: from registers, or by copies that finish later."""
        code = self.code
        with code.when(self.live):
            for number, ((_, _, address), read) in enumerate(zip(self.pieces, self._reads(step), strict=True)):
                to = f"{slab} + {code.value(address)}"
                if isinstance(self.side.operand, Load) and not self.held:
                    copy_later(code, self.side.operand.array, read, self.lanes * self.element.itemsize, to)
                    continue
                words = [f"{self.held[number]}.s{n}" for n in range(4)]
                if self.turned:
                    words = [f"{self.held[number // 4 * 4 + n]}.s{number % 4}" for n in range(4)]
                store_chunk(code, words, to)


class Ring(Tile):
    """Runs the depth through `stages` slabs, of which `ahead` are on their way while one is multiplied."""

    def __init__(
        self, code: Code, grid: Grid, threads: int, element: DType, stages: int, ahead: int, turns_right: bool = False
    ) -> None:
        self.stages, self.ahead, rows = min(stages, grid.steps), min(ahead, grid.steps), grid.left.length
        self.slab_bytes = (rows + grid.right.length) * LINE
        super().__init__(code, grid, threads, self.stages * self.slab_bytes)
        self.left = Operand(code, grid, grid.left, self.item, element, 0, False)
        self.right = Operand(code, grid, grid.right, self.item, element, rows * LINE, turns_right)

    def _slab(self, step: Expr) -> str:
        return self.code.let("const uint", f"{self.base} + {self.code.value(step % self.stages * self.slab_bytes)}")

    def _when(self, step: Expr, action: Callable[[Expr], None]) -> None:
        exists = make.call("lt", step, self.grid.steps)
        if not make.is_const(exists, False):
            with self.code.when(exists):
                action(self.code.index(self.grid.steps, self.code.value(step)))

    def _fetch(self, step: Expr) -> None:
        for operand in (self.left, self.right):
            operand.fetch(step)

    def _publish(self, step: Expr) -> None:
        slab = self._slab(step)
        for operand in (self.left, self.right):
            operand.publish(step, slab)

    def _advance(self, step: Expr) -> None:
        self._when(step, self._publish)
        asm(self.code, "cp.async.commit_group;")
        if self.left.held or self.right.held:
            self._when(step + 1, self._fetch)

    def run(self, multiply: Callable[[str], None], settle: Callable[[], None], fence: str = "") -> None:
        """`multiply` starts on a slab. After `settle`, the slab that is refilled next must be free."""
        code = self.code
        self._fetch(make.const(0))
        with code.loop(self.ahead, unroll=1) as step:
            self._advance(step)
        with code.loop(self.grid.steps, unroll=1) as step:
            asm(code, f"cp.async.wait_group {self.ahead - 1};{fence}")
            code.barrier()
            multiply(self._slab(step))
            self._advance(step + self.ahead)
            settle()
