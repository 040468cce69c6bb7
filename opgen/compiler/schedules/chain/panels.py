"""A chain's operands in the form that `wgmma` takes, and the instruction itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from opgen.compiler.codegen.code import Code
from opgen.compiler.ir import make
from opgen.compiler.ir.nodes import Expr, Index, Load
from opgen.compiler.passes.structure import is_bfloat16
from opgen.compiler.schedules.chain.fragments import Format
from opgen.compiler.schedules.contraction.grid import ceiling
from opgen.compiler.schedules.contraction.swizzled import CHUNKS, LINE, asm, can_copy, copy_later, store_chunk
from opgen.compiler.schedules.contraction.warpgroup import HIDDEN, descriptor

_LANES = 8
# Gives so many neighbours within a line, from a first one.
Read = Callable[[Expr, Expr, int], Expr]


@contextmanager
def multiplying(code: Code, sums: Sequence[str], start: Callable[[], None]) -> Iterator[None]:
    """Starts products, and waits for their sums after whatever the block does meanwhile."""
    asm(code, f"{HIDDEN}wgmma.fence.sync.aligned;")
    start()
    asm(code, f"{HIDDEN}wgmma.commit_group.sync.aligned;")
    yield
    asm(code, f"{HIDDEN}wgmma.wait_group.sync.aligned 0;", [f'"+f"({name})' for name in sums])


class Panels:
    """An operand's lines in local memory, cut into panels of 128 bytes across and swizzled as a product's slabs are.

    Chunks that need no work are copied straight there. Others are `held` in registers on their way.
    """

    def __init__(self, code: Code, form: Format, item: Index, shape: tuple[int, int], read: Read, offset: int) -> None:
        self.code, self.form, self.offset = code, form, offset
        self.lines, self.chunks = shape[0], shape[1] // _LANES
        self.plane_bytes = ceiling(self.chunks, CHUNKS) * self.lines * LINE
        self.end = offset + form.planes * self.plane_bytes
        self.numbers = [item + turn for turn in range(0, self.lines * self.chunks, item.extent)]
        self.values = [read(n // self.chunks, n % self.chunks * _LANES, _LANES) for n in self.numbers]
        plain = form.planes == 1 and all(map(self._is_plain, self.values))
        self.held = [] if plain else [code.let("float8", "0", "next") for _ in self.values]

    def _is_plain(self, value: Expr) -> bool:
        return is_bfloat16(value) and can_copy(self.code, value, _LANES)

    @contextmanager
    def _chunk(self, base: str, number: Expr) -> Iterator[str]:
        """A block that runs if there is such a chunk. Gives its address."""
        line, chunk = number // self.chunks, number % self.chunks
        twisted = make.call("bitwise_xor", chunk % CHUNKS, line % CHUNKS)
        address = (chunk // CHUNKS * self.lines + line) * LINE + twisted * 16 + self.offset
        with self.code.when(make.call("lt", number, self.lines * self.chunks)):
            yield f"{base} + {self.code.value(address)}"

    def fetch(self, base: str, moved: Callable[[Expr], Expr] = lambda value: value) -> None:
        """Starts the reads, of the values as `moved` changes them."""
        for turn, (number, value) in enumerate(zip(self.numbers, self.values, strict=True)):
            with self._chunk(base, number) as to:
                if isinstance(value, Load) and not self.held:
                    copy_later(self.code, value.array, moved(value), 16, to)
                else:
                    self.code.line(f"{self.held[turn]} = {self.code.as_type(moved(value), 'float', _LANES)};")

    def publish(self, base: str) -> None:
        for number, name in zip(self.numbers, self.held, strict=False):
            with self._chunk(base, number) as to:
                for plane, bits in enumerate(self.form.bits(self.code, name, _LANES)):
                    store_chunk(self.code, [f"{bits}.s{n}" for n in range(4)], f"{to} + {plane * self.plane_bytes}")

    def along(self, base: str, plane: int, k: int) -> str:
        """The descriptor of 16 elements of each line."""
        return self._moved(descriptor(False, base), plane, k // 4 * self.lines * LINE + k % 4 * 32)

    def across(self, base: str, plane: int, k: int) -> str:
        """The descriptor of 16 whole lines."""
        return self._moved(descriptor(True, base, self.lines), plane, k * 16 * LINE)

    def _moved(self, start: str, plane: int, distance: int) -> str:
        return f"({start}) + {(self.offset + plane * self.plane_bytes + distance) // 16}"
