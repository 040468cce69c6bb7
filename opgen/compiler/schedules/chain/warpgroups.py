"""The chain schedule through Hopper's `wgmma`: four warps multiply their 64 rows together.

Scores and sums lie in the same registers as with `mma.sync`. The operands of later tiles are brought to local memory
meanwhile, in `stages` turns, and the tensor cores read them from there once for all four warps. With `branch`, tiles
that lie clear of a mask's edge skip its tests.

The instruction takes only 16-bit operands crosswise, so tf32 runs as two bfloat16 parts, and float32 as three.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr
from opgen.compiler.passes.chains import Chain, Operand, Pairing, Total
from opgen.compiler.schedules.chain.fragments import Format, Fragment, fragments
from opgen.compiler.schedules.chain.panels import Panels, multiplying
from opgen.compiler.schedules.chain.sweep import REASON
from opgen.compiler.schedules.chain.warps import Warps, code_for, format_of
from opgen.compiler.schedules.contraction.swizzled import LINE, asm
from opgen.compiler.schedules.contraction.thirds import FEWEST_FLOPS, THIRDS
from opgen.compiler.schedules.contraction.warpgroup import (
    PATCHES,
    REGISTERS,
    SPARE_REGISTERS,
    TEAM,
    multiply,
    resident_groups,
)
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

NAME = "chain_wgmma"
# What one work-item may have.
_MOST_REGISTERS = 256
_SHORT_SWEEP, _NARROW = 256, 64


def _format(task: Task, target: Target, chain: Chain | None) -> Format | None:
    form = format_of(task, target, chain) if "wgmma" in target.features else None
    return Format(DType.bfloat16, 2) if form == Format(DType.float32) else form


def _starts(chain: Chain, form: Format) -> list[Choice]:
    length, width = chain.sweep[-1].extent, max(right.along.extent for right in chain.rights)
    usual = Choice.of(NAME, {"group": TEAM, "steps": 64, "stages": 2, "branch": int(length >= _SHORT_SWEEP)})
    short, is_long = usual.changed(steps=32), length >= 4 * _SHORT_SWEEP
    if form.planes == 1:
        if len(chain.pairings) > 1:
            return [short.changed(stages=3), usual] if length <= _SHORT_SWEEP else [usual, short]
        return [usual.changed(steps=128), usual] if is_long and width <= _NARROW else [usual, short]
    # Two teams share the work of cutting an operand into parts, where few groups would fit on a compute unit anyway.
    if width > _NARROW or is_long and form.planes == THIRDS:
        return [usual.changed(group=2 * TEAM), short.changed(group=2 * TEAM), short]
    return [usual, short] if form.planes < THIRDS and 2 * width > _NARROW else [short, usual]


def space(task: Task, target: Target) -> Space | None:
    chain = Chain.of(task.stores, task.outer)
    if chain is None or (form := _format(task, target, chain)) is None:
        return None
    starts = _starts(chain, form)
    values = {"steps": (16, 32, 64, 128), "stages": (2, 3, 4), "group": (TEAM, 2 * TEAM), "branch": (0, 1)}
    return Space(starts[0], values, tuple(starts[1:]), REASON, form.planes < THIRDS or task.flops >= FEWEST_FLOPS)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    chain = Chain.of(task.stores, task.outer)
    if chain is None or (form := _format(task, target, chain)) is None or choice["group"] % TEAM:
        raise Unfit
    return [_Warpgroups(code_for(task, target, form), chain, form, choice).emit()]


def _flat(groups: Iterable[Sequence[Fragment]]) -> list[str]:
    return [name for group in groups for fragment in group for name in fragment]


class _Warpgroups(Warps):
    """The rows' own operands stay in local memory. Kept in registers from tile to tile, some shapes came out wrong."""

    def stages_lefts(self) -> bool:
        return True

    def _allot(
        self, operands: Iterable[Operand], lines: int, read: Callable[..., Expr], offset: int
    ) -> tuple[dict[Operand, Panels], int]:
        panels = {}
        for each in dict.fromkeys(operands):
            panels[each] = Panels(
                self.code, self.form, self.item, (lines, self.padded(each)), partial(read, each), offset
            )
            offset = panels[each].end
        return panels, offset

    def prepare(self) -> None:
        code, sweep, self.stages = self.code, self.sweep, self.choice["stages"]
        self.panels, self.stage_bytes = self._allot(self.chain.rights, self.steps, sweep.right, 0)
        own = (pairing.left for pairing in self.chain.pairings)
        self.own, self.bytes = self._allot(own, sweep.rows, sweep.left, self.stages * self.stage_bytes)
        self.base = code.let("const uint", f"(uint)(ulong){code.local('uint', self.bytes // 16, 4, alignment=1024)}")
        for step in (Panels.fetch, Panels.publish):
            for panels in self.own.values():
                step(panels, self.base)

    def _stage(self, tile: str) -> str:
        return self.code.let("const uint", f"{self.base} + (uint)({tile}) % {self.stages} * {self.stage_bytes}")

    def _fetch(self, tile: str) -> None:
        code, sweep = self.code, self.sweep
        with code.block(f"if ({tile} < {self.end})"):
            there, stage = walk.substituter({sweep.tile: code.index(sweep.tile.extent, tile)}), self._stage(tile)
            for panels in self.panels.values():
                panels.fetch(stage, there)
        asm(code, "cp.async.commit_group;")

    def _publish(self, tile: str) -> None:
        if any(panels.held for panels in self.panels.values()):
            with self.code.block(f"if ({tile} < {self.end})"):
                stage = self._stage(tile)
                for panels in self.panels.values():
                    panels.publish(stage)

    def _fill_ring(self, first: str, end: str) -> None:
        self.end = end
        if len(self.chain.sweep) > 1:  # Another team may still be reading the last tile of the turn before.
            self.code.barrier()
        for ahead in range(self.stages - 1):
            self._fetch(f"{first} + {ahead}")
            self._publish(f"{first} + {ahead}")

    def _turns(self, depth: int) -> Iterator[tuple[bool, int, int, int]]:
        """For each instruction of a product: whether it is not the first, both planes, and the step along the depth."""
        for number, ((mine, theirs), k) in enumerate(itertools.product(self.form.terms, range(depth // 16))):
            yield number > 0, mine, theirs, k

    @contextmanager
    def tiles(self) -> Iterator[dict[Pairing, list[Fragment]]]:
        code = self.code

        def start() -> None:
            for pairing, sums in products.items():
                left, right = self.own[pairing.left], self.panels[pairing.right]
                for adds, mine, theirs, k in self._turns(self.padded(pairing.right)):
                    operands = left.along(band, mine, k), right.along(self.stage, theirs, k)
                    multiply(code, _flat([sums]), *operands, (False, False), adds)

        with self.sweep.tiles(self._fill_ring):
            asm(code, f"cp.async.wait_group {self.stages - 2}; fence.proxy.async.shared::cta;")
            code.barrier()
            self.stage = self._stage("tile")
            products = {pairing: fragments(code, self.steps) for pairing in self.chain.pairings}
            band = code.let("const uint", f"{self.base} + {code.value(self.item // TEAM * (64 * LINE))}")
            with multiplying(code, _flat(products.values()), start):
                self._fetch(f"tile + {self.stages - 1}")
            yield products
        # A group without tiles has still started on its own operands.
        asm(code, "cp.async.wait_all;")

    def gather(self, weights: Mapping[Total, Sequence[str]]) -> None:
        """Tensor cores cut their sums off, so float32 takes each tile into a subtotal, one result after another."""
        code, exact = self.code, self.form.planes == THIRDS
        rounds = [{total: own} for total, own in weights.items()] if exact and weights else [weights]
        for number, part in enumerate(rounds):
            into = {t: fragments(code, 8 * len(self.columns[t])) if exact else self.columns[t] for t in part}
            with self._gathering(part, into, not exact):
                if number == 0:
                    self._publish(f"tile + {self.stages - 1}")
            if exact:
                for total, subtotal in zip(_flat(self.columns[t] for t in part), _flat(into.values()), strict=True):
                    code.line(f"{total} += {subtotal};")

    @contextmanager
    def _gathering(
        self, weights: Mapping[Total, Sequence[str]], into: Mapping[Total, list[Fragment]], goes_on: bool
    ) -> Iterator[None]:
        code, sums = self.code, _flat(into.values())
        words = {(total, k): self.in_pairs(own, k) for total, own in weights.items() for k in range(self.steps // 16)}

        def start() -> None:
            for total, (adds, mine, theirs, k) in itertools.product(weights, self._turns(self.steps)):
                assert total.right is not None
                right = self.panels[total.right].across(self.stage, theirs, k)
                multiply(code, _flat([into[total]]), words[total, k][mine], right, (False, True), adds or goes_on)

        # The compiler must not leave the making of an operand until after the products have started.
        made = (f'"+r"({word})' for planes in words.values() for plane in planes for word in plane)
        asm(code, "", [*(f'"+f"({name})' for name in sums if goes_on), *made])
        with multiplying(code, sums, start):
            yield

    def kernel(self) -> Kernel:
        widest = max(map(len, self.columns.values()), default=0)
        needed = self.held + SPARE_REGISTERS + sum(8 * len(panels.held) for panels in self.panels.values())
        needed += (self.form.planes - 1) * self.steps // 4 + 4 * widest * (self.form.planes == THIRDS)
        if needed > min(_MOST_REGISTERS, REGISTERS // self.threads):
            raise Unfit
        resident = resident_groups(self.code.target, self.threads, needed, self.bytes)
        return self.code.kernel(
            str(self.choice), self.sweep.groups, self.threads, alone=True, resident=resident, patches=PATCHES
        )
