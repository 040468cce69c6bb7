"""A batch of narrow products whose members lie side by side in memory, as the groups of a convolution do.

`joined` of them run as one wide product, which fills a GPU's tiles and reads whole cache lines. If the members share
the sum's own run, their other factors go on the diagonal of a matrix of zeros. If each has a run on both sides, all
pairs of members are multiplied, and the diagonal is picked out afterwards.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import TRUE, Array, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import by_name, factor, points
from opgen.compiler.passes.structure import scaled
from opgen.compiler.schedules.contraction.product import Product
from opgen.compiler.schedules.contraction.windows import (
    FEWEST_FLOPS,
    cost_of_stages,
    is_narrow,
    plain_choice,
    plain_space,
)
from opgen.compiler.schedules.loops import moved, powers
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

NAME = "diagonal"
# The width of a joined product, on tensor cores and elsewhere.
_WIDTHS = {True: 64, False: 16}
_WIDEST, _FEWEST_JOINED = 128, 4


@dataclass(frozen=True)
class _Members:
    """Each has a run of `left` in the product's left operand, and one of `right` among its columns."""

    product: Product
    member: Index
    left: Index
    right: Index

    @property
    def share_the_sum(self) -> bool:
        return self.left in self.product.depth


@dataclass(frozen=True)
class _Stages:
    """The wide product is `bare` but for its epilogue, which is in `stores` unless it comes `after`."""

    bare: Assign
    stores: Sequence[Statement]
    before: Sequence[Assign] = ()
    after: Sequence[Statement] = ()

    @property
    def scratch(self) -> Array:
        return (self.before[0] if self.before else self.bare).target


def _run_in(position: Expr, member: Index, indices: Sequence[Index]) -> Index | None:
    """The index that goes through neighbouring elements, and ends where the next member's start."""
    return next((i for i in indices if (factor(position, i), factor(position, member)) == (1, i.extent)), None)


def _run_of(operand: Expr, member: Index, indices: Sequence[Index]) -> Index | None:
    if not isinstance(operand, Load):
        return None
    run = _run_in(operand.at[0], member, indices)
    return run if operand.guard.free.isdisjoint((member, run)) else None


@lru_cache(maxsize=256)
def _members(task: Task) -> _Members | None:
    found = None if task.general else Product.of(task)
    for product in (found, found.transposed()) if found else ():
        store = product.stores[0]
        assert isinstance(store, Assign)
        for member in product.batch:
            left = _run_of(product.left, member, product.rows + product.depth)
            if left in product.rows:
                right = _run_of(product.right, member, product.columns)
            else:
                right = _run_in(store.at[0], member, product.columns) if isinstance(product.right, Load) else None
            if left and right:
                return _Members(product, member, left, right)
    return None


def _with(stores: Sequence[Statement], product: Product, total: Expr) -> list[Statement]:
    change = walk.replacer(dict[Expr, Expr]({product.node: scaled(total, product.scale)}).get)
    return [walk.map_expressions(store, change) for store in stores]


def _stages(task: Task, members: _Members, joined: int, target: Target) -> _Stages:
    product, member, left, right = members.product, members.member, members.left, members.right
    team, origin = Index("team", -(-member.extent // joined)), task.stores[0].origin
    # The last team moves back to stay whole, and so repeats some members.
    first = make.call("min", team * joined, member.extent - joined) if member.extent % joined else team * joined
    lefts, rights = Index("lefts", joined * left.extent), Index("rights", joined * right.extent)
    wider = {member: team, left: lefts, right: rights}
    loops, depth = (tuple(wider.get(index, index) for index in each) for each in (task.outer, product.depth))
    products = make.array("products", product.dtype, [points(loops)])

    def times(other: Expr) -> Assign:
        total = make.reduce("sum", depth, walk.substitute(product.left, {member: first, left: lefts}) * other)
        return Assign(products, loops, (position_in(loops),), total, origin)

    if not members.share_the_sum:
        bare = times(walk.substitute(product.right, {member: first, right: rights}))
        own = {wider[run]: (member - first) * run.extent + run for run in (left, right)}
        position = walk.substitute(walk.substitute(position_in(loops), own), {team: member // joined})
        return _Stages(bare, [bare], after=_with(task.stores, product, make.load(products, [position])))
    assert isinstance(product.right, Load)
    apart = {member: first + rights // right.extent, right: rights % right.extent}
    weights = walk.substitute(product.right, apart | {left: lefts % left.extent})
    places = (*by_name(weights.free - {rights, *depth}), rights, *depth)
    rounded = task.precision == "bf16" and is_narrow(task, target)
    blocks = make.array("blocks", DType.bfloat16 if rounded else product.right.array.dtype, [points(places)])
    diagonal = make.select(make.call("eq", lefts // left.extent, rights // right.extent), weights, 0.0)
    # These tests tell the product which taps each phase has.
    tests = make.all_of(test for test in make.conjuncts(product.right.guard) if test.free.isdisjoint(wider))
    bare = times(make.load(blocks, [position_in(places)], tests))
    is_new = make.call("ge", rights + first * right.extent, team * rights.extent) if member.extent % joined else TRUE
    stores = [moved(store, apart) for store in _with(task.stores, product, bare.value)]
    stores = [replace(store, where=make.all_of([store.where, is_new])) for store in stores if isinstance(store, Assign)]
    return _Stages(bare, stores, [Assign(blocks, places, (position_in(places),), diagonal, origin)])


def space(task: Task, target: Target) -> Space | None:
    members = _members(task) if target.kind == "gpu" and task.flops >= FEWEST_FLOPS else None
    # An infinity times the zeros beside the diagonal spoils other members' results, which float32 does not allow.
    if members is None or members.share_the_sum and task.precision == "fp32":
        return None
    narrow, run = is_narrow(task, target), min(members.left.extent, members.right.extent)
    joined = min(_WIDTHS[narrow] // run, members.member.extent)
    stages = _stages(task, members, joined, target) if joined > 1 else None
    if stages is None or stages.scratch.size > max(array.size for array in members.product.left.arrays):
        return None
    if (inner := plain_space(stages.bare, target, task.precision)) is None:
        return None
    default, *seeds = (Choice.of(NAME, dict(each.parameters, joined=joined)) for each in (inner.default, *inner.seeds))
    counts = tuple(sorted({joined, *powers(2, min(_WIDEST // run, members.member.extent))}))
    launch = cost_of_stages(1, 0, "tensor cores" if narrow else "gpu")
    promising = joined >= _FEWEST_JOINED and task.flops * joined >= launch * (1 if narrow else _FEWEST_JOINED)
    reason = "It is a batch of narrow products that lie side by side."
    return Space(default, {"joined": counts, **inner.values}, tuple(seeds[:2]), reason, promising)


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    members = _members(task)
    if members is None or choice["joined"] > members.member.extent:
        raise Unfit
    stages = _stages(task, members, choice["joined"], target)
    if stages.scratch.nbytes > target.max_allocation:
        raise Unfit
    kernels = [kernel for copy in stages.before for kernel in lower_stage([copy], copy.indices, task, target)]
    kernels += lower_stage(stages.stores, stages.bare.indices, task, target, plain_choice(choice, target))
    return kernels + (lower_stage(stages.after, task.outer, task, target) if stages.after else [])
