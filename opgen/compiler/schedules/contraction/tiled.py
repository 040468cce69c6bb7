"""The contraction schedule for GPUs, in plain OpenCL C.

A work-group stages slabs of both operands in two local buffers: it fetches the next while it multiplies this one.
Each work-item keeps a small tile of sums, made of runs of four so that local reads are wide and free of conflicts.
With `direct`, for devices whose local memory is no faster than global, work-items read their operands themselves.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import STORAGE, component, vector
from opgen.compiler.ir import make
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.schedules.contraction.grid import (
    Grid,
    Side,
    best_starts,
    ceiling,
    groups_at,
    kept_resident,
    splits,
)
from opgen.compiler.schedules.contraction.product import Product, contiguous, lower_product
from opgen.compiler.schedules.contraction.tallying import TileTallier, tallies_of
from opgen.compiler.schedules.tallying import store_tallies
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Tallies, Task, Unfit

_Read = Callable[[str, Expr], list[str]]
_Use = Callable[[Sequence[str]], None]
_RUN = 4
_USUAL_TILE = 32 * 32
# The most elements of an operand that a work-item holds on their way.
_FETCHES = 32
# One accumulator adds at most this many terms: a deeper sum is split, so that small terms are not rounded away.
MAX_DEPTH = 2**14
# For a work-group's rows and columns: a work-item's, the share of the peak speed, and the groups that run at once.
_TILES = {
    (128, 128): (8, 8, 1.0, 2),
    (128, 64): (8, 8, 0.92, 3),
    (64, 128): (8, 8, 0.92, 3),
    (64, 64): (8, 4, 0.88, 4),
    (128, 32): (8, 4, 0.72, 4),
    (32, 128): (4, 8, 0.72, 4),
    (64, 32): (4, 4, 0.6, 4),
    (32, 64): (4, 4, 0.6, 4),
    (128, 16): (4, 4, 0.45, 4),
    (16, 128): (4, 4, 0.45, 4),
    (32, 32): (4, 4, 0.42, 8),
    (16, 16): (4, 4, 0.1, 8),
    (4, 4): (4, 4, 0.01, 8),
}


def _tiles(product: Product, target: Target) -> dict[tuple[int, int], tuple[int, int, float, int]]:
    """Where the compiler can be held to a number of registers, four half tiles run at once."""
    speed = 1.01 if contiguous(product.left, product.depth[-1]) else 0.95
    return _TILES | (
        {(128, 64): (8, 8, speed, 4), (64, 128): (8, 8, speed - 0.05, 4)} if "ptx" in target.features else {}
    )


def _start(product: Product, target: Target, start: dict[str, int]) -> Choice:
    rows, columns, direct, capped = start["rows"], start["columns"], target.local_is_global, "ptx" in target.features
    height, width, _, resident = _tiles(product, target)[rows, columns]
    heavy, threads = height * width == 64, rows * columns // (height * width)
    # Turning operands on their way into local memory leaves a longer wait to hide.
    turns = contiguous(product.left, product.depth[-1])
    early = heavy and (turns or capped)
    # With few groups to switch between, a slab has to last as long as fetching the next one takes.
    few = 2 * groups_at(product, start) <= resident * target.compute_units
    depth = (8 if heavy else 16) * (2 if (few or early) and product.sizes[3] > 32 else 1)
    local = 2 * (rows + columns + 2 * _RUN) * depth * product.dtype.itemsize
    depth = depth if local <= target.local_bytes and max(rows, columns) * depth <= _FETCHES * threads else 8
    if capped and (rows, columns) == (128, 128) and not turns and product.right_is_crosswise:
        height, depth = 16, 8
    own = {"height": height, "width": width, "depth": 4 if direct else depth, "early": early, "snake": capped and heavy}
    return Choice.of(
        "tiled",
        start | {name: int(value) for name, value in own.items()} | {"direct": int(direct), "swap": 0, "align": 0},
    )


def space(task: Task, target: Target) -> Space | None:
    product = Product.of(task) if target.kind == "gpu" else None
    if product is None:
        return None
    direct, wide = int(target.local_is_global), product.dtype.itemsize > 4
    tiles = [
        (rows, columns, speed, resident)
        for (rows, columns), (height, width, speed, resident) in _tiles(product, target).items()
        if rows * columns // (height * width) <= target.group_limit and not ((direct or wide) and height * width > 16)
    ]
    # The tiniest tiles are only for devices that allow no others: their groups are too small to hide any latency.
    tiles = [tile for tile in tiles if tile[0] * tile[1] >= _USUAL_TILE] or tiles
    starts = [_start(product, target, start) for start in best_starts(product, target.compute_units, 8, tiles, 16)]
    sizes = (16, 32, 64, 128, 256)
    values = product.phase_values | {
        "early": (0, 1),
        "depth": (4, 8, 16, 32),
        "split": splits(starts),
        "rows": sizes,
        "columns": sizes,
        "height": (4, 8, 16),
        "width": (4, 8),
    }
    values |= {"snake": (0, 1), "align": (0, 1), "swap": (0, 1), "direct": (0, 1) if direct else (0,)}
    return Space(starts[0], values, tuple(starts[1:5]), "It is a sum of products in which both factors are reused.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    if (product := Product.of(task)) is not None:
        choice = choice.changed(split=max(choice["split"], ceiling(product.sizes[3], MAX_DEPTH)))
    return lower_product(task, target, choice, _emit, lambda product: ceiling(product.sizes[3], choice["depth"]))


def _emit(product: Product, piece: Index, code: Code, choice: Choice) -> Kernel:
    rows, columns, slab, height, width = (choice[name] for name in ("rows", "columns", "depth", "height", "width"))
    down, across = rows // height, columns // width
    threads, base = down * across, STORAGE[product.dtype]
    if not 0 < threads <= 512 or rows % height or columns % width or max(rows, columns) * slab > _FETCHES * threads:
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
                code.line(f"{total}{turn} = fma(({base}4){factor}, {other}{turn}, {total}{turn});")

    if choice["direct"]:
        with code.loop(grid.steps) as step:
            for k in (grid.depth_at(step) + number for number in range(slab)):
                left = [code.value(grid.left.read(run + n, k, 1, False)) for run in row_runs for n in range(_RUN)]
                multiply(left, [code.as_type(grid.right.read(run, k, _RUN, True), base, _RUN) for run in column_runs])
    else:
        stages = [_Stage(code, grid, side, item, base) for side in (grid.left, grid.right)]
        for stage in stages:
            stage.fetch(grid.first)

        def read(half: str, k: Expr) -> list[str]:
            return [*stages[0].runs(half, k, row_runs), *stages[1].runs(half, k, column_runs)]

        def use(runs: Sequence[str]) -> None:
            left = [component(run, _RUN, n) for run in runs[: len(row_runs)] for n in range(_RUN)]
            multiply(left, runs[len(row_runs) :])

        (_sweep_reading_early if choice.get("early", 0) else _sweep)(grid, stages, read, use)
    rows_held = [run + number for run in row_runs for number in range(_RUN)]
    tallies = tallies_of(grid) if grid.output_width(_RUN) == _RUN and not choice["direct"] else None
    if tallies is None:
        _finish(grid, sums, rows_held, column_runs)
    else:
        _finish_with_tallies(grid, tallies, sums, rows_held, column_runs, item, y)
    alone = height * width > 32 or grid.groups > 4 * code.target.compute_units
    # A few registers more than this would halve the groups that run at once.
    resident = kept_resident(code.target, 512 // threads) if height * width == 64 and base == "float" else 1
    return code.kernel(str(choice), grid.groups, threads, alone=alone, resident=resident)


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
) -> None:
    code = grid.code
    local = code.local("float", len(tallies.terms) * member.extent * grid.right.length // _RUN, _RUN)
    firsts = [f"{local}[{code.value(start // _RUN)}]" for start in columns]
    if tallies.use_first:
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
        with code.loop(Index("slab", grid.slab), unroll=grid.slab) as k:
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

    def __init__(self, code: Code, grid: Grid, side: Side, item: Index, base: str) -> None:
        self.code, self.grid, self.side, self.base = code, grid, side, base
        self.width, self.pitch = side.width(_RUN), side.length + _RUN
        self.local = code.local(base, 2 * grid.slab * self.pitch // _RUN, _RUN)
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
