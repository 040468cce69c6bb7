"""A GPU's map that takes a task's tallies in: a work-group goes down a band of columns, through one block of rows."""

from __future__ import annotations

import math
from dataclasses import dataclass

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.memory import at_lane
from opgen.compiler.codegen.spelling import lane
from opgen.compiler.ir import affine, make
from opgen.compiler.ir.nodes import Index
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.indexing import points
from opgen.compiler.schedules.loops import Nest, bind_digits, is_in_place, moved
from opgen.compiler.schedules.stretches import stretch_of
from opgen.compiler.schedules.tallying import Patch, Tallier, store_tallies
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task

_GROUPS_FOR_UNIT, _FEWEST_TURNS, _MOST_MEMBERS = 12, 2, 128
_SECTOR_BYTES, _LINE_BYTES = 32, 128


@dataclass(frozen=True)
class Bands:
    """A tiled map of matrices. Each `unit` of its points, counted without the last loop, makes `rows` whole rows.

    `across` work-items lie side by side in a band, each with `width` columns, and `members` take turns down it.
    """

    nest: Nest
    unit: int
    rows: int
    width: int
    across: int
    members: int

    @staticmethod
    def of(nest: Nest, task: Task, group: int) -> Bands | None:
        if len(nest.loops) < 2 or task.general or is_in_place(task) or len(nest.stores) % len(task.stores):
            return None
        (*down, vectors), columns, first = nest.loops, task.outer[-1].extent, nest.stores[0]
        if not all(isinstance(store, Assign) and store.at[0] is position_in(task.outer) for store in task.stores):
            return None
        stretches = ((count, stretch_of(task, nest.stores, down[:count])) for count in range(len(down), 0, -1))
        count, stretch = next(((count, stretch) for count, stretch in stretches if stretch), (0, 0))
        width = columns // vectors.extent
        if not stretch or stretch % columns or width * vectors.extent != columns or not isinstance(first, Assign):
            return None
        corner = position_in(down[:count]) * stretch + vectors * width + lane(width)
        start = moved(first, dict.fromkeys(down[count:], make.const(0)))
        across = _across(vectors.extent, width * min(array.dtype.itemsize for array in task.written), group)
        if not isinstance(start, Assign) or start.at[0] is not corner or not across:
            return None
        return Bands(nest, points(down[count:]), stretch // columns, width, across, min(group // across, _MOST_MEMBERS))

    def best_length(self, target: Target) -> int:
        """The rows of a block, or zero. Few blocks leave few partial sums, but the groups have to fill the device."""
        *down, vectors = self.nest.loops
        blocks = _GROUPS_FOR_UNIT * target.compute_units * self.across / vectors.extent
        wanted = max(points(down) / blocks, _FEWEST_TURNS * self.members)
        # Whole turns of all members, as far as whole units allow that.
        most = -(-int(wanted) // self.members) * self.members
        units = max(most // self.unit, 1)
        groups = points(self.nest.loops) / (units * self.unit * self.across)
        return units * self.rows if groups >= target.compute_units else 0

    def emit(self, code: Code, choice: Choice) -> Kernel | None:
        """The kernel, if the task's blocks are made of whole units."""
        tallies, (*down, vectors), count = code.task.tallies, self.nest.loops, len(code.task.stores)
        if tallies is None or tallies.length % self.rows or tallies.column.extent != vectors.extent * self.width:
            return None
        if tallies.row.extent * tallies.column.extent != points(code.task.outer):
            return None
        band, length = Index("band", vectors.extent // self.across), tallies.length // self.rows * self.unit
        groups, item = points([tallies.block, band]), code.index(choice["group"], "item")
        bind_digits(code, code.index(groups, "group"), [tallies.block, band])
        member, column, start = item // self.across, item % self.across, tallies.block * length
        bind_digits(code, code.index(vectors.extent, code.value(band * self.across + column)), [vectors])
        corner = dict(zip(down, affine.unflatten(start, [index.extent for index in down]), strict=True))
        firsts = [moved(store, corner) for store in self.nest.stores[:count]]
        span = self.across * self.width
        patch = Patch(code, tallies, tallies.block * tallies.length, band * span, span)
        tallier = Tallier(patch, column * self.width, vectors * self.width + lane(self.width), firsts)
        code.hoist(store.value for store in self.nest.stores)
        left = make.call("max", make.call("min", points(down) - start, length) - member, 0)
        left = make.select(make.call("lt", member, self.members), left, 0)
        turns = code.value((left + self.members - 1) // self.members)
        with code.loop(-(-length // self.members), unroll=1, until=turns) as turn:
            bind_digits(code, code.index(points(down), code.value(start + turn * self.members + member)), down)
            code.store_all(self.nest.stores)
            for at in range(0, len(self.nest.stores), count):
                stores = self.nest.stores[at : at + count]
                assert isinstance(stores[0], Assign)
                tallier.add(at_lane(stores[0].at[0], 0) // tallies.column.extent, stores)
        local = code.local("float", len(tallies.terms) * self.members * self.across, self.width)
        store_tallies([tallier], f"(__local float*){local}", item, member, self.members)
        return code.kernel(str(choice), groups, item.extent)


def _across(vectors: int, size: int, group: int) -> int:
    """How many vectors of `size` bytes make a band: about a cache line of whole sectors, or else the whole row."""
    spans = {count: count * size for count in range(1, min(vectors, group // 2) + 1) if vectors % count == 0}
    good = [n for n, span in spans.items() if n == vectors or span > _SECTOR_BYTES and not span % _SECTOR_BYTES]
    return min(good, key=lambda count: abs(math.log(spans[count] / _LINE_BYTES)), default=0)
