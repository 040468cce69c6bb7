"""Makes a task of a group: flat arrays, as few loops as the strides allow, and names that depend on the work alone."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Affine, Array, Call, Cast, Expr, Index, Load, Reduce, Scalar, Select, digest_of
from opgen.compiler.ir.statements import (
    Assign,
    Check,
    Origin,
    Recurrence,
    Scan,
    Scatter,
    Statement,
    expressions,
    is_sort,
)
from opgen.compiler.passes.chains import Chain, is_chained
from opgen.compiler.passes.indexing import (
    Names,
    all_indices,
    all_nodes,
    factor,
    points,
    reductions,
    reindex,
    unshadowed,
)
from opgen.compiler.passes.split import split_loops
from opgen.compiler.passes.structure import arithmetic, contraction, has_product
from opgen.compiler.passes.zeros import Densities
from opgen.compiler.target import Precision
from opgen.compiler.task import Task

_NOWHERE = Origin("")


def make_task(
    stores: Sequence[Statement],
    outer: Sequence[Index],
    precision: Precision = "fp32",
    general: bool = False,
    shifts: Mapping[Array, int] | None = None,
    densities: Densities | None = None,
) -> tuple[Task, dict[Array | Scalar, Array | Scalar]]:
    """The task, with the arrays and scalars that its own stand for."""
    names = Names("split ")
    strided = has_product(stores) and all(isinstance(store, Assign) for store in stores)
    stores, outer = split_loops(unshadowed(stores), outer, names, unevenly=strided and not is_chained(stores))
    found = all_nodes(stores)
    targets = [store.target for store in stores if not isinstance(store, Check)]
    arrays = tuple(dict.fromkeys([*targets, *(node.array for node in found if isinstance(node, Load))]))
    scalars = tuple(node for node in found if isinstance(node, Scalar))
    flat = {array: Array(f"a{n}", array.dtype, (array.size,), array.limit) for n, array in enumerate(arrays)}
    numbered = {scalar: Scalar(f"s{number}", scalar.dtype) for number, scalar in enumerate(scalars)}
    stores, outer = _coalesce(*_order_loops([_flatten(store, flat, numbered) for store in stores], outer), names)
    stores = _sharing_loops(stores)
    loops = list(dict.fromkeys([*outer, *all_indices(stores)]))
    canonical = {index: Index(f"i{number}", index.extent) for number, index in enumerate(loops)}
    stores = [reindex(store, canonical) for store in stores]
    outer = [canonical[index] for index in outer]
    offsets = tuple((shifts or {}).get(array, 0) for array in arrays)
    precision = precision if has_product(stores) else "fp32"
    multiplied = {array for node in reductions(stores) if contraction(node) for array in node.arrays}
    known = densities or {}
    sparse = {own: known[array] for array, own in flat.items() if array in known and own in multiplied}
    setting = (precision, general, offsets, *((array.name, share) for array, share in sparse.items()))
    task = Task(
        statements=_in_sequence(stores),
        stores=tuple(stores),
        outer=tuple(outer),
        arrays=tuple(flat.values()),
        shifts=offsets,
        written=frozenset(flat[target] for target in targets),
        scalars=tuple(numbered.values()),
        precision=precision,
        general=general,
        key=digest_of(tuple(tuple(vars(store).values()) for store in stores), tuple(outer), setting),
        family=digest_of(
            tuple(filter(None, map(_outline, all_nodes(stores)))), tuple(type(s).__name__ for s in stores), setting
        ),
        sizes=tuple(index.extent for index in loops),
        flops=_flops(stores, outer),
        traffic=_traffic(stores),
        densities=sparse,
    )
    subjects: dict[Array | Scalar, Array | Scalar] = {own: array for array, own in flat.items()}
    return task, subjects | {own: scalar for scalar, own in numbered.items()}


def _flatten(store: Statement, flat: Mapping[Array, Array], scalars: Mapping[Scalar, Scalar]) -> Statement:
    def rule(node: Expr) -> Expr:
        if isinstance(node, Load):
            return make.load(flat[node.array], [affine.flatten(node.at, node.array.shape)], node.guard)
        return scalars[node] if isinstance(node, Scalar) else node

    store = replace(walk.map_expressions(store, walk.rewriter(rule)), origin=_NOWHERE)
    if isinstance(store, Check):
        return store
    position = affine.flatten(store.at, store.target.shape)
    if isinstance(store, Scatter):
        position = make.select(make.in_range(store.at, store.target.shape), position, -1)
    return replace(store, target=flat[store.target], at=(position,))


def _slowest_first(indices: Sequence[Index], accesses: Sequence[tuple[int, Expr]]) -> tuple[Index, ...]:
    """The indices by falling stride in the access of the greatest weight."""
    ranked = [position for _, position in sorted(accesses, key=lambda access: -access[0])]

    def stride(index: Index) -> float:
        steps = (factor(position, index) for position in ranked)
        return next((abs(step) for step in steps if step), math.inf)

    return tuple(sorted(indices, key=stride, reverse=True))


def _order_loops(stores: Sequence[Statement], outer: Sequence[Index]) -> tuple[list[Statement], Sequence[Index]]:
    def reads(*roots: Expr) -> list[tuple[int, Expr]]:
        # They count double, so that a window's gradient follows its source, which is a little smaller than itself.
        return [(2 * load.array.size, load.at[0]) for load in walk.loads(*roots)]

    # A winner is counted in the order of its indices, which the other folds over them then share.
    orders = {frozenset(node.indices): node.indices for node in reductions(stores) if node.reducer.startswith("arg")}

    def rule(node: Expr) -> Expr:
        if isinstance(node, Reduce) and not node.reducer.startswith("arg"):
            accesses = reads(node.body)
            order = _slowest_first(node.indices, accesses)
            # Whichever operand is contiguous along the sum can then be read in vectors.
            units = [i for i in order if i.extent >= 16 and any(factor(at, i) == 1 for _, at in accesses)]
            if units and not any(factor(at, order[-1]) == 1 for _, at in accesses):
                order = (*(index for index in order if index is not units[-1]), units[-1])
            order = orders.setdefault(frozenset(node.indices), order)
            return Reduce(node.reducer, order, node.body)
        return node

    writes = [(store.target.size, store.at[0]) for store in stores if not isinstance(store, Check)]
    writes = [(size, at.then if isinstance(at, Select) else at) for size, at in writes]
    # Writes lead, but a reduction is ruled by what it reads.
    long = [node for node in reductions(stores) if points(node.indices) > 12 and not contraction(node)]
    outer = _slowest_first(outer, reads(*long) + writes)
    change = walk.rewriter(rule)
    ordered = []
    for store in stores:
        inner = _slowest_first([index for index in store.indices if index not in outer], writes)
        ordered.append(replace(walk.map_expressions(store, change), indices=(*outer, *inner)))
    return ordered, outer


def _coalesce(stores: list[Statement], outer: Sequence[Index], names: Names) -> tuple[list[Statement], list[Index]]:
    while (pair := _mergeable(stores, outer)) is not None:
        merged = names.index(points(pair))
        stores = [reindex(store, {pair[0]: affine.integer(0), pair[1]: merged}) for store in stores]
        outer = [merged if index is pair[1] else index for index in outer if index is not pair[0]]
    return stores, list(outer)


def _mergeable(stores: Sequence[Statement], outer: Sequence[Index]) -> tuple[Index, Index] | None:
    """Two neighbouring loops that every expression uses as one."""
    steps: dict[Expr, dict[Expr, int]] = defaultdict(dict)
    alone = {expr for store in stores for expr in expressions(store)}
    for node in all_nodes(stores):
        if isinstance(node, Affine):
            for term, step in node.terms:
                steps[term][node] = step
        else:
            alone.update(node.children)
    alone.update(store.along for store in stores if isinstance(store, Scan | Recurrence))
    nests = [outer, *(store.indices[len(outer) :] for store in stores), *(n.indices for n in reductions(stores))]
    kinds = [*nests, *(store.owners for store in stores if isinstance(store, Scatter | Recurrence))]
    for slow, fast in (pair for nest in nests for pair in zip(nest, nest[1:], strict=False)):
        together = slow not in alone and fast not in alone and all((slow in k) == (fast in k) for k in kinds)
        if together and steps[slow] == {node: step * fast.extent for node, step in steps[fast].items()}:
            return slow, fast
    return None


def _sharing_loops(stores: list[Statement]) -> list[Statement]:
    """Gives independent reductions of one length the same loops, which a schedule can then cut into pieces."""
    found = reductions(stores)
    *others, finest = sorted(dict.fromkeys(node.indices for node in found), key=len) or [()]
    rows = {index for store in stores for index in store.indices}
    if any(node.body.reduces or not rows.isdisjoint(node.indices) for node in found):
        return stores
    if not others or any(len(loops) > 1 or points(loops) != points(finest) for loops in others):
        return stores
    position = affine.flatten(finest, [index.extent for index in finest])
    return [reindex(store, {index: position for (index,) in others}) for store in stores]


def _in_sequence(stores: Sequence[Statement]) -> tuple[Statement, ...]:
    """Statements that do one after another what the stores do at once."""
    read = {node.array for node in all_nodes(stores) if isinstance(node, Load)}
    copies: list[Statement] = []
    direct: list[Statement] = []
    for store in stores:
        if len(stores) > 1 and isinstance(store, Assign) and store.target in read:
            staged = make.array(f"new {store.target.name}", store.target.dtype, store.target.shape)
            copies.append(replace(store, value=make.load(staged, store.at)))
            store = replace(store, target=staged)
        direct.append(store)
    return (*direct, *copies)


def _outline(node: Expr) -> str:
    match node:
        case Load(array):
            return f"{array.name} {array.dtype}"
        case Call(name) | Reduce(name) | Index(name):
            return name
        case Cast(_, to):
            return str(to)
    return ""


def _work(stores: Sequence[Statement], outer: Sequence[Index]) -> int:
    inside = [points(outer) * points(node.indices) for node in reductions(stores)]
    return max([points(store.indices) for store in stores] + inside)


def _traffic(stores: Sequence[Statement]) -> int:
    """Bytes that are read or written, each counted once."""
    touched: dict[tuple[Array, bool], int] = defaultdict(int)
    for load in (node for node in all_nodes(stores) if isinstance(node, Load)):
        touched[load.array, False] += points(load.free)
    for store in (store for store in stores if not isinstance(store, Check)):
        touched[store.target, True] += points(store.indices)
    return sum(min(count, array.size) * array.dtype.itemsize for (array, _), count in touched.items())


def _flops(stores: Sequence[Statement], outer: Sequence[Index]) -> int:
    if (chain := Chain.of(stores, outer)) is not None:
        return chain.flops
    if is_sort(stores[0]):
        return 4 * _work(stores, outer) * stores[0].along.extent.bit_length()
    if has_product(stores):
        return 2 * _work(stores, outer)
    return _work(stores, outer) * (arithmetic(*(store.value for store in stores)) + len(reductions(stores)))
