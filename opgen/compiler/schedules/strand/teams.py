"""A GPU's share of a strand's task: one sample for a whole work-group.

Teams of work-items leave each reduction's partial results in local memory, and whoever needs the whole adds them up.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import COMBINERS, Accumulator
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import lane, vector
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index, Reduce
from opgen.compiler.ir.statements import Statement
from opgen.compiler.passes.indexing import factor, points, reductions
from opgen.compiler.schedules.loops import (
    by_level,
    dividing,
    for_whole_vectors,
    has_rows,
    is_in_place,
    moved,
    power_above,
    power_below,
)
from opgen.compiler.schedules.reduction import Row
from opgen.compiler.schedules.teams import WARP
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task

_GROUP, _SMALLEST_TEAM, _MOST_UNROLLED = 512, 8, 16
_MOST_PARTIALS, _MOST_HELD = 2**12, 128


def fits(task: Task, samples: int) -> bool:
    plain = all(node.reducer in COMBINERS and node.dtype is DType.float32 for node in reductions(task.stores))
    few = points(task.outer) // samples * len(_shared(task)) <= _MOST_PARTIALS
    return plain and few and not (has_rows(task) and is_in_place(task))


def _shared(task: Task) -> list[Reduce]:
    """The reductions that teams take, inner ones first. Any other belongs to one point of a row, or to one term."""
    return [node for node in reductions(task.stores) if node.free <= set(task.outer)]


@dataclass(frozen=True)
class _Partials:
    """Each member of a team has a line of `pitch` results in the local array `name`."""

    node: Reduce
    name: str
    members: int
    pitch: int


class _Sample:
    """Writes the work on one sample, whose outputs are numbered from zero."""

    def __init__(self, code: Code, width: int) -> None:
        self.code, self.task, self.width = code, code.task, width
        crowded = self.task.shares > code.target.compute_units
        self.group = power_below(min(code.target.group_limit, _GROUP // (2 if crowded else 1)))
        self.sample, self.item = code.index(self.task.shares, "group"), code.index(self.group, "item")
        self.outputs = points(self.task.outer) // self.task.shares
        self.partials: list[_Partials] = []

    def place(self, output: Expr) -> dict[Index, Expr]:
        outer = self.task.outer
        digits = affine.unflatten(self.sample * self.outputs + output, [index.extent for index in outer])
        return dict(zip(outer, digits, strict=True))

    @contextmanager
    def dealt(self, count: int, taker: Expr, takers: int) -> Iterator[Index]:
        """Each of the `count` points that falls to this taker."""
        code, turns = self.code, -(-count // takers)
        unroll = turns if turns <= _MOST_UNROLLED else 1
        with code.loop(turns, unroll=unroll) if turns > 1 else nullcontext(make.const(0)) as turn:
            position = turn * takers + taker
            with code.block(f"if ({code.value(make.call('lt', position, count))})"):
                yield code.index(count, code.value(position))

    def recall(self, output: Expr, roots: Sequence[Expr]) -> None:
        """Adds up the partial results of this output's reductions that the roots use."""
        code, change, used = self.code, walk.substituter(self.place(output)), set(walk.nodes(*roots))
        for partials in self.partials:
            if (node := change(partials.node)) in used:
                total = Accumulator.of(code, partials.node, 1)
                with code.loop(partials.members, unroll=partials.members) as member:
                    total.merge([f"{partials.name}[{code.value(member * partials.pitch + output)}]"])
                code.known[node] = total.fields[0]

    def runs_across(self, node: Reduce) -> bool:
        """Whether neighbours in the sample's largest read belong to different outputs."""
        own = self.task.outer[self.task.shares > 1 and points(self.task.outer[:1]) == self.task.shares :]
        loads = sorted(walk.loads(node), key=lambda load: points(load.free & {*own, *node.indices}))
        if not (own and loads):
            return False
        return factor(loads[-1].at[0], own[-1]) == 1 and factor(loads[-1].at[0], node.indices[-1]) != 1

    def fold(self, node: Reduce) -> None:
        code, outputs, across = self.code, self.outputs, self.runs_across(node)
        most = min(WARP, _MOST_PARTIALS // len(_shared(self.task)) // outputs)
        if across:
            lanes = dividing(dividing(min(self.width, 4), self.task.outer[-1].extent), outputs)
            lanes, width = 1 if node.body.reduces else lanes, 1
            teams = min(outputs // lanes, self.group)
            members = min(self.group // teams, points(node.indices), most)
            team, member, pitch = self.item % teams, self.item // teams, outputs
        else:
            lanes, width = 1, 1 if node.body.reduces else dividing(self.width, node.indices[-1].extent)
            wanted = max(_SMALLEST_TEAM, self.group // power_above(outputs))
            members = power_below(min(wanted, points(node.indices) // width, most, self.group))
            teams, team, member = self.group // members, self.item // members, self.item % members
            # The members of a warp's teams then write to different banks.
            pitch = outputs + (WARP // members - outputs) % WARP * (outputs >= WARP)
        base = Code.type_of(node)
        name = code.local(base, members * pitch, alignment=64)
        with code.when(make.call("lt", member, members)), self.dealt(outputs // lanes, team, teams) as column:
            own, output = code.index(members, code.value(member)), column * lanes + lane(lanes)
            body = walk.rewriter(for_whole_vectors)(walk.substitute(node.body, self.place(output)))
            self.recall(output, [body])
            (total,) = Row(code, own, members, width).fold([Reduce(node.reducer, node.indices, body)])
            spot = f"{name} + {code.value(own * pitch + column * lanes)}"
            code.line(f"*(__local {vector(base, lanes)}*)({spot}) = {total.fields[0]};")
        code.barrier()
        self.partials.append(_Partials(node, name, members, pitch))

    def placed(self, position: Expr, inner: Sequence[Index], stores: Sequence[Statement]) -> list[Statement]:
        output, *digits = affine.unflatten(position, [self.outputs, *(index.extent for index in inner)])
        return [moved(store, self.place(output) | dict(zip(inner, digits, strict=True))) for store in stores]

    def store(self, position: Expr, inner: Sequence[Index], stores: Sequence[Statement]) -> None:
        here = self.placed(position, inner, stores)
        self.recall(position // points(inner), [store.value for store in here])
        self.code.store_all(here)


def emit(task: Task, target: Target, choice: Choice) -> Kernel:
    code = Code(task, target)
    sample, levels = _Sample(code, choice["width"]), by_level(task.stores, task.outer)
    own: Index | None = None
    if _shared(task) and () in levels and sample.outputs <= sample.group:
        # What the stores read beside the reductions arrives while those run.
        own = code.index(sample.outputs, code.value(make.call("min", sample.item, sample.outputs - 1)))
        for load in walk.loads(*(store.value for store in sample.placed(own, (), levels[()]))):
            if code.ready(load) and not load.reduces:
                code.value(load)
    for node in _shared(task):
        sample.fold(node)
    for inner, stores in levels.items():
        if own is not None and not inner:
            with code.when(make.call("lt", sample.item, sample.outputs)):
                sample.store(own, inner, stores)
        else:
            with sample.dealt(sample.outputs * points(inner), sample.item, sample.group) as position:
                sample.store(position, inner, stores)
    kernel = code.kernel(str(choice), task.shares, sample.group)
    unrolled = (node for node in _shared(task) if not sample.runs_across(node))
    if sum(sample.outputs * points(node.indices) for node in unrolled) <= _MOST_HELD * sample.group:
        return kernel
    # A compiler would read exclusive weights once before the strand's loop, though the registers cannot hold them.
    return replace(kernel, parameters=tuple(replace(each, exclusive=False) for each in kernel.parameters))
