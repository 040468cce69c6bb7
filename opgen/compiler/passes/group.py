"""Gathers statements into kernels.

Within a kernel nothing reads what the kernel writes: a later statement gets the earlier one's expression instead, and
shared nodes are computed once. All reads of a point come before its writes.
"""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Array, Expr, Index, Load, Reducer, reductions_in
from opgen.compiler.ir.statements import Assign, Check, Origin, Program, Statement, expressions, reads
from opgen.compiler.passes.chains import Chain, is_chained, row_loops
from opgen.compiler.passes.indexing import (
    Names,
    all_indices,
    all_nodes,
    covers,
    factor,
    inverse,
    operand_count,
    points,
    reductions,
    reindex,
)
from opgen.compiler.passes.inline import LONG_WAIT, MAX_DEPTH, MAX_NODES, read_from
from opgen.compiler.passes.matching import matched
from opgen.compiler.passes.split import next_split
from opgen.compiler.passes.structure import contraction, has_product

# The longest row that one work-group reduces and then goes over again.
_ROW_LIMIT = 2**16
# Below this many points a launch costs more than a poor order of reads.
_TINY = 2**13
_BEST: dict[Reducer, Reducer] = {"argmax": "max", "argmin": "min"}


@dataclass(eq=False)
class Group:
    """`stores` share the loops `outer`; a store's other indices run within a row.

    `products` holds the origins of the later statements that brought a product of their own into a chain.
    """

    outer: tuple[Index, ...]
    stores: list[Statement]
    origins: list[Origin]
    position: int = 0
    followers: set[Group] = field(default_factory=set)
    products: list[Origin] = field(default_factory=list)


def group(program: Program, external: Collection[Array], names: Names, operand_limit: int) -> list[Group]:
    groups: list[Group] = []
    writer: dict[Array, Group] = {}
    readers: dict[Array, list[Group]] = defaultdict(list)
    once = matched(program)
    for position, original in enumerate(program):
        statement = reindex(original, {index: names.index(index.extent) for index in all_indices([original])})
        inputs = sorted(reads(statement), key=lambda array: (-array.size, array.name))
        before = {writer[array] for array in inputs if array in writer}
        if not isinstance(statement, Check):
            before.update(readers[statement.target], [writer[statement.target]] if statement.target in writer else [])
        latest = max((other.position for other in before), default=-1)
        siblings = [other for array in inputs[:3] for other in readers[array][:-4:-1]]
        # A reduction has loops of its own, in which it would make the value a second time.
        closed = {writer.get(array) for node in reductions([statement]) for array in node.arrays & once}
        for home in dict.fromkeys([*sorted(before, key=lambda other: -other.position), *siblings]):
            movable = home.position >= latest or not home.followers
            if movable and home not in closed and (merged := _merge(home, statement, operand_limit)) is not None:
                # A value that is made again for a late reader has to stay late.
                copied = isinstance(statement.value, Load) and writer.get(statement.value.array) is home
                again = not copied and any(store.value is merged[-1].value for store in merged[:-1])
                if again and position - home.position >= LONG_WAIT:
                    continue
                home.stores, home.position = merged, home.position if home.position >= latest else position
                home.origins.append(statement.origin)
                home.products += [statement.origin] if has_product([statement]) else []
                break
        else:
            home = Group(row_loops(statement), [statement], [statement.origin], position)
            groups.append(home)
        for other in before - {home}:
            other.followers.add(home)
        for array in inputs:
            readers[array].append(home)
        if not isinstance(statement, Check):
            writer[statement.target], readers[statement.target] = home, []
    return _without_dead_stores(sorted(groups, key=lambda each: each.position), external)


def _without_dead_stores(groups: list[Group], external: Collection[Array]) -> list[Group]:
    needed, kept = set(external), []
    for each in reversed(groups):
        each.stores = [store for store in each.stores if isinstance(store, Check) or store.target in needed]
        needed.update(array for store in each.stores for array in reads(store))
        if each.stores:
            kept.append(each)
    return kept[::-1]


def _merge(home: Group, statement: Statement, operand_limit: int) -> list[Statement] | None:
    stores = [store for store in home.stores if isinstance(store, Assign)]
    if not isinstance(statement, Assign) or not stores:
        return None
    chained = is_chained(stores)
    if not chained and has_product([statement]):
        return None
    written = {store.target: store for store in stores}
    depends, beside = not reads(statement).isdisjoint(written), _beside_chain if chained else _beside
    for aligned in _after(statement, written, home) if depends else beside(statement, stores, home):
        forwarded = _forward(aligned, written, home.outer)
        if forwarded is None:
            continue
        # A chain's results, such as the gradients of keys and of values, may be slices of one array.
        unread = chained and not any(forwarded.target in reads(store) for store in stores)
        met = [s for s in stores if s.target is forwarded.target and not (unread and _lie_apart(s, forwarded))]
        if not all(_same_place(forwarded, store) for store in met):
            continue
        merged = [*(store for store in stores if store not in met), forwarded]
        roots = [expr for store in merged for expr in expressions(store)]
        fits = operand_count(roots) + len(merged) <= operand_limit and len(all_nodes(merged)) <= 2 * MAX_NODES
        if (
            fits
            and forwarded.value.depth <= MAX_DEPTH
            and (_one_chain(merged, home) if chained else _worthwhile(home, stores, aligned, forwarded))
            and _race_free(merged)
        ):
            return list(merged)
    return None


def _same_place(first: Assign, second: Assign) -> bool:
    return first.at == second.at and first.where is TRUE


def _lie_apart(first: Assign, second: Assign) -> bool:
    spans = (sorted(map(affine.interval, pair)) for pair in zip(first.at, second.at, strict=True))
    return any(lower[1] < upper[0] for lower, upper in spans)


def _after(statement: Assign, written: dict[Array, Assign], home: Group) -> Iterator[Assign]:
    """The statement over the group's loops, lined up by its reads of the group's results."""
    for load in walk.loads(statement.value):
        store = written.get(load.array)
        if store is None or not covers(store) or (solved := inverse(load.at, store.at)) is None:
            continue
        # A shifted read has as many points as the array, but not the same ones.
        if make.in_range(load.at, load.array.shape) is not TRUE:
            continue
        own = {index: value for index, value in solved.items() if index in statement.indices}
        loops = frozenset[Index]().union(*(value.free for value in own.values()))
        if points(solved) == load.array.size and points(own) == points(loops) and loops >= set(home.outer):
            rest = [index for index in statement.indices if index not in own]
            indices = (*(index for index in store.indices if index in loops), *rest)
            yield replace(walk.map_expressions(statement, walk.substituter(own)), indices=indices)


def _beside(statement: Assign, stores: Sequence[Assign], home: Group) -> Iterator[Assign]:
    """The statement over the group's loops, lined up by a large read that both make."""
    theirs = [node for node in all_nodes(stores) if isinstance(node, Load)]
    loops = [set(node.indices) for node in reductions(stores)]
    for load in walk.loads(statement.value):
        for other in (other for other in theirs if other.array is load.array):
            solved = inverse(load.at, other.at) if loops else inverse(_unshifted(load), _unshifted(other))
            if solved is None or set(solved) != set(all_indices([statement])):
                continue
            alike = all(isinstance(value, Index) and value.extent == index.extent for index, value in solved.items())
            # The other read may be of a diagonal.
            if alike and len(set(solved.values())) == len(solved):
                aligned = reindex(statement, solved)
                mine = [set(node.indices) for node in reductions([aligned])]
                if set(aligned.indices) == set(home.outer) and all(each in loops for each in mine):
                    yield replace(aligned, indices=home.outer)


def _unshifted(load: Load) -> list[Expr]:
    """Slices of one array, such as a cell's gates, line up as well as reads of one place."""
    return [position - affine.split(position)[1] for position in load.at]


def _beside_chain(statement: Assign, stores: Sequence[Assign], home: Group) -> Iterator[Assign]:
    """The statement over the group's loops, lined up so that the two share a product."""
    own = row_loops(statement)
    mine, theirs = Chain.of((statement,), own), Chain.of(stores, home.outer)
    for order in itertools.permutations(own) if mine and theirs and len(own) <= 5 else ():
        if mine and theirs and [index.extent for index in order] == [index.extent for index in home.outer]:
            aligned = reindex(statement, dict(zip(order, home.outer, strict=True)))
            both = Chain.of((*stores, aligned), home.outer)
            if both is not None and len(both.pairings) < len(mine.pairings) + len(theirs.pairings):
                yield aligned


def _one_chain(stores: Sequence[Assign], home: Group) -> bool:
    return next_split(stores) is None and Chain.of(stores, home.outer) is not None


def _forward(statement: Assign, written: dict[Array, Assign], outer: Sequence[Index]) -> Assign | None:
    """The statement with the group's expressions in place of its results, if each read stays within its row."""
    for load in walk.loads(*expressions(statement)):
        if (store := written.get(load.array)) is not None:
            solved = inverse(store.at, load.at) if covers(store) else None
            if solved is None or any(solved.get(index) is not index for index in outer):
                return None
            # A guard would be pushed into the reduction, and so make a second one.
            if load.guard is not TRUE and store.value.reduces:
                return None

    def rule(node: Expr) -> Expr:
        return read_from(written[node.array], node) if isinstance(node, Load) and node.array in written else node

    return walk.map_expressions(statement, lambda value: _with_best_values(walk.rewriter(rule)(value)))


def _with_best_values(value: Expr) -> Expr:
    """The term at an `argmax` is the `max`, which needs no read at a position from data."""
    best: dict[Expr, Expr] = {}
    for node in reductions_in(value):
        if node.reducer in _BEST:
            spot = affine.unflatten(node, [index.extent for index in node.indices])
            term = walk.substitute(node.body, dict(zip(node.indices, spot, strict=True)))
            best[term] = make.reduce(_BEST[node.reducer], node.indices, node.body)
    return walk.replacer(best.get)(value) if best else value


def _worthwhile(home: Group, stores: Sequence[Assign], aligned: Assign, forwarded: Assign) -> bool:
    existing, added = reductions(stores), reductions([aligned])
    inner = [index for index in aligned.indices if index not in home.outer]
    if not inner and not added:
        return True
    if not existing or any(map(contraction, existing)) or inner and added:
        return False
    if not inner and not any(node.body.reduces for node in reductions([forwarded])):
        shared = all(set(node.indices) == set(existing[0].indices) for node in (*existing, *added))
        if shared:
            return True
    lengths = [points(inner), *(points(node.indices) for node in (*existing, *added))]
    if points(home.outer) * max(lengths) <= _TINY:
        return True
    largest = max(walk.loads(existing[0].body), key=lambda load: load.array.size, default=None)
    if largest is None or max(lengths) > _ROW_LIMIT or points(inner) > 4 * max(lengths[1:]):
        return False
    touched = [make.load(aligned.target, aligned.at), *walk.loads(aligned.value)]
    large = [load for load in touched if isinstance(load, Load) and 2 * points(load.free) > points(largest.free)]
    # What lies along the group's own loops would be read or written across its rows.
    return _lies_along(largest, existing[0].indices) and not any(_lies_along(load, home.outer) for load in large)


def _lies_along(load: Load, indices: Sequence[Index]) -> bool:
    return any(factor(affine.flatten(load.at, load.array.shape), index) == 1 for index in indices)


def _race_free(stores: Sequence[Assign]) -> bool:
    """Whether each array that is both read and written is so by one work-item at one place."""
    written = {store.target: store for store in stores}
    if any(not node.arrays.isdisjoint(written) for node in reductions(stores)):
        return False
    users = Counter(frozenset(store.indices) for store in stores)
    for store in stores:
        for load in walk.loads(*expressions(store)):
            owner = written.get(load.array)
            if owner is not None and (load.at != owner.at or len(users) > 1 and owner.indices != store.indices):
                return False
    return True
