"""The chain schedule in bfloat16 through Hopper's `wgmma`: four warps multiply their 64 rows together.

Scores and sums lie in the same registers as with `mma.sync`. The operands of later tiles are copied to local memory
meanwhile, in `stages` turns, and the tensor cores read them from there once for all four warps. With
`branch`, tiles that lie clear of a mask's edge skip its tests.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from opgen.compiler.codegen import memory
from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index, Load
from opgen.compiler.passes.chains import Chain, Operand, Pairing, Total
from opgen.compiler.schedules.chain.fragments import Format, Fragment, fragments
from opgen.compiler.schedules.chain.rough import RoughCode
from opgen.compiler.schedules.chain.sweep import REASON
from opgen.compiler.schedules.chain.warps import Warps, format_of
from opgen.compiler.schedules.contraction.grid import ceiling, kept_resident
from opgen.compiler.schedules.contraction.swizzled import CHUNKS, LINE, asm, can_copy, copy_later, store_chunk
from opgen.compiler.schedules.contraction.warpgroup import HIDDEN, PATCHES, TEAM, descriptor
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

NAME = "chain_wgmma"
_FORMAT, _LANES = Format(DType.bfloat16), 8
# What a compute unit has, and what a work-item needs beside its sums and operands.
_REGISTERS, _SPARE_REGISTERS = 2**16, 32
_SHORT_SWEEP, _NARROW = 256, 64


def _chain(task: Task, target: Target) -> Chain | None:
    chain = Chain.of(task.stores, task.outer) if "wgmma" in target.features else None
    return chain if format_of(task, target, chain) == _FORMAT else None


def space(task: Task, target: Target) -> Space | None:
    if (chain := _chain(task, target)) is None:
        return None
    length, width = chain.sweep[-1].extent, max(right.along.extent for right in chain.rights)
    usual = Choice.of(NAME, {"group": TEAM, "steps": 64, "stages": 2, "branch": int(length >= _SHORT_SWEEP)})
    short, default = usual.changed(steps=32, stages=3), usual
    if len(chain.pairings) > 1 and length <= _SHORT_SWEEP:
        default = short
    elif len(chain.pairings) == 1 and length >= 4 * _SHORT_SWEEP and width <= _NARROW:
        default = usual.changed(steps=128)
    values = {"steps": (32, 64, 128), "stages": (2, 3, 4), "group": (TEAM, 2 * TEAM), "branch": (0, 1)}
    return Space(default, values, tuple(each for each in (usual, short) if each != default), REASON)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if (chain := _chain(task, target)) is None or choice["group"] % TEAM:
        raise Unfit
    return [_Warpgroups(RoughCode(task, target), chain, _FORMAT, choice).emit()]


def multiply(
    code: Code, sums: Sequence[str], left: str | Sequence[str], right: str, crosswise: bool, adds: bool
) -> None:
    """Starts a product 16 deep. `right` is a descriptor, and `left` is one too or else four words."""
    given = [f'"l"({left})'] if isinstance(left, str) else [f'"r"({word})' for word in left]
    *places, last = (f"%{len(sums) + number}" for number in range(len(given) + 1))
    source, turns = (places[0], ", 0") if isinstance(left, str) else (f"{{{', '.join(places)}}}", "")
    shape, registers = f"m64n{2 * len(sums)}k16.f32.bf16.bf16", ", ".join(f"%{n}" for n in range(len(sums)))
    operands = f"{{{registers}}}, {source}, {last}, {int(adds)}, 1, 1{turns}, {int(crosswise)}"
    outputs = [f'"{"+" if adds else "="}f"({name})' for name in sums]
    asm(code, f"{HIDDEN}wgmma.mma_async.sync.aligned.{shape} {operands};", outputs, [*given, f'"l"({right})'])


def _flat(fragments: Sequence[Fragment]) -> list[str]:
    return [name for fragment in fragments for name in fragment]


class _Panels:
    """An operand's lines in local memory, cut into panels of 128 bytes across and swizzled as a product's slabs are."""

    def __init__(self, lines: int, length: int, offset: int) -> None:
        self.lines, self.chunks, self.offset = lines, length // _LANES, offset
        self.end = offset + ceiling(self.chunks, CHUNKS) * lines * LINE

    def fill(self, code: Code, base: str, item: Index, read: Callable[[Expr, Expr, int], Expr]) -> None:
        count = self.lines * self.chunks
        numbers = [item + turn for turn in range(0, count, item.extent)]
        values = [read(number // self.chunks, number % self.chunks * _LANES, _LANES) for number in numbers]
        plain = all(
            isinstance(v, Load) and v.array.dtype is DType.bfloat16 and can_copy(code, v, _LANES) for v in values
        )
        # All reads start before the first store waits for one.
        held = [] if plain else [code.let("float8", code.as_type(value, "float", _LANES)) for value in values]
        for turn, (number, value) in enumerate(zip(numbers, values, strict=True)):
            line, chunk = number // self.chunks, number % self.chunks
            twisted = make.call("bitwise_xor", chunk % CHUNKS, line % CHUNKS)
            to = f"{base} + {code.value((chunk // CHUNKS * self.lines + line) * LINE + twisted * 16 + self.offset)}"
            with code.when(make.call("lt", number, count)):
                if isinstance(value, Load) and plain:
                    copy_later(code, value.array, value, 16, to)
                else:
                    bits = code.let("uint4", f"as_uint4({memory.bfloat16_bits(code, held[turn], _LANES)})")
                    store_chunk(code, [f"{bits}.s{n}" for n in range(4)], to)

    def along(self, base: str, k: int) -> str:
        """The descriptor of 16 elements of each line."""
        return _moved(descriptor(False, base), self.offset + k // 4 * self.lines * LINE + k % 4 * 32)

    def across(self, base: str, k: int) -> str:
        """The descriptor of 16 whole lines."""
        return _moved(descriptor(True, base, self.lines), self.offset + k * 16 * LINE)


def _moved(start: str, distance: int) -> str:
    return f"({start}) + {distance >> 4}"


class _Warpgroups(Warps):
    """The rows' own operands stay in local memory. Kept in registers from tile to tile, some shapes came out wrong."""

    def stages_lefts(self) -> bool:
        return True

    def _allot(self, operands: Sequence[Operand], lines: int, offset: int) -> tuple[dict[Operand, _Panels], int]:
        panels = {}
        for operand in dict.fromkeys(operands):
            panels[operand] = _Panels(lines, self.padded(operand), offset)
            offset = panels[operand].end
        return panels, offset

    def prepare(self) -> None:
        code, own = self.code, [pairing.left for pairing in self.chain.pairings]
        self.stages = self.choice["stages"]
        self.panels, self.stage_bytes = self._allot(self.chain.rights, self.steps, 0)
        self.own, self.bytes = self._allot(own, self.sweep.rows, self.stages * self.stage_bytes)
        self.base = code.let("const uint", f"(uint)(ulong){code.local('uint', self.bytes // 16, 4, alignment=1024)}")
        for left, panels in self.own.items():
            panels.fill(code, self.base, self.item, partial(self.sweep.left, left))

    def _start_copies(self, tile: str, end: str) -> None:
        code, sweep = self.code, self.sweep
        with code.block(f"if ({tile} < {end})"):
            there = walk.substituter({sweep.tile: code.index(sweep.tile.extent, tile)})
            stage = self._stage(tile)
            for right, panels in self.panels.items():
                panels.fill(code, stage, self.item, lambda *place, of=right: there(sweep.right(of, *place)))
        asm(code, "cp.async.commit_group;")

    def _stage(self, tile: str) -> str:
        return self.code.let("const uint", f"{self.base} + (uint)({tile}) % {self.stages} * {self.stage_bytes}")

    def _fill_ring(self, first: str, end: str) -> None:
        if len(self.chain.sweep) > 1:  # Another team may still be reading the last tile of the turn before.
            self.code.barrier()
        for ahead in range(self.stages - 1):
            self._start_copies(f"{first} + {ahead}", end)
        self.end = end

    @contextmanager
    def tiles(self) -> Iterator[dict[Pairing, list[Fragment]]]:
        code = self.code
        with self.sweep.tiles(self._fill_ring):
            asm(code, f"cp.async.wait_group {self.stages - 2}; fence.proxy.async.shared::cta;")
            code.barrier()
            self.stage = self._stage("tile")
            products = {pairing: fragments(code, self.steps) for pairing in self.chain.pairings}
            band = code.let("const uint", f"{self.base} + {code.value(self.item // TEAM * (64 * LINE))}")
            with self._multiplying([name for sums in products.values() for name in _flat(sums)]):
                for pairing, sums in products.items():
                    for k in range(self.padded(pairing.right) // 16):
                        left = self.own[pairing.left].along(band, k)
                        multiply(code, _flat(sums), left, self.panels[pairing.right].along(self.stage, k), False, k > 0)
                asm(code, f"{HIDDEN}wgmma.commit_group.sync.aligned;")
                self._start_copies(f"tile + {self.stages - 1}", self.end)
            yield products
        # A group without tiles has still started on its own operands.
        asm(code, "cp.async.wait_all;")

    @contextmanager
    def _multiplying(self, sums: Sequence[str]) -> Iterator[None]:
        asm(self.code, f"{HIDDEN}wgmma.fence.sync.aligned;")
        yield
        asm(self.code, f"{HIDDEN}wgmma.wait_group.sync.aligned 0;", [f'"+f"({name})' for name in sums])

    def gather(self, weights: Mapping[Total, Sequence[str]]) -> None:
        code, depth = self.code, range(self.steps // 16)
        words = {(total, k): self.in_pairs(own, k)[0] for total, own in weights.items() for k in depth}
        sums = [name for total in weights for name in _flat(self.columns[total])]
        # The compiler must not leave the making of an operand until after the fence.
        asm(code, "", [*(f'"+f"({name})' for name in sums), *(f'"+r"({w})' for each in words.values() for w in each)])
        with self._multiplying(sums):
            for (total, k), left in words.items():
                assert total.right is not None
                right = self.panels[total.right].across(self.stage, k)
                multiply(code, _flat(self.columns[total]), left, right, True, True)
            asm(code, f"{HIDDEN}wgmma.commit_group.sync.aligned;")

    def kernel(self) -> Kernel:
        target, fitting = self.code.target, _REGISTERS // self.threads // (self.held + _SPARE_REGISTERS)
        if not fitting:
            raise Unfit
        resident = kept_resident(target, min(target.local_limit // self.bytes, fitting, 4))
        return self.code.kernel(
            str(self.choice), self.sweep.groups, self.threads, alone=True, resident=resident, patches=PATCHES
        )
