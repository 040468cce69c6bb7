"""Writes the kernel of the `tiled` schedule.

A work-group stages slabs of both operands in two local buffers: it fetches the next while it multiplies this one.
Each work-item keeps a small tile of sums, made of runs of four so that local reads are wide and free of conflicts.
With `direct`, for devices whose local memory is no faster than global, work-items read their operands themselves.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import STORAGE, component, vector
from opgen.compiler.ir import make
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.schedules.contraction.grid import (
    Grid,
    Side,
    ceiling,
    kept_resident,
)
from opgen.compiler.schedules.contraction.product import Product
from opgen.compiler.schedules.contraction.tallying import TileTallier, tallies_of
from opgen.compiler.schedules.tallying import store_tallies
from opgen.compiler.task import Choice, Tallies, Unfit

_Read = Callable[[str, Expr], list[str]]
_Use = Callable[[Sequence[str]], None]
_RUN = 4
# The most elements of an operand that a work-item holds on their way.
_FETCHES = 32


def _slab_vectors(length: int, depth: int) -> int:
    """Runs of local memory for two slabs of an operand, with a little padding."""
    return 2 * depth * (length // _RUN + 1)


def can_fetch(rows: int, columns: int, depth: int, threads: int) -> bool:
    return max(rows, columns) * depth <= _FETCHES * threads


def slab_bytes(rows: int, columns: int, depth: int, itemsize: int) -> int:
    return (_slab_vectors(rows, depth) + _slab_vectors(columns, depth)) * _RUN * itemsize


def emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
    rows, columns, slab, height, width = (choice[name] for name in ("rows", "columns", "depth", "height", "width"))
    down, across = rows // height, columns // width
    threads, base = down * across, STORAGE[product.dtype]
    if not 0 < threads <= 512 or rows % height or columns % width or not can_fetch(rows, columns, slab, threads):
        raise Unfit
    grid, item = Grid(code, product, piece, (rows, columns, slab)), code.index(threads, "item")
    # 32 neighbouring work-items form a patch of 4 by 8, which shares the most reads.
    patch = 8 if across % 8 == 0 and down % 4 == 0 else across
    tall = 4 if patch < across else down
    y = code.index(down, code.value(item // (tall * across) * tall + item // patch % tall))
    x = code.index(across, code.value(item // (tall * patch) % (across // patch) * patch + item % patch))
    row_runs = [(y + run * down) * _RUN for run in range(height // _RUN)]
    column_runs = [(x + run * across) * _RUN for run in range(width // _RUN)]
    sums = [[code.let(f"{base}4", "0", "sum") for _ in column_runs] for _ in range(height)]

    def multiply(left: Sequence[str], right: Sequence[str]) -> None:
        for number, (factor, line) in enumerate(zip(left, sums, strict=True)):
            # Going back along every other row lets each multiplication share a register with the one before.
            backwards = number % 2 and choice.get("snake", 0)
            for other, total in list(zip(right, line, strict=True))[:: -1 if backwards else 1]:
                turn = ".s3210" if backwards else ""
                # Not `fma`, which GPUs without such an instruction do in software.
                code.line(f"{total}{turn} = ({base}4){factor} * {other}{turn} + {total}{turn};")

    def use(runs: Sequence[str]) -> None:
        left = [component(run, _RUN, n) for run in runs[: len(row_runs)] for n in range(_RUN)]
        multiply(left, runs[len(row_runs) :])

    tallies = tallies_of(grid) if grid.output_width(_RUN) == _RUN and not choice["direct"] else None
    if choice["direct"]:
        starts = [*((grid.left, run) for run in row_runs), *((grid.right, run) for run in column_runs)]
        with code.loop(grid.steps, unroll=1) as step:
            for first, k in itertools.product(range(0, slab, _RUN), range(_RUN)):
                at = grid.depth_at(step) + first
                use([_read_in_place(code, side, start, at, k, base) for side, start in starts])
    else:
        # The tallies take the slabs' place once the sums are done.
        left, right = _slab_vectors(rows, slab), _slab_vectors(columns, slab)
        sums_of_columns = len(tallies.terms) * down * columns // _RUN if tallies else 0
        local = code.local(base, max(left + right, sums_of_columns), _RUN)
        stages = [_Stage(grid, grid.left, item, local), _Stage(grid, grid.right, item, f"({local} + {left})")]
        for stage in stages:
            stage.fetch(grid.first)

        def read(half: str, k: Expr) -> list[str]:
            return [*stages[0].runs(half, k, row_runs), *stages[1].runs(half, k, column_runs)]

        (_sweep_reading_early if choice.get("early", 0) else _sweep)(grid, stages, read, use)
    rows_held = [run + number for run in row_runs for number in range(_RUN)]
    if tallies is None:
        _finish(grid, sums, rows_held, column_runs)
    else:
        _finish_with_tallies(grid, tallies, sums, rows_held, column_runs, item, y, local)
    alone = height * width > 32 or grid.groups > 4 * code.target.compute_units
    # A few registers more than this would halve the groups that run at once.
    resident = kept_resident(code.target, 512 // threads) if height * width == 64 and base == "float" else 1
    return code.kernel(str(choice), grid.groups, threads, alone=alone, resident=resident)


def _read_in_place(code: Code, side: Side, start: Expr, first: Expr, k: int, base: str) -> str:
    """A run of the operand at depth `first + k`. Vectors along the depth serve the next few values of `k` too."""
    if side.along_own:
        return code.let(f"{base}4", code.as_type(side.read(start, first + k, _RUN, True), base, _RUN))
    width = side.width(_RUN)
    lines = (side.read(start + n, first + (k - k % width), width, False) for n in range(_RUN))
    lanes = [
        component(code.let(vector(base, width), code.as_type(line, base, width)), width, k % width) for line in lines
    ]
    return code.let(f"{base}4", f"({base}4)({', '.join(lanes)})")


def _finish(grid: Grid, sums: Sequence[Sequence[str]], rows: Sequence[Expr], columns: Sequence[Expr]) -> None:
    code, out, base = grid.code, grid.output_width(_RUN), STORAGE[grid.product.dtype]
    for row, line in zip(rows, sums, strict=True):
        for start, total in zip(columns, line, strict=True):
            if out == _RUN:
                grid.finish(total, row, start, out)
                continue
            with code.loop(_RUN // out, unroll=1) as part:
                lanes = [".s" + "".join(map(str, range(at, at + out))) for at in range(0, _RUN, out)]
                chosen = "".join(f"{code.value(part)} == {n} ? {total}{text} : " for n, text in enumerate(lanes[:-1]))
                grid.finish(code.let(vector(base, out), chosen + total + lanes[-1]), row, start + part * out, out)


def _finish_with_tallies(
    grid: Grid,
    tallies: Tallies,
    sums: Sequence[Sequence[str]],
    rows: Sequence[Expr],
    columns: Sequence[Expr],
    item: Index,
    member: Index,
    local: str,
) -> None:
    code = grid.code
    firsts = [f"{local}[{code.value(start // _RUN)}]" for start in columns]
    if tallies.use_first:
        code.barrier()
        for first, total in zip(firsts, sums[0], strict=True):
            code.line(f"if ({code.value(member)} == 0) {first} = {total};")
        code.barrier()
    talliers = []
    for number, (start, first) in enumerate(zip(columns, firsts, strict=True)):
        talliers.append(TileTallier(grid, tallies, start, _RUN, first))
        for row, line in zip(rows, sums, strict=True):
            talliers[-1].finish(line[number], row)
    store_tallies(talliers, f"(__local float*){local}", item, member, member.extent)


def _sweep(grid: Grid, stages: Sequence[_Stage], read: _Read, use: _Use) -> None:
    code = grid.code
    with grid.slabs() as (slab, half):
        for stage in stages:
            stage.publish(half)
        code.barrier()
        with code.block(f"if ({slab} + 1 < {grid.end})"):
            following = grid.slab_at(f"{slab} + 1")
            for stage in stages:
                stage.fetch(following)
        # A compiler may move all the reads of an unrolled slab ahead of its sums.
        with code.loop(
            Index("slab", grid.slab), unroll=min(grid.slab, 8) if code.target.few_registers else grid.slab
        ) as k:
            use(read(half, k))


def _sweep_reading_early(grid: Grid, stages: Sequence[_Stage], read: _Read, use: _Use) -> None:
    """The barrier comes before a slab's last terms, which then hide the wait for the next slab's first."""
    code, half = grid.code, grid.code.value(grid.first % 2)
    for stage in stages:
        stage.publish(half)
    code.barrier()
    first = read(half, make.const(0))
    with grid.slabs() as (slab, half):
        other, runs = code.let("const int", f"1 - {half}"), first
        # The last slab is fetched twice, which is cheaper than a branch.
        following = grid.slab_at(f"min({slab} + 1, {grid.end} - 1)")
        for stage in stages:
            stage.fetch(following)
        for k in range(1, grid.slab):
            runs, current = read(half, make.const(k)), runs
            use(current)
        for stage in stages:
            stage.publish(other)
        code.barrier()
        for name, value in zip(first, read(other, make.const(0)), strict=True):
            code.line(f"{name} = {value};")
        use(runs)


class _Stage:
    """One operand's way into local memory, where it lies depth-major with a little padding."""

    def __init__(self, grid: Grid, side: Side, item: Index, local: str) -> None:
        code, base = grid.code, STORAGE[grid.product.dtype]
        self.code, self.grid, self.side, self.base, self.local = code, grid, side, base, local
        self.width, self.pitch = side.width(_RUN), side.length + _RUN
        across = (side.length if side.along_own else grid.slab) // self.width
        count = side.length * grid.slab // self.width
        self.places = []
        for turn in range(ceiling(count, item.extent)):
            # Where there are more work-items than vectors, the surplus fetches one again and publishes nothing.
            number = item + turn * item.extent
            fast, slow = number % count % across * self.width, number % count // across
            within, k = (fast, slow) if side.along_own else (slow, fast)
            name = code.let(vector(base, self.width), "0", "next")
            self.places.append((name, within, k, make.call("lt", number, count)))
        code.hoist(self._read(within, k, Index("any slab", grid.count)) for _, within, k, _ in self.places)

    def _read(self, within: Expr, k: Expr, slab: Expr) -> Expr:
        return self.side.read(within, slab * self.grid.slab + k, self.width, self.side.along_own)

    def fetch(self, slab: Expr) -> None:
        for name, within, k, _ in self.places:
            self.code.line(f"{name} = {self.code.as_type(self._read(within, k, slab), self.base, self.width)};")

    def publish(self, half: str) -> None:
        code, width = self.code, self.width
        for name, within, k, live in self.places:
            offset = f"{half} * {self.grid.slab * self.pitch} + {code.value(k * self.pitch + within)}"
            at = f"(__local {self.base}*){self.local} + {offset}"
            with code.when(live):
                if self.side.along_own:
                    code.line(f"*(__local {vector(self.base, width)}*)({at}) = {name};")
                else:
                    for number in range(width):
                        code.line(f"({at})[{number * self.pitch}] = {component(name, width, number)};")

    def runs(self, half: str, k: Expr, starts: Sequence[Expr]) -> list[str]:
        line = f"({half} * {self.grid.slab} + {self.code.value(k)}) * {self.pitch // _RUN}"
        return [
            self.code.let(f"{self.base}4", f"{self.local}[{line} + {self.code.value(at // _RUN)}]") for at in starts
        ]
